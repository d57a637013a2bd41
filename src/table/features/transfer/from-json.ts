import type { z } from 'zod';
import { stockHeldOver } from '../../../engine/effects/held-over.js';
import type { SheetReading } from '../../../engine/system.js';
import { demandSoundChanneling, validRecord } from '../../../engine/validation.js';
import { demandWithinLimit } from '../../../engine/world/kinds.js';
import type { Caster } from '../../../engine/world/records.js';
import { CASTER_FORMAT, casterFile, isFormat, withNewIds } from '../../../files/formats.js';
import { refusingFaults } from '../../../files/upload.js';
import { present } from '../../../text/maybe.js';
import { unusedName } from '../../../text/names.js';
import { parsePhrases } from '../../../text/phrases.js';
import { TO_FIRST_FAULT } from '../../../text/schemas.js';
import { counted, listedSome } from '../../../text/words.js';
import { systemNamed } from '../../lookup/settings.js';
import type { Table } from '../../pipeline/table.js';
import { addCaster } from '../casters/create.js';
import { importEffects } from './effects.js';
import { addFromSheet, demandSystem, fillBook, type ImportOptions, type Naming, type Newcomer } from './newcomer.js';

// A caster from Leyline's own export, or from a file that one of the systems reads.

type CasterFile = z.infer<typeof casterFile>;

async function addExported(table: Table, read: CasterFile, naming: Naming, npc: boolean): Promise<Caster> {
  const { world } = table;
  const ids = new Map([read, read.channeling ?? read, ...read.sources].map(({ id }) => [id, world.fresh().id]));
  const file = withNewIds(read, ids);
  const draft = addCaster(table, systemNamed(table, file.system), {
    ...naming,
    npc,
    id: file.id,
    version: file.systemVersion,
    sheet: file.sheet,
    state: file.state,
    status: file.state.status,
    conDamage: file.state.conDamage,
    channelingId: file.channeling?.id ?? null,
  });
  const caster = world.shelves.caster.put(refusingFaults(() => validRecord(table.systems, 'caster', draft)));
  const home = { revision: 0, campaignId: world.campaignId };
  const { channeling } = file;
  if (channeling) {
    const pool = world.shelves.channeling.put(
      refusingFaults(() => validRecord(table.systems, 'channeling', { ...channeling, ...home }), 'channeling'),
    );
    demandSoundChanneling(table.systems, world, pool);
  }
  const sources = world.shelves.source.all();
  demandWithinLimit('source', sources.length + file.sources.length);
  const sourceKeys = new Set(sources.filter((source) => table.audience.knowsSource(source)).map(({ key }) => key));
  for (const source of file.sources) {
    world.shelves.source.put({
      ...source,
      ...home,
      ...unusedName(source.name, sourceKeys),
      seen: false,
      holderId: caster.id,
      placeId: null,
    });
  }
  await fillBook(table, caster, file.spells);
  importEffects(table, caster, file.effects);
  stockHeldOver(world, table.systems, [caster]);
  table.systems.of(caster).effects?.unlanded?.estrange(caster);
  return caster;
}

function readingOf(table: Table, file: CasterFile, caster: Readonly<Caster>): SheetReading {
  const system = systemNamed(table, file.system);
  demandSystem(caster, system);
  const exported = { ...caster, version: file.systemVersion, sheet: file.sheet, state: file.state };
  const { sheet } = refusingFaults(() => validRecord(table.systems, 'caster', exported));
  const stats = parsePhrases(system.sheet.statsOf(sheet).join('; '), system.sheet.phrases);
  return { stats, spells: file.spells, notes: [] };
}

function fromExport(table: Table, json: unknown, given: ImportOptions): Newcomer {
  const file = refusingFaults(() => casterFile.parse(json, TO_FIRST_FAULT));
  const brought = present([
    file.spells.length > 0 && counted(file.spells.length, 'spell'),
    ...[...file.sources, ...file.effects].map(({ name }) => name),
  ]);
  return {
    name: file.name,
    add: async (naming) => ({
      caster: await addExported(table, file, naming, given.npc ?? (file.npc && table.gm)),
      notes: [brought.length > 0 && `With ${listedSome(brought, 8)}.`],
    }),
    readingFor: (caster) => readingOf(table, file, caster),
  };
}

/** Nothing, for JSON of another kind. */
export function fromJson(table: Table, json: unknown, given: ImportOptions): Newcomer | undefined {
  if (isFormat(json, CASTER_FORMAT)) return fromExport(table, json, given);
  for (const system of table.systems.all) {
    const read = refusingFaults(() => system.sheet.foreign?.read(json));
    if (!read) continue;
    const { name, sheet, state, stats, spells, notes, defaults } = read;
    const npc = given.npc ?? false;
    return {
      name,
      add: async (naming) => ({
        caster: await addFromSheet(table, system, { ...naming, npc, sheet, state }, spells),
        notes,
        defaults,
      }),
      readingFor(caster) {
        demandSystem(caster, system);
        return { stats, spells, notes };
      },
    };
  }
  return undefined;
}
