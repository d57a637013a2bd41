import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Spellbook } from '../../../engine/spellbook.js';
import type { Caster, Spell } from '../../../engine/world/records.js';
import { present } from '../../../text/maybe.js';
import { nameKey } from '../../../text/names.js';
import { inRange, leading, rarely } from '../../../text/phrases.js';
import { refuse } from '../../../text/refusal.js';
import { builtInBlock } from './block/built-in.js';
import { judgeColumns } from './block/columns.js';
import { demandEveryLevel } from './block/every-level.js';
import { BLOCK_PHRASES, STAT_BLOCK_PHRASES } from './block/phrases.js';
import { overlaid, type SpellBlock } from './block/schema.js';
import type { D20Sheet } from './caster.js';
import { HIGHEST_SPELL_LEVEL } from './classes.js';
import { findSpell, shownSpell } from './finding.js';
import { plainCard, potionOf } from './landing/casterless.js';
import { type SrdSpell, srdSpell, srdSpells } from './srd.js';
import {
  BY_CLASS,
  type ClassLevels,
  classLevelsPhrase,
  classLevelsSchema,
  levelFor,
  listsOf,
  lowestOf,
  shownLevels,
} from './stats/class-levels.js';
import { domainLevels } from './stats/domains.js';
import { CASTING_TIMES, TRAIT_PHRASES, traitsSchema, typedTraits, withTraits } from './traits.js';

/** A built-in spell's level for this caster. */
export function listedLevel(spell: SrdSpell | undefined, caster: Readonly<Caster> | undefined): number | undefined {
  const byClass = listsOf(caster)
    .map((list) => spell?.levels[list])
    .find((level) => level !== undefined);
  const domains = caster && 'domains' in caster.sheet ? (caster.sheet.domains as string[]) : [];
  return lowestOf(byClass, spell ? domainLevels(spell.name, domains) : []);
}

/** Autocomplete asks at each keystroke, and the answer depends only on the class and the domains. */
const lists = new LRUCache<string, { name: string; about: string }[]>({ max: 100 });

function listFor(caster: Readonly<Caster>): readonly { name: string; about: string }[] {
  const { class: name, domains } = caster.sheet as Partial<D20Sheet>;
  const key = `${name} ${domains}`;
  const list =
    lists.get(key) ??
    srdSpells().flatMap((spell) => {
      const level = listedLevel(spell, caster);
      return level === undefined ? [] : { name: spell.name, about: `level ${level}, ${spell.school}` };
    });
  lists.set(key, list);
  return list;
}

export const spellLevel = (level: number): number => inRange('A spell’s level', level, 0, HIGHEST_SPELL_LEVEL);

/** The rows of an odds chart. */
export const levelsUpTo = (highest: number): { label: string; options: { level: number } }[] =>
  Array.from({ length: highest + 1 }, (_, level) => ({ label: `Level ${level}`, options: { level } }));

const statsSchema = traitsSchema.partial().extend({
  /** C14: how many times its notation was halved. Absent until it is scribed. */
  halvings: z.int().min(0).max(9).optional(),
  /** C13: learned from a teacher or a book, so it uses none of the spells known by level. */
  studied: z.boolean().optional(),
  /** Only on the campaign's list. The entry's own level is then the lowest of these. */
  levels: classLevelsSchema.optional(),
});
export type D20SpellStats = z.infer<typeof statsSchema>;

const STATS_PHRASES = leading({ ...TRAIT_PHRASES, ...rarely(STAT_BLOCK_PHRASES), levels: classLevelsPhrase }, [
  'damage',
  'heals',
  'save',
  'sr',
  'lasts',
  'range',
  'area',
  'targets',
  'school',
  'time',
  'components',
  'attack',
  'harmless',
  'gives',
]);

/** The block of the built-in spell that an entry stands for. */
function blockUnder(name: string, level: number | null | undefined): SpellBlock | undefined {
  const { builtIn } = findSpell(name, [{ name, key: nameKey(name), level: level ?? null }]);
  return builtIn && builtInBlock(builtIn);
}

type Entry = Readonly<Spell<D20SpellStats>>;

export const entryLevel = (entry: Entry | undefined, caster: Readonly<Caster> | undefined): number | undefined =>
  entry?.stats.levels && caster ? levelFor(entry.stats.levels, caster) : (entry?.level ?? undefined);

/** A caster's own book has one level for a spell. The campaign's list keeps them all, with those that it had. */
function levelsOf(
  { name, level, levels }: { name: string; level?: number; levels?: ClassLevels },
  old: Entry | undefined,
  caster: Readonly<Caster> | undefined,
): { level?: number; levels?: ClassLevels } {
  if (level !== undefined) return { level };
  if (caster && levels)
    return { level: levelFor(levels, caster) ?? refuse(`${name} is not on ${caster.name}’s class list.`) };
  if (caster) return { level: entryLevel(old, caster) ?? listedLevel(srdSpell(name), caster) };
  if (!levels) return { level: old?.level ?? undefined, levels: old?.stats.levels };
  const all = { ...(old && (old.stats.levels ?? { any: old.level ?? 0 })), ...levels };
  return { level: Math.min(...Object.values(all)), levels: all };
}

export const d20Spellbook: Spellbook<D20SpellStats, typeof STATS_PHRASES> = {
  id: 'd20',
  version: 1,
  schema: statsSchema,
  phrases: STATS_PHRASES,
  entry({ name, level, stats }, old, caster) {
    const { level: known, levels } = levelsOf({ name, level, levels: stats.levels }, old, caster);
    const { levels: _, ...all } = withTraits<D20SpellStats>(old?.stats ?? {}, typedTraits(stats));
    if (all.block) demandEveryLevel(overlaid(blockUnder(name, known) ?? {}, all.block));
    return {
      level: spellLevel(known ?? refuse(`Give ${name} a level, from 0 to ${HIGHEST_SPELL_LEVEL}.`)),
      stats: { ...all, ...(levels && { levels }) },
    };
  },
  isFor: (entry, caster) => entryLevel(entry, caster) !== undefined,
  byClass: BY_CLASS,
  describe: ({ level, stats }) =>
    present([
      stats.levels ? shownLevels(stats.levels) : `level ${level}`,
      stats.school,
      stats.time && CASTING_TIMES[stats.time],
      stats.components,
      stats.personal && 'personal',
      (stats.xp ?? 0) > 0 && `${stats.xp} XP`,
      stats.block && 'its own numbers',
      stats.halvings !== undefined && (stats.halvings ? `1/${2 ** stats.halvings} page` : '1 page'),
    ]).join(', '),
  builtIn: listFor,
  nameMeant: (typed, entries, level) => findSpell(typed, entries, level).name,
  shownName: shownSpell,
  effectNamed: potionOf,
  card: plainCard,
  looseColumns: Object.keys(BLOCK_PHRASES),
  judgeColumns({ name, level, columns }, old, caster) {
    const known = level ?? old?.level ?? listedLevel(srdSpell(name), caster);
    return judgeColumns(columns, blockUnder(name, known), old?.stats.block);
  },
};
