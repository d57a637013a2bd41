import { sum } from '../../../dice/dice.js';
import type { ForeignSheet, Fresh } from '../../../engine/system.js';
import type { Spell } from '../../../engine/world/records.js';
import { LIMITS } from '../../../text/limits.js';
import { code } from '../../../text/marks.js';
import { present } from '../../../text/maybe.js';
import { nameKey } from '../../../text/names.js';
import { inRange, matchPhrase } from '../../../text/phrases.js';
import { refuse } from '../../../text/refusal.js';
import { TO_FIRST_FAULT } from '../../../text/schemas.js';
import { clipped, counted, listed, listedSome } from '../../../text/words.js';
import { costByName, type SpellStats, withoutGaps } from '../casting/spellbook.js';
import { classesIn } from '../entries/classes.js';
import { fixedRate } from '../entries/costs.js';
import { isBlank } from '../entries/plain.js';
import { type Class, INVESTMENTS, MOST, TRADITIONS } from '../tables.js';
import { type Character, character, demandFewItems, type Entry, leaves, looksLikeOne, whole } from './gcs-file.js';
import { poolsIn } from './gcs-pools.js';
import type { GurpsCaster, Sheet } from './sheet.js';
import { newCaster, STATS, type Stats } from './stats.js';

// A caster and their spells, from a file of GURPS Character Sheet.

/** A skill or spell that cannot be used has no level, or one below 1. */
function levelOf({ name, calc }: Entry): number | undefined {
  const level = whole(calc?.level);
  return level && level > 0 ? inRange(`The level of ${name}`, level, 1, LIMITS.highestNumber) : undefined;
}

/** Files from before the program saved its sums hold only the steps from 10. */
function attributesOf({ attributes }: Character): {
  iq?: number;
  fatigue?: number;
  spent: number;
  hp?: number;
  hpDamage: number;
} {
  const find = (id: string): Character['attributes'][number] | undefined =>
    attributes.find((attribute) => attribute.attr_id?.toLowerCase() === id);
  const value = (id: string, from = 10): number | undefined =>
    find(id) && whole(find(id)?.calc?.value ?? from + (find(id)?.adj ?? 0));
  const hp = value('hp', value('st'));
  return {
    hp: hp && hp > 0 ? Math.min(LIMITS.highestNumber, hp) : undefined,
    hpDamage: whole(find('hp')?.damage) ?? 0,
    iq: value('iq'),
    fatigue: value('fp', value('ht')),
    spent: whole(find('fp')?.damage) ?? 0,
  };
}

function aptitudeIn(traits: Entry[], pattern: RegExp): number | undefined {
  const held = traits.filter(({ name }) => pattern.test(nameKey(name ?? '')));
  // Magery 0 is a trait with no levels; some sheets put the level in the name.
  const levels = held.map(
    ({ name, levels, calc }) => whole(calc?.current_level ?? levels) ?? Number(/ (\d+)$/.exec(name ?? '')?.[1] ?? 0),
  );
  return held.length ? Math.max(...levels) : undefined;
}

type Imported = Pick<Spell<SpellStats>, 'name' | 'level' | 'stats'>;

const wordsOf = (written: string | null | undefined): string | undefined =>
  written && !isBlank(written) ? clipped(written, LIMITS.name) : undefined;

const unlessNone = (words: string | null | undefined): string | undefined =>
  words && !/^none$/i.test(words) ? words : undefined;

/** A number where the file gives one, else its words, such as "2 per DR". */
function energyOf(written: string | null | undefined): number | string | undefined {
  const words = wordsOf(written);
  return fixedRate(words, false)?.energy ?? words;
}

function spellOf(spell: Entry): Imported {
  const name = clipped(spell.name ?? '', LIMITS.name);
  const stats = withoutGaps({
    skill: levelOf(spell) ?? null,
    cost: energyOf(spell.casting_cost) ?? costByName(name),
    information: classesIn(spell.spell_class ?? '').includes('information'),
    class: wordsOf(spell.spell_class),
    resist: unlessNone(wordsOf(spell.resist)),
    time: wordsOf(spell.casting_time),
    duration: unlessNone(wordsOf(spell.duration)),
    upkeep: energyOf(unlessNone(spell.maintenance_cost)),
  });
  return { name, level: null, stats };
}

/** A spell that is listed twice is kept at its better skill. */
function spellsOf(listing: Entry[]): Imported[] {
  const spells = listing.map(spellOf).sort((a, b) => (a.stats.skill ?? 0) - (b.stats.skill ?? 0));
  return [...new Map(spells.map((spell) => [nameKey(spell.name), spell])).values()];
}

function skillsOf(skills: Entry[]): Stats {
  const known = skills.flatMap((skill) => {
    const match = /^(tap|detect energy)/i.test(skill.name ?? '') && matchPhrase(skill.name ?? '', STATS);
    const level = match && !match.value && levelOf(skill);
    return match && level ? [[match.name, level] as const] : [];
  });
  return Object.fromEntries(known);
}

/** All that is of use in a file. What the file lacks is undefined. */
interface Findings extends ReturnType<typeof attributesOf>, ReturnType<typeof poolsIn> {
  name: string | undefined;
  class: Class;
  magery: number | undefined;
  holiness: number | undefined;
  deity: string | null;
  investment: Sheet['investment'] | undefined;
  skills: Stats;
  spells: Imported[];
  spellPoints: number;
  hasStones: boolean;
}

