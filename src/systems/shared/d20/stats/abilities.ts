import { z } from 'zod';
import { type Ability, CASTING_ABILITIES, type Selector } from '../../../../engine/modifiers.js';
import type { Remarks } from '../../../../engine/system.js';
import { code } from '../../../../text/marks.js';
import { ability, choice, DOUBTFUL_FROM, orNone, type Phrase, type Phrases } from '../../../../text/phrases.js';
import { refuse } from '../../../../text/refusal.js';
import { capitalised, listed } from '../../../../text/words.js';
import { CLASSES, type ClassOrKind } from '../classes.js';

// The casting modifier: typed as `ability`, or as whichever of `int`, `wis` and `cha` the class casts by.

export type CastingAbility = (typeof CASTING_ABILITIES)[number];

/** A sheet has it only if it is not the class's own, as for an oracle who counts as `divine`. */
export const castsBySchema = z.enum(CASTING_ABILITIES).optional();

export const CASTS_BY_STAT = {
  'casts by': { ...orNone(choice('int, wis or cha, if not the class’s own', CASTING_ABILITIES)), rare: true },
};

interface CastsBy {
  castsBy?: CastingAbility;
}

export const castingAbilityOf = (name: ClassOrKind, { castsBy }: CastsBy): CastingAbility =>
  castsBy ?? CLASSES[name].ability;

/** V1: sorcerers and bards base the casting skill on Charisma. For the rest it is a skill of Intelligence. */
export const skillAbilitiesOf = (name: ClassOrKind): Partial<Record<Selector, Ability>> => ({
  concentration: 'con',
  casting: CLASSES[name].ability === 'cha' ? 'cha' : 'int',
});

export function applyCastsBy(sheet: CastsBy, { 'casts by': typed }: Phrases<typeof CASTS_BY_STAT>): void {
  if (typed) sheet.castsBy = typed;
  else if (typed === null) delete sheet.castsBy;
}

export const castsByStats = ({ castsBy }: CastsBy): string[] => (castsBy ? [`casts by ${castsBy}`] : []);

/** A modifier. `cha 8` by itself may mean +8, but beside other abilities it is a score. */
interface Reading {
  alone: number;
  together: number;
}

function namedAbility(name: string, scoreFrom: number | undefined): Phrase<Reading> {
  const about = `${capitalised(name)}, for a class that casts by it`;
  const [alone, together] = [ability(about, [name], scoreFrom), ability(about, [name], DOUBTFUL_FROM)];
  return {
    about,
    aliases: alone.aliases,
    // Where every likely score is read as one, there is nothing to ask.
    doubt: scoreFrom === DOUBTFUL_FROM ? undefined : alone.doubt,
    examples: ['16'],
    read: (value, as) => ({ alone: alone.read(value, as), together: together.read(value, as) }),
  };
}

/** By itself, an unsigned `int`, `wis` or `cha` of `scoreFrom` or more is a score. */
export const abilityStats = (
  scoreFrom?: number,
): { ability: Phrase<number> } & Record<CastingAbility, Phrase<Reading>> => ({
  ability: ability('casting modifier: Int, Wis or Cha', ['casting ability']),
  int: namedAbility('intelligence', scoreFrom),
  wis: namedAbility('wisdom', scoreFrom),
  cha: namedAbility('charisma', scoreFrom),
});
type AbilityStats = Phrases<ReturnType<typeof abilityStats>>;

export const namedIn = (stats: AbilityStats): CastingAbility[] => CASTING_ABILITIES.filter((name) => stats[name]);

/** The casting modifier that was typed, if any was. */
export function typedAbility(stats: AbilityStats, own: CastingAbility): number | undefined {
  const named = stats[own]?.[namedIn(stats).length > 1 ? 'together' : 'alone'];
  if (named !== undefined && stats.ability !== undefined && named !== stats.ability) {
    refuse(`${code('ability')} and ${code(own)} both give the casting modifier, and they differ. Keep one.`);
  }
  return named ?? stats.ability;
}

export function abilityRemarks(stats: AbilityStats, own: CastingAbility): Remarks {
  const named = namedIn(stats);
  const idle = named.filter((name) => name !== own);
  const verb = idle.length > 1 ? 'change' : 'changes';
  return {
    notes: [
      idle.length > 0 && `This class casts by ${capitalised(own)}, so ${listed(idle.map(code))} ${verb} nothing.`,
    ],
    beyondDoubt: idle.length ? named : [],
  };
}
