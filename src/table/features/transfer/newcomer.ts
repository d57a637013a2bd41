import { isCreature } from '../../../engine/encounter/members.js';
import type { Fresh, MagicSystem, SheetReading } from '../../../engine/system.js';
import { spellbookOf } from '../../../engine/systems.js';
import { validRecord } from '../../../engine/validation.js';
import { demandWithinLimit } from '../../../engine/world/kinds.js';
import type { Caster, Spell } from '../../../engine/world/records.js';
import { refusingFaults, type Upload } from '../../../files/upload.js';
import { breathe } from '../../../runtime/breathing.js';
import type { Lines } from '../../../text/maybe.js';
import { newName } from '../../../text/names.js';
import { refuse, refusedAt } from '../../../text/refusal.js';
import { entryFor } from '../../lookup/spells.js';
import type { Table } from '../../pipeline/table.js';
import { addCaster } from '../casters/create.js';

export interface ImportOptions {
  file?: Upload;
  name?: string;
  system?: string;
  class?: string;
  npc?: boolean;
  update?: boolean;
  columns?: string;
  /** From a button: names the file that a question was about. */
  kept?: string;
  /** From the form, in two parts since a field holds only so much. */
  block?: string;
  more?: string;
  /** From a button: the characters as they were read, in JSON. */
  characters?: string;
}

export type Naming = Pick<Caster, 'name' | 'key'>;

/** One caster of a file, of whatever format. */
export interface Newcomer {
  name: string;
  add(naming: Naming): Promise<Pick<SheetReading, 'notes' | 'defaults' | 'advice'> & { caster: Caster }>;
  /** What the file says, in the terms of this caster's system. Refuses a caster whom it cannot describe. */
  readingFor(caster: Readonly<Caster>): SheetReading;
}

export interface Arrivals {
  newcomers: Newcomer[];
  /** About the whole file. */
  notes?: Lines;
  /** More than the notes could tell, to attach. */
  report?: string;
}

export function demandSystem(caster: Readonly<Caster>, { id }: MagicSystem): void {
  if (caster.system !== id) refuse(`${caster.name} is of the ${caster.system} system, and the file is for ${id}.`);
}

export async function fillBook(
  table: Table,
  caster: Caster,
  spells: readonly (Pick<Spell, 'name' | 'level' | 'stats'> & { version?: number })[],
): Promise<void> {
  if (!spells.length) return;
  const { world } = table;
  const spellbook = spellbookOf(table.systems.of(caster));
  const keys = new Set<string>();
  for (const [at, { name, level, stats, version = spellbook.version }] of spells.entries()) {
    await breathe();
    const spell = {
      ...world.fresh(),
      ...newName(name),
      casterId: caster.id,
      system: spellbook.id,
      level,
      version,
      stats,
    };
    if (keys.has(spell.key)) refuse(`It lists the spell ${name} twice.`);
    keys.add(spell.key);
    const entry = refusingFaults(() => validRecord(table.systems, 'spell', spell), `spells.${at}`);
    refusedAt(name, () => entryFor(spellbook, { name, level: level ?? undefined }, entry, caster));
    world.shelves.spell.put(entry);
  }
}

/** Adds a caster with a sheet and a book, and nothing else. */
export async function addFromSheet(
  table: Table,
  system: MagicSystem,
  made: Naming & Fresh<Caster> & Pick<Caster, 'npc'>,
  spells: SheetReading['spells'],
): Promise<Caster> {
  const caster = addCaster(table, system, made);
  refusingFaults(() => validRecord(table.systems, 'caster', caster));
  demandWithinLimit('spell', spells.length);
  await fillBook(table, caster, spells);
  return caster;
}

/** The casters in play that the asker knows of, by their keys. */
export async function namesakes(table: Table): Promise<Map<string, Readonly<Caster>>> {
  const all = await table.load('caster', { campaignId: table.world.campaignId });
  return new Map(all.filter((one) => table.audience.knowsOf(one) && !isCreature(one)).map((one) => [one.key, one]));
}
