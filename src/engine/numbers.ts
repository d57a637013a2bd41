// What systems share in giving a sheet's numbers their names in a /roll.
import type { Numbers } from '../dice/formula.js';
import { bonusOf } from './check.js';
import { type Ability, base, type Save, type Selector, totalOf } from './modifiers.js';
import type { Scene } from './scene.js';
import { SAVE_NAMES } from './target.js';

/** The caster's own bonus, with all else that reaches a check of these kinds. */
export const bonusWith = (scene: Scene, own: number, ...selectors: Selector[]): number =>
  bonusOf(scene.check({ name: '', selectors, own: [base(own)] }));

/** The same, for a bonus that has an ability's modifier in it. */
export const bonusBy = (scene: Scene, own: number, ability: Ability, ...selectors: Selector[]): number =>
  bonusOf(scene.check({ name: '', selectors, ability, own: [base(own)] }));

/** An ability's modifier, with what effects do to it. */
export const modifierNow = (scene: Scene, own: number, ability: Ability): number =>
  own + totalOf(scene.abilityShifts(ability));

/** One number under each of its names, or under none if the sheet lacks it. */
export const called = (value: number | null | undefined, ...names: string[]): Numbers =>
  typeof value === 'number' ? Object.fromEntries(names.map((name) => [name, value])) : {};

/** The saving throws that the sheet has, by their short names and their long ones. */
export function saveNumbers(scene: Scene): Numbers {
  const named = (Object.keys(SAVE_NAMES) as Save[]).flatMap((save) => {
    const check = scene.save(save);
    return Object.entries(called(check && bonusOf(check), save, SAVE_NAMES[save].toLowerCase()));
  });
  return Object.fromEntries(named);
}
