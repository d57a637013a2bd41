import type { Request } from '../../engine/action.js';
import type { MagicSystem } from '../../engine/system.js';
import { code } from '../../text/marks.js';
import { calledChecks } from '../shared/d20/checks.js';
import { dueCheckOffer, hitWhileConcentrating } from '../shared/d20/concentrating.js';
import { hitPointGauge } from '../shared/d20/hit-points.js';
import { landingOdds } from '../shared/d20/landing/odds.js';
import { aimedAt, LANDING_RULES } from '../shared/d20/landing/rules.js';
import { spellCard } from '../shared/d20/landing/showing.js';
import { LANDING_TOPICS } from '../shared/d20/landing/topics.js';
import { pickOffers } from '../shared/d20/picks.js';
import { slotsGauge } from '../shared/d20/slots.js';
import { spellToCast } from '../shared/d20/spell.js';
import { levelsUpTo } from '../shared/d20/spellbook.js';
import { skillAbilitiesOf } from '../shared/d20/stats/abilities.js';
import { d20Numbers } from '../shared/d20/stats/numbers.js';
import { D20_PARTS, PICKING_ACTIONS } from '../shared/d20/system.js';
import { MISHAP_TABLES } from '../shared/tuning/mishaps.js';
import { ADJUST } from './adjust.js';
import { aimCast, type CAST_PHRASES, cast } from './cast.js';
import { castingAbility, castingSkill, highestLevel, type ViciousCaster, type ViciousScene } from './caster.js';
import { conGauge, dieOrWake, LOST_CON, stayConscious } from './con.js';
import {
  CASTING_DC,
  CON_PENALTY,
  FIZZLE_TOLL,
  NEAR_MISS_MARGIN,
  NEAR_MISS_RULE,
  RECOVERY,
  TOLL_TABLE,
} from './house.js';
import { VICIOUS_NARRATION, type ViciousFact } from './narration.js';
import { PLACE } from './place.js';
import { SHEET } from './sheet.js';
import { fade, recover } from './time.js';
import { TOPICS } from './topics.js';

export const vicious = {
  id: 'vicious',
  about: 'd20: a casting check, then a save against Con damage',
  credit: '“Expanded Magic Rules”, a forum post of 2004',
  instead: `casts at once with ${code('/cast')}, and the place’s rating counts by itself`,
  settings: [
    NEAR_MISS_RULE,
    FIZZLE_TOLL,
    CON_PENALTY,
    CASTING_DC,
    TOLL_TABLE,
    NEAR_MISS_MARGIN,
    RECOVERY,
    ...MISHAP_TABLES,
  ],
  topics: [...TOPICS, ...LANDING_TOPICS],
  sheet: SHEET,
  ...D20_PARTS,
  spellCard: (scene, name) => spellCard(scene, name, castingAbility(scene.caster.sheet)),
  scores: ({ con }) => ({ con }),
  abilityOf: (sheet) => skillAbilitiesOf(sheet.class),
  effects: { ...LANDING_RULES, afterChange: (scene) => [dieOrWake(scene)] },
  company: aimedAt,
  numbers: (scene) => d20Numbers(scene, castingAbility(scene.caster.sheet)),
  influences: [PLACE, LOST_CON],
  actions: {
    cast,
    ...PICKING_ACTIONS,
    ...calledChecks({ castingSkill, endRound: (scene: ViciousScene) => [stayConscious(scene)] }),
  },
  adjust: ADJUST,
  time: { rest: recover, pass: fade },
  odds: {
    chart: ({ caster }) => levelsUpTo(highestLevel(caster.sheet)),
    effect: (scene, request: Request<typeof CAST_PHRASES>) =>
      landingOdds(scene, aimCast(scene, spellToCast(scene, request), request)),
  },
  narration: VICIOUS_NARRATION,
  gauges: (scene) => [conGauge(scene), hitPointGauge(scene), slotsGauge(scene.caster)],
  nextSteps: (scene) => (scene.caster.status === 'ok' ? [...pickOffers(scene.caster), dueCheckOffer(scene)] : []),
  whenHit: hitWhileConcentrating,
} satisfies MagicSystem<ViciousCaster, ViciousFact>;
