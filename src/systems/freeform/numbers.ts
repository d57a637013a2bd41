import type { Numbers } from '../../dice/formula.js';
import { bonusBy, called, modifierNow, saveNumbers } from '../../engine/numbers.js';
import type { Scene } from '../../engine/scene.js';
import type { FreeformCaster } from './sheet.js';

export function numbers(scene: Scene<FreeformCaster>): Numbers {
  const { sheet, state } = scene.caster;
  return {
    ...saveNumbers(scene),
    ...(sheet.spellcraft !== null && { spellcraft: bonusBy(scene, sheet.spellcraft, 'int', 'skill', 'casting') }),
    ...called(modifierNow(scene, sheet.wis, 'wis'), 'wis', 'wisdom'),
    level: sheet.level,
    mp: state.mp,
  };
}
