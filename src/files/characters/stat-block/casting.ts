import type { Casting, Character, ClassLevels } from '../../../engine/character.js';
import { CASTING_ABILITIES } from '../../../engine/modifiers.js';
import { abilityModifier } from '../../../text/phrases.js';
import { className, isCommonClass, mayCast } from '../classes.js';
import { type SpellList, spellListsIn } from './spell-lists.js';

// Which class each list of spells belongs to. A creature may cast as a class that it has no levels in.

const CASTS_AS = /\bcasts? (?:arcane |divine )?spells as (?:an? )?(\d{1,2})(?:st|nd|rd|th)[- ]level ([a-z]+?)s?\b/i;

/** A list's concentration is its caster level and the modifier that it casts by. */
const fits = ({ concentration, casterLevel }: SpellList, score: number | null | undefined): boolean =>
  abilityModifier(score ?? Number.NaN) === (concentration ?? Number.NaN) - (casterLevel ?? 0);

/** A creature's list names no class. */
function kindOf(list: SpellList, { wis, int }: Character['scores']): Casting['kind'] {
  if (list.title === 'known') return 'spontaneous';
  return list.domains || (fits(list, wis) && !fits(list, int)) ? 'divine' : 'prepared';
}

/** A Pathfinder paladin casts by Cha, and one of 3.5 by Wis. A trait can add to concentration, so only the best ability is believed. */
function abilityOf(list: SpellList, scores: Character['scores']): Casting['ability'] {
  const [only, second] = CASTING_ABILITIES.filter((one) => fits(list, scores[one]));
  const isBest = only && CASTING_ABILITIES.every((other) => (scores[other] ?? 0) <= (scores[only] ?? 0));
  return isBest && !second ? only : undefined;
}

function classNamedBy({ of }: SpellList, classes: readonly ClassLevels[]): string | undefined {
  const own = classes.find(({ name }) => of.endsWith(name));
  const last = className(of.split(' ').at(-1) ?? '');
  return own?.name ?? (isCommonClass(last) ? last : undefined);
}

/** A specialist's list may be titled "Wizard", and a wizard's "Evoker". */
const isWizardly = (name: string): boolean =>
  /^(wizard|abjurer|conjurer|diviner|enchanter|evoker|illusionist|necromancer|transmuter)$/.test(name);

/** The classes of the heading, each with its spells, and any that the creature only casts as. */
export function withCasting(text: string, heading: readonly ClassLevels[], scores: Character['scores']): ClassLevels[] {
  const classes = heading.map((one) => ({ ...one }));
  const [, innateLevel, innateName] = CASTS_AS.exec(text) ?? [];
  if (innateName && !classes.some(({ name }) => name === className(innateName))) {
    classes.unshift({ name: className(innateName), level: Number(innateLevel), casting: { spells: [] } });
  }
  for (const list of spellListsIn(text)) {
    const { of, title, ...casting } = list;
    if (title === 'book') {
      classes.find((one) => one.casting && isWizardly(one.name))?.casting?.spells.push(...list.spells);
      continue;
    }
    const named = classNamedBy(list, classes);
    const free = classes.filter((one) => mayCast(one) && !one.casting?.slots);
    let owner = named ? classes.find(({ name }) => name === named || (isWizardly(name) && isWizardly(named))) : free[0];
    if (!owner) {
      owner = { name: named ?? 'innate caster', level: casting.casterLevel ?? Number(innateLevel ?? 1) };
      classes.push(owner);
    }
    if (owner.casting?.slots) owner.casting.spells.push(...list.spells);
    else owner.casting = { ...casting, kind: kindOf(list, scores), ability: abilityOf(list, scores) };
  }
  return classes;
}
