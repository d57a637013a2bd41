import type { Numbers } from '../../dice/formula.js';
import { bonusBy, bonusWith, called, modifierNow, saveNumbers } from '../../engine/numbers.js';
import type { Scene } from '../../engine/scene.js';
import { mentalDefence, type PointsCaster } from './caster.js';
import { ATTACK, CLASSES } from './tables.js';

/** The pools are what is left of them. */
export function numbers(scene: Scene<PointsCaster>): Numbers {
  const { sheet, state } = scene.caster;
  const defence = bonusBy(scene, mentalDefence(sheet), 'wis', 'concentration', 'save', 'will');
  return {
    ...saveNumbers(scene),
    ...called(modifierNow(scene, sheet.int, 'int'), 'int', 'intelligence'),
    ...called(modifierNow(scene, sheet.wis, 'wis'), 'wis', 'wisdom'),
    ...called(defence, 'mental defence', 'mental defense', 'concentration'),
    endurance: bonusBy(scene, sheet.endurance, 'con', 'save', 'fort'),
    attack: bonusWith(scene, sheet.level + ATTACK, 'attack'),
    [CLASSES[sheet.class].skill.toLowerCase()]: bonusWith(scene, sheet.level, 'casting', 'skill'),
    level: sheet.level,
    power: state.power,
    stamina: state.stamina,
    life: state.life,
  };
}
