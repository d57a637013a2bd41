import type { Numbers } from '../../../../dice/formula.js';
import { bonusOf } from '../../../../engine/check.js';
import { bonusWith, called, modifierNow, saveNumbers } from '../../../../engine/numbers.js';
import { casterLevel, type D20Scene } from '../caster.js';
import { castingCheck, concentrationCheck, initiativeCheck } from '../checks.js';
import type { CastingAbility } from './abilities.js';

/** The names that a /roll may use on any d20 sheet. Hit points are those left. */
export function d20Numbers(scene: D20Scene, castsBy: CastingAbility): Numbers {
  const { sheet } = scene.caster;
  const target = scene.asTarget();
  return {
    ...saveNumbers(scene),
    spellcraft: bonusOf(castingCheck(scene, 'Spellcraft')),
    concentration: bonusOf(concentrationCheck(scene)),
    attack: bonusWith(scene, sheet.attack, 'attack'),
    ...called(bonusOf(initiativeCheck(scene)), 'init', 'initiative'),
    ability: modifierNow(scene, sheet.ability, castsBy),
    level: sheet.level,
    ...called(casterLevel(sheet), 'cl', 'effective level'),
    touch: target.defences().touch,
    ...called(target.hitPoints()?.left, 'hp'),
  };
}
