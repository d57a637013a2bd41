import { sum } from '../../dice/dice.js';
import { abilityModifier } from '../../text/phrases.js';
import { DAMAGE_TYPES, type Defences } from '../defences.js';
import { type Ability, type Modifier, plus, type Selector, stacked, totalOf } from '../modifiers.js';
import type { Effect } from '../world/records.js';
import type { World } from '../world/world.js';
import { CHECK_STATS, type Stat } from './bonuses.js';

// E9: how the effects on someone reach their numbers.

/** Whether the readers may be told of an effect. One that they may not still counts, but goes unnamed. */
export type Shown = (effect: Readonly<Effect>) => boolean;

/** The effects in force on someone, by name. */
export const effectsOn = (world: World, bearerId: string): Readonly<Effect>[] =>
  world.shelves.effect
    .where('bearerId', bearerId)
    .filter(({ waiting }) => !waiting)
    .sort(byName);

export const byName = (a: Readonly<Effect>, b: Readonly<Effect>): number =>
  a.key.localeCompare(b.key, 'en') || a.id.localeCompare(b.id, 'en');

/** The bonuses to one stat, before types are compared. Two casters' copies of one spell count once, the stronger. */
function bonusesTo(effects: readonly Readonly<Effect>[], stat: Stat, shown: Shown): Modifier[] {
  const strongest = new Map<string, Modifier>();
  for (const effect of effects) {
    for (const { amount, type } of effect.bonuses.filter((bonus) => bonus.stat === stat)) {
      const source = `${effect.key} ${type} ${Math.sign(amount)}`;
      if (Math.abs(amount) <= Math.abs(strongest.get(source)?.amount ?? 0)) continue;
      strongest.set(source, { amount, type, name: effect.name, personal: true, hidden: !shown(effect) });
    }
  }
  return [...strongest.values()];
}

const ALL: Shown = () => true;

/** What effects add to a stat in all. */
export const totalBonus = (effects: readonly Readonly<Effect>[], stat: Stat): number =>
  totalOf(stacked(bonusesTo(effects, stat, ALL)));

/** What the bonuses to an ability's score do to its modifier, effect by effect. */
export function abilityShifts(
  effects: readonly Readonly<Effect>[],
  ability: Ability,
  score: number,
  shown: Shown,
): Modifier[] {
  let reached = score;
  return stacked(bonusesTo(effects, ability, shown)).map((bonus) => {
    const before = abilityModifier(reached);
    reached += bonus.amount;
    return { ...bonus, ...plus(abilityModifier(reached) - before, bonus.name ?? '') };
  });
}

export function checkBonuses(
  effects: readonly Readonly<Effect>[],
  selectors: readonly Selector[],
  shown: Shown,
): Modifier[] {
  return Object.entries(CHECK_STATS).flatMap(([stat, selector]) =>
    selectors.includes(selector) ? bonusesTo(effects, stat as Stat, shown) : [],
  );
}

/** Resistances of one kind overlap: only the best counts. */
export function withEffects(own: Defences, effects: readonly Readonly<Effect>[]): Defences {
  if (!effects.length) return own;
  const best = (stat: Stat): number => Math.max(0, ...bonusesTo(effects, stat, ALL).map(({ amount }) => amount));
  const dodging = sum(abilityShifts(effects, 'dex', 10, ALL).map(({ amount }) => amount));
  const resistances = DAMAGE_TYPES.map((type) => [type, Math.max(own.resist[type] ?? 0, best(`resist ${type}`))]);
  return {
    ...own,
    touch: own.touch + totalBonus(effects, 'touch') + dodging,
    sr: Math.max(own.sr, best('sr')),
    immune: DAMAGE_TYPES.filter((type) => own.immune.includes(type) || best(`immune ${type}`)),
    vulnerable: DAMAGE_TYPES.filter((type) => own.vulnerable.includes(type) || best(`vulnerable ${type}`)),
    resist: Object.fromEntries(resistances.filter(([, amount]) => amount)),
  };
}

/** Takes damage out of the pools of a stat, and gives how much they took. An effect that is used up ends. */
export function soak(world: World, bearerId: string, stat: Stat, damage: number): number {
  const shelf = world.shelves.effect;
  let left = damage;
  for (const { id, bonuses } of effectsOn(world, bearerId)) {
    if (!left || !bonuses.some((bonus) => bonus.stat === stat && bonus.amount > 0)) continue;
    const effect = shelf.edit(id);
    for (const pool of effect.bonuses.filter((bonus) => bonus.stat === stat && bonus.amount > 0)) {
      const taken = Math.min(left, pool.amount);
      pool.amount -= taken;
      left -= taken;
    }
    effect.bonuses = effect.bonuses.filter(({ amount }) => amount !== 0);
    if (!effect.bonuses.length) shelf.remove(id);
  }
  return damage - left;
}
