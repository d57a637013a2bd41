import type { Action } from '../../engine/action.js';
import { plus } from '../../engine/modifiers.js';
import { extended } from '../../engine/world/plain-data.js';
import { optionsFor, refuseUnchanneled } from '../shared/channeling/advice.js';
import { castingAsked, junctionAid, type PaymentFact } from '../shared/channeling/casting.js';
import { dropIfFallen, type EndingFact } from '../shared/channeling/ending.js';
import type { Pool } from '../shared/channeling/stored.js';
import { levelsNeeded } from '../shared/channeling/tables.js';
import { isComplete } from '../shared/channeling/work.js';
import { type Boost, type CAST_PHRASES, type CastFact, castSpell, cast as viciousCast } from '../vicious/cast.js';
import type { ViciousCaster, ViciousScene } from '../vicious/caster.js';
import { hooks } from './hooks.js';

export const BONUS_PER_LEVEL = 2;

/** B3: the levels held make the casting surer, and only a complete channeling earns a surplus. */
const boostFrom = (scene: ViciousScene, pool: Pool): Boost => ({
  modifier: plus(pool.levels * BONUS_PER_LEVEL, 'channeled'),
  rollAid: () => junctionAid(scene, hooks, pool),
  earnsSurplus: isComplete(pool),
});

/** B1: a vicious cast, of a spell that may have been channeled first. */
export const cast: Action<ViciousCaster, CastFact | PaymentFact | EndingFact, typeof CAST_PHRASES> = {
  ...viciousCast,
  run(scene, request) {
    const { how, spell, target, pool, pay } = castingAsked(scene, hooks, request);
    if (how === 'at once' && levelsNeeded(spell) > 0 && !hooks.castsEarly(scene)) {
      refuseUnchanneled('In this game a spell must be channeled first', optionsFor(spell, target));
    }
    const report = castSpell(scene, spell, extended(request, { target }), pool && boostFrom(scene, pool));
    return { ...report, facts: [...report.facts, ...pay(), ...dropIfFallen(scene, hooks)] };
  },
};
