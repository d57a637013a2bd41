import type { Dice } from '../../../../dice/dice.js';
import { type Rolled, skillCheck } from '../../../../engine/check.js';
import { endEffect, toldOf } from '../../../../engine/effects/lasting.js';
import { byName } from '../../../../engine/effects/reach.js';
import type { Fact } from '../../../../engine/facts.js';
import { base } from '../../../../engine/modifiers.js';
import type { Effect } from '../../../../engine/world/records.js';
import type { World } from '../../../../engine/world/world.js';
import { present } from '../../../../text/maybe.js';
import { nameKey, targetNames } from '../../../../text/names.js';
import { sameSpell } from '../../../../text/spell-names.js';
import { srdSpell } from '../srd.js';

// E10: Dispel Magic.

/** A dispel check is against this plus the caster level of the spell. */
export const DISPEL_DC = 11;

export interface DispelChecked extends Fact {
  kind: 'dispelChecked';
  effect: Readonly<Effect>;
  /** The name of its bearer, or its label. */
  on: string | null;
  roll: Rolled<boolean>;
}

const isOpen = ({ secrecy }: Readonly<Effect>): boolean => secrecy === 'open';

/** One check for each spell, by name. The note on typed dice would give a secret one away, so the bot rolls those. */
export function dispel(
  world: World,
  dice: Dice,
  effects: readonly Readonly<Effect>[],
  bonus: number,
  bearer?: string,
): DispelChecked[] {
  const spells = effects.filter(({ casterLevel, waiting }) => casterLevel !== null && !waiting);
  return spells.sort(byName).map((effect) => {
    const check = { name: 'Dispel check', modifiers: [base(bonus)] };
    const roll = skillCheck(isOpen(effect) ? dice : dice.unseen(), check, {
      dc: DISPEL_DC + (effect.casterLevel ?? 0),
    });
    if (roll.grade) endEffect(world, effect);
    return toldOf(effect, { kind: 'dispelChecked', effect, on: bearer ?? effect.label, roll });
  });
}

const keysOf = (label: string): string[] => present(targetNames(label, () => false).map(nameKey));

/** The effects at a place that a label means: those aimed at none but its names, and those that it names, such as a Web. */
export function effectsLabelled(world: World, placeId: string | null, label: string): Readonly<Effect>[] {
  const here = placeId ? world.shelves.effect.where('placeId', placeId) : [];
  const isNamed = (effect: Readonly<Effect>, name: string): boolean =>
    sameSpell(effect.name, name.replace(/^the /i, ''));
  // "Invisibility, Greater" is one name.
  const isSpell = (name: string): boolean => Boolean(srdSpell(name)) || here.some((effect) => isNamed(effect, name));
  const names = targetNames(label, isSpell);
  const named = new Set(keysOf(label));
  const isAimedAt = ({ label: aim }: Readonly<Effect>): boolean => {
    const keys = keysOf(aim ?? '');
    return keys.length > 0 && keys.every((key) => named.has(key));
  };
  return here.filter((effect) => isAimedAt(effect) || names.some((name) => isNamed(effect, name)));
}
