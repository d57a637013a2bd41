import { type Rolled, savingThrow } from '../../engine/check.js';
import { totalBonus } from '../../engine/effects/reach.js';
import { plus } from '../../engine/modifiers.js';
import type { Influence } from '../../engine/scene.js';
import { type Maybe, present } from '../../text/maybe.js';
import { abilityModifier } from '../../text/phrases.js';
import { gauge } from '../../text/words.js';
import { ownSave, type ViciousCaster, type ViciousScene } from './caster.js';
import { CON_PENALTY } from './house.js';
import { DEATH, WILL_DC } from './tables.js';

// What lost Con does to a caster.

/** The score with nothing lost, and with what effects add to it. */
const fullCon = (scene: ViciousScene, effects = scene.effects): number =>
  scene.caster.sheet.con + totalBonus(effects, 'con');

export const conLeft = (scene: ViciousScene, effects = scene.effects): number =>
  fullCon(scene, effects) - scene.caster.conDamage - scene.caster.state.otherDamage;

/** V10: the drop in the Con modifier. An action makes its checks before it deals damage, so only the next one feels it. */
export const LOST_CON: Influence<ViciousCaster> = {
  reaches: ['fort', 'concentration'],
  modifier(scene) {
    const { effects } = scene;
    const drop = abilityModifier(conLeft(scene, effects)) - abilityModifier(fullCon(scene, effects));
    return { personal: true, ...plus(scene.setting(CON_PENALTY) === 'on' ? drop : 0, 'lost Con') };
  },
};

export type StatusChange = { kind: 'died'; cause: 'damage' | 'poison'; con: number } | { kind: 'woke' };

/** The part of V9 that needs no roll: death at -5, and waking above 0. */
export function dieOrWake(scene: ViciousScene): Maybe<StatusChange> {
  const { caster } = scene;
  if (caster.status === 'dead') return undefined;
  const con = conLeft(scene);
  if (con <= DEATH) {
    caster.status = 'dead';
    return { kind: 'died', cause: 'damage', con };
  }
  if (con <= 0) return undefined;
  caster.state.willSaves = 0;
  if (caster.status === 'ok') return undefined;
  caster.status = 'ok';
  return { kind: 'woke' };
}

/** Still on their feet with no Con left. */
export const isFading = (scene: ViciousScene): boolean => scene.caster.status === 'ok' && conLeft(scene) <= 0;

export type RoundEnd = StatusChange | { kind: 'willSave'; save: Rolled<boolean> };

/** V9: each action or round ends with this. At Con 0 or less it takes a Will save, harder each time. */
export function stayConscious(scene: ViciousScene): Maybe<RoundEnd> {
  const { caster, dice } = scene;
  const change = dieOrWake(scene);
  if (!isFading(scene)) return change;
  const save = savingThrow(dice, ownSave(scene, 'will'), { dc: WILL_DC + caster.state.willSaves });
  caster.state.willSaves += 1;
  if (!save.grade) caster.status = 'unconscious';
  return { kind: 'willSave', save };
}

export function conGauge(scene: ViciousScene): string {
  const { caster, knownEffects } = scene;
  const { otherDamage } = caster.state;
  const notes = present([otherDamage > 0 && `${otherDamage} from other harm`, caster.status !== 'ok' && caster.status]);
  return [gauge('Con', conLeft(scene, knownEffects), fullCon(scene, knownEffects)), ...notes].join(', ');
}
