import { z } from 'zod';
import type { Spellbook } from '../../../../engine/spellbook.js';
import type { Caster } from '../../../../engine/world/records.js';
import { code } from '../../../../text/marks.js';
import { nameKey } from '../../../../text/names.js';
import type { Phrase } from '../../../../text/phrases.js';
import { refuse } from '../../../../text/refusal.js';
import { quoted } from '../../../../text/words.js';
import type { D20Sheet } from '../caster.js';
import { CASTING_CLASSES } from '../characters/classes.js';
import { type D20Class, HIGHEST_SPELL_LEVEL, LISTED_CLASSES } from '../classes.js';
import { DOMAIN_SPELLS } from './domains.js';

// A spell of the campaign's list may have a level for each class: "Sor/Wiz 3, Brd 3, Fire 3".

/** By class or domain. `other` is the lowest of the classes that Leyline lacks, and `any` is for all that are not named. */
export type ClassLevels = Record<string, number>;
export const classLevelsSchema = z.record(z.string().max(20), z.int().min(0).max(HIGHEST_SPELL_LEVEL));

const SHORT_NAMES = new Map<string, D20Class>(
  Object.entries({
    sor: 'sorcerer',
    sorc: 'sorcerer',
    wiz: 'wizard',
    brd: 'bard',
    clr: 'cleric',
    drd: 'druid',
    pal: 'paladin',
    rgr: 'ranger',
    adp: 'adept',
  } as const),
);

/** The lists of those who are typed as a kind of caster, not as a class. */
const KIND_LISTS: Record<string, readonly D20Class[]> = {
  prepared: ['wizard'],
  spontaneous: ['sorcerer', 'bard'],
  arcane: ['wizard', 'bard'],
  divine: ['cleric', 'paladin'],
  spiritual: ['druid', 'ranger'],
};

/** The class lists that a caster takes a spell's level from, in order. */
export function listsOf(caster: Readonly<Caster> | undefined): readonly D20Class[] {
  const name = (caster?.sheet as Partial<D20Sheet> | undefined)?.class ?? '';
  return KIND_LISTS[name] ?? LISTED_CLASSES.filter((list) => list === name);
}

/** A spell has its level for the caster's class, or in one of their domains if that is lower. */
export function lowestOf(byClass: number | undefined, byDomain: readonly (number | undefined)[]): number | undefined {
  const all = [byClass, ...byDomain].filter((level) => typeof level === 'number');
  return all.length ? Math.min(...all) : undefined;
}

export function levelFor(levels: Readonly<ClassLevels>, caster: Readonly<Caster>): number | undefined {
  const { class: name = '', domains = [] } = caster.sheet as Partial<D20Sheet>;
  const lists = [...listsOf(caster), ...(name in KIND_LISTS ? ['other'] : []), 'any'];
  const byClass = lists.map((list) => levels[list]).find((level) => level !== undefined);
  return lowestOf(
    byClass,
    domains.map((domain) => levels[domain]),
  );
}

function listNamed(written: string): string | undefined {
  const name = nameKey(written.replace(/\(.*\)|\./g, ''));
  const listed = SHORT_NAMES.get(name) ?? LISTED_CLASSES.find((one) => one === name);
  return listed ?? (CASTING_CLASSES.includes(name) ? 'other' : undefined);
}

/** A name that is no class or domain that we know is taken for a class that we lack. */
const listsNamed = (written: string): string[] =>
  written.split('/').map((name) => listNamed(name) ?? (DOMAIN_SPELLS.has(nameKey(name)) ? nameKey(name) : 'other'));

const ONE_LIST = /^(\p{L}[^\d:=]*?)[ :=]*(\d)(?:st|nd|rd|th)?(?: ?\(.*\))?$/u;

function readList(value: string): ClassLevels {
  const [, names, level] = ONE_LIST.exec(value) ?? [];
  if (!names) refuse(`${quoted(value)} is not a class and a level, as in ${code('levels wizard 3')}.`);
  return Object.fromEntries(listsNamed(names).map((list) => [list, Number(level)]));
}

function merged(earlier: ClassLevels, later: ClassLevels): ClassLevels {
  const other = Math.min(earlier.other ?? 99, later.other ?? 99);
  return { ...earlier, ...later, ...(other < 99 && { other }) };
}

export const classLevelsPhrase: Phrase<ClassLevels> = {
  about: 'its level for a class; list each',
  examples: ['wizard 3'],
  rare: true,
  read: readList,
  merge: merged,
};

export const shownLevels = (levels: Readonly<ClassLevels>): string =>
  Object.entries(levels)
    .map(([list, level]) => `${list === 'other' || list === 'any' ? `${list} class` : list} ${level}`)
    .join(', ');

const PLAIN_LEVEL = /^(?:(?:level|lvl) ?)?(\d)(?:st|nd|rd|th)?(?:[ -]level)?$|^cantrip$/i;
const piecesOf = (cell: string): string[] =>
  cell.split(/[,;](?![^(]*\))|(?<=\d) ?\/? ?(?=\p{L}{3})/u).flatMap((piece) => piece.trim() || []);

/** A column that is named for a class holds the level, or only a mark that the spell is on its list. */
function listsIn(level: string | undefined, cells: readonly (readonly [string, string])[]): string[] {
  const isPlain = PLAIN_LEVEL.test(level ?? '');
  const plain = isPlain ? (level?.match(/\d/)?.[0] ?? '0') : undefined;
  const ofColumn = (column: string, cell: string): string[] => {
    if (column === 'class') {
      const pieces = piecesOf(cell);
      if (pieces.every((piece) => ONE_LIST.test(piece))) return pieces;
      // A column of that name may hold something else.
      return plain && pieces.some((piece) => piece.split('/').some(listNamed))
        ? pieces.map((name) => `${name} ${plain}`)
        : [];
    }
    if (/^\d$/.test(cell) && !(plain && /^[01]$/.test(cell))) return [`${column} ${cell}`];
    return plain && !/^(0|no?|false)$/i.test(cell) ? [`${column} ${plain}`] : [];
  };
  const inCell = isPlain || level === undefined ? [] : piecesOf(level);
  return [...inCell, ...cells.flatMap(([column, cell]) => ofColumn(column, cell))].filter((piece) =>
    ONE_LIST.test(piece),
  );
}

export const BY_CLASS: Spellbook['byClass'] = {
  column(heading) {
    if (/^(class|classes|class list)$/.test(heading)) return 'class';
    const names = heading.replace(/ (level|lvl)$/, '');
    return names.split('/').every(listNamed) ? names : undefined;
  },
  phrases(level, cells) {
    const levels = listsIn(level, cells).map(readList).reduce(merged, {});
    return (
      Object.entries(levels)
        .map(([list, at]) => `levels ${list} ${at}`)
        .join('; ') || undefined
    );
  },
};
