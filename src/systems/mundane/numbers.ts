import type { Numbers } from '../../dice/formula.js';
import { bonusOf } from '../../engine/check.js';
import { bonusBy, called, modifierNow, saveNumbers } from '../../engine/numbers.js';
import { abilityModifier } from '../../text/phrases.js';
import { initiativeCheck } from '../shared/d20/checks.js';
import { hasAttack, type MundaneScene, SCORES } from './caster.js';

/** The names that a /roll may use. An ability's is its modifier, and hit points are those left. */
export function numbers(scene: MundaneScene): Numbers {
  const { sheet } = scene.caster;
  const target = scene.asTarget();
  const modifiers = SCORES.map((name) => [name, modifierNow(scene, abilityModifier(sheet.scores[name]), name)]);
  return {
    ...saveNumbers(scene),
    ...(hasAttack(sheet) && { attack: bonusBy(scene, sheet.attack, 'str', 'attack') }),
    ...called(bonusOf(initiativeCheck(scene)), 'init', 'initiative'),
    ...Object.fromEntries(modifiers),
    level: sheet.level,
    touch: target.defences().touch,
    ...called(target.hitPoints()?.left, 'hp'),
  };
}
