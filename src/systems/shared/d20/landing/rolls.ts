import type { Dice } from '../../../../dice/dice.js';
import type { DamageType } from '../../../../engine/defences.js';
import { type Bonus, STATS, shownBonus } from '../../../../engine/effects/bonuses.js';
import { LIMITS } from '../../../../text/limits.js';
import { present } from '../../../../text/maybe.js';
import { clipped } from '../../../../text/words.js';
import { UNITS } from '../block/schema.js';
import type { Worked, WorkedDamage } from '../block/working-out.js';
import { type Amount, rollAmount, shownUnrolled } from './amounts.js';
import type { Blow } from './stored.js';

// The rolls that a spell makes once, whatever its targets, in the order in which their dice are typed.

export interface RolledDamage extends Amount {
  types: DamageType[];
}

export interface SpellRolls {
  shots: RolledDamage[][];
  /** In place of `shots`, for an undead target. */
  againstUndead: RolledDamage | undefined;
  heals: Amount | undefined;
  /** In the duration's own unit. */
  duration: Amount | undefined;
  told: (Amount & { words: string })[];
  given: (Amount & Pick<Worked['gives'][number], 'stat' | 'type'>)[];
}

/** Neither damage nor healing is ever below 0. */
const atLeastNothing = (amount: Amount): Amount => ({ ...amount, total: Math.max(0, amount.total) });

export const rollDamage = (dice: Dice, { formula, types }: WorkedDamage, feats: readonly string[]): RolledDamage => ({
  types,
  ...atLeastNothing(rollAmount(dice, formula, feats)),
});

/** `undead` says of each target whether it is, so that no damage is rolled that nobody takes. */
export function rollSpell(dice: Dice, spell: Worked, feats: readonly string[], undead: readonly boolean[]): SpellRolls {
  const special = typeof spell.undead === 'object' && undead.includes(true) ? spell.undead : undefined;
  const shots = special && !undead.includes(false) ? [] : spell.shots;
  return {
    shots: shots.map((shot) => shot.map((damage) => rollDamage(dice, damage, feats))),
    againstUndead: special && rollDamage(dice, special, feats),
    heals: spell.heals && atLeastNothing(rollAmount(dice, spell.heals, feats)),
    duration: spell.lasts.formula && rollAmount(dice, spell.lasts.formula, feats),
    told: spell.rolls.map(({ formula, words }) => ({ ...rollAmount(dice, formula, feats), words })),
    given: spell.gives.map(({ formula, stat, type }) => ({ ...rollAmount(dice, formula, feats), stat, type })),
  };
}

/** As long as a record can say: about thirty years. */
const LONGEST = 1e9;

export const shownLater = ({ later }: Worked, feats: readonly string[]): string[] =>
  later.map(({ formula, words }) => `${shownUnrolled(formula, feats)} ${words}`.trim());

function bonusesOf(given: SpellRolls['given']): { bonuses: Bonus[]; unchosen: string[] } {
  const all = given.map(({ stat, total, type }) => {
    return { stat, type, amount: Math.max(LIMITS.lowestNumber, Math.min(LIMITS.highestNumber, total)) };
  });
  const isKept = (bonus: (typeof all)[number]): bonus is Bonus => STATS.some((stat) => stat === bonus.stat);
  return { bonuses: all.filter(isKept), unchosen: all.filter((bonus) => !isKept(bonus)).map(shownBonus) };
}

/** The effect that a spell leaves, if it lasts at all. */
export function lastingOf(
  spell: Worked,
  rolls: Pick<SpellRolls, 'duration' | 'given'>,
  feats: readonly string[],
): Blow['lasting'] {
  const { lasts } = spell;
  if (lasts.kind === 'instant') return null;
  const units = Math.max(1, rolls.duration?.total ?? 0);
  const seconds = lasts.formula ? Math.min(LONGEST, units * UNITS[lasts.unit] * (lasts.doubled ? 2 : 1)) : null;
  const { bonuses, unchosen } = bonusesOf(rolls.given);
  const note = present([spell.failure, ...unchosen, ...shownLater(spell, feats), spell.gm]).join('; ');
  return {
    left: lasts.kind === 'plus' ? null : seconds,
    keptUp: ['concentration', 'up to', 'plus'].includes(lasts.kind) ? 'concentration' : null,
    lingers: lasts.kind === 'plus' ? (seconds ?? 0) : 0,
    bonuses,
    note: clipped(note, LIMITS.description) || null,
  };
}