function findingsIn(file: Character): Findings {
  const traits = leaves(file.traits ?? file.advantages);
  const magery = aptitudeIn(traits, /^((ritual )?magery|magical aptitude)\b/i);
  const holiness = aptitudeIn(traits, /^(power investiture|clerical aptitude)\b/i);
  const cleric = (holiness ?? -1) > (magery ?? -1);
  const invested = traits.find(({ name }) => /^clerical investi?ment/i.test(name ?? ''));
  const listing = leaves(file.spells).filter(({ name }) => nameKey(name ?? ''));
  return {
    ...attributesOf(file),
    name: file.profile?.name || undefined,
    class: cleric ? 'cleric' : 'mage',
    magery,
    holiness,
    deity: clipped(file.profile?.religion ?? '', LIMITS.name) || null,
    investment: INVESTMENTS.find((points) => cleric && points === invested?.calc?.points),
    spells: spellsOf(listing),
    skills: skillsOf(leaves(file.skills)),
    spellPoints: Math.floor(sum(listing.map((spell) => spell.points ?? 0))),
    ...poolsIn(file, traits, cleric ? 'cleric' : 'mage'),
    hasStones: leaves(file.equipment).some(({ description }) => /power ?stone|relic/i.test(description ?? '')),
  };
}

function statsIn(found: Findings): Stats {
  const { iq, fatigue, investment, deity, hp, pools } = found;
  const aptitude = found.class === 'cleric' ? found.holiness : found.magery;
  return {
    class: found.class,
    magery: inRange(TRADITIONS[found.class].aptitude, aptitude ?? 0, 0, MOST.magery),
    'spell points': Math.max(0, Math.min(LIMITS.highestNumber, found.spellPoints)),
    ...(deity && { deity }),
    ...(iq !== undefined && { iq: inRange('IQ', iq, 1, LIMITS.highestNumber) }),
    ...(fatigue !== undefined && { fatigue: inRange('Fatigue', fatigue, 1, LIMITS.highestNumber) }),
    ...(investment && { investment }),
    ...found.skills,
    ...(hp !== undefined && { hp }),
    pool: pools.map(({ name, full }) => ({ name, full })),
  };
}

function casterFrom(found: Findings, stats: Stats): Fresh<GurpsCaster> {
  const { sheet, state } = newCaster(stats);
  const upTo = (full: number, spent: number): number => Math.max(0, Math.min(full, spent));
  const poolsSpent = found.pools.flatMap(({ name, full, spent }) =>
    spent > 0 ? { name, amount: upTo(full, spent) } : [],
  );
  return {
    sheet,
    state: {
      ...state,
      fatigueSpent: upTo(sheet.fatigue, found.spent),
      hpDamage: upTo(sheet.hp ?? 0, found.hpDamage),
      poolsSpent,
    },
  };
}

function notesOn(found: Findings, sheet: Sheet): Pick<ForeignSheet, 'notes' | 'defaults'> {
  const { iq, fatigue, magery, holiness, investment, spells } = found;
  const cleric = found.class === 'cleric';
  const skills = Object.keys(found.skills).length;
  const unskilled = spells.filter(({ stats }) => stats.skill === null).map(({ name }) => name);
  const unpriced = spells
    .filter(({ stats }) => !fixedRate(stats.cost, classesIn(stats.class).includes('area')))
    .map(({ name }) => name);
  const taken = present([
    iq !== undefined && 'IQ',
    fatigue !== undefined && 'fatigue',
    found.hp !== undefined && 'hit points',
    ...found.pools.map(({ name }) => name),
    (magery ?? holiness) !== undefined && TRADITIONS[found.class].aptitude,
    found.deity && 'deity',
    investment && 'Clerical Investment',
    skills > 0 && counted(skills, 'skill'),
    `${counted(spells.length, 'spell')} (${counted(found.spellPoints, 'point')})`,
  ]);
  const defaults = present([
    found.name === undefined && 'the name',
    iq === undefined && 'IQ',
    fatigue === undefined && 'fatigue',
    (magery ?? holiness) === undefined && 'Magery 0',
    cleric && !investment && 'Clerical Investment',
    skills < Object.keys(sheet.skills).length && 'any Tap or Detect skill that the file lacks',
    unskilled.length > 0 && `skill with ${listedSome(unskilled, 4)}`,
  ]);
  const hasBoth = magery !== undefined && holiness !== undefined;
  const leftOut = present([
    hasBoth && `${cleric ? 'Magery' : 'Power Investiture'} (a caster has one kind of power)`,
    found.otherPools.length > 0 &&
      `${listedSome(found.otherPools, 4)} (a ${code('pool')} in ${code('/caster set')} adds any that powers spells)`,
    found.hasStones && `stones and relics (${code('/source add')} makes them)`,
  ]);
  const notes = [
    `Taken from the file: ${listed(taken)}.`,
    unpriced.length > 0 && `The cost is asked at each cast of ${listedSome(unpriced, 4)}.`,
    leftOut.length > 0 && `Left out: ${listed(leftOut)}.`,
  ];
  return { notes, defaults };
}

export function readGcs(json: unknown): ForeignSheet<GurpsCaster> | undefined {
  if (!looksLikeOne.safeParse(json, TO_FIRST_FAULT).success) return undefined;
  demandFewItems(json);
  const { data: file, error } = character.safeParse(json, TO_FIRST_FAULT);
  if (!file) refuse(`Its ${error.issues[0]?.path.join('.')} is not as GURPS Character Sheet writes it.`);
  const found = findingsIn(file);
  const stats = statsIn(found);
  const { sheet, state } = casterFrom(found, stats);
  const name = clipped(found.name ?? 'Unnamed', LIMITS.name);
  return { name, sheet, state, stats, spells: found.spells, ...notesOn(found, sheet) };
}
