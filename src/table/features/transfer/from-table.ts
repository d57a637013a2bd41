import type { Fresh, MagicSystem } from '../../../engine/system.js';
import { freshCaster } from '../../../engine/systems.js';
import type { Caster } from '../../../engine/world/records.js';
import { type ColumnRules, isLevelKey, type Meaning } from '../../../files/tables/columns.js';
import { gridsOf, Spreadsheet } from '../../../files/tables/index.js';
import { levelIn, type Row } from '../../../files/tables/row.js';
import type { Upload } from '../../../files/upload.js';
import { present } from '../../../text/maybe.js';
import { nameKey } from '../../../text/names.js';
import { parsePhrases } from '../../../text/phrases.js';
import { refuse, refuseAt, refusedAt } from '../../../text/refusal.js';
import { systemFor, systemForNew } from '../../lookup/settings.js';
import type { Table } from '../../pipeline/table.js';
import { addCaster } from '../casters/create.js';
import { demandClearColumns } from './column-question.js';
import { type Arrivals, demandSystem, type ImportOptions, type Newcomer, namesakes } from './newcomer.js';

// Casters from the rows of a table.

const CASTER_LEVEL = /^(cl|caster level)$/;

/** A caster level is the level, unless another column has that. */
function ownColumn(key: string, others: readonly string[]): string | undefined {
  if (key === 'system' || key === 'class') return key;
  if (!CASTER_LEVEL.test(key)) return isLevelKey(key) ? 'level' : undefined;
  return others.some((other) => isLevelKey(other) && !CASTER_LEVEL.test(other)) ? 'caster level' : 'level';
}

const rulesOf = ({ sheet }: MagicSystem): ColumnRules => ({
  vocabulary: sheet.phrases,
  own: ownColumn,
  loose: sheet.looseColumns ?? [],
});

/** Rows may be of several systems, so a heading may be the phrase of any. Only a slip for one of the usual system's is asked about. */
function rulesOfAll({ systems }: Table, usual: MagicSystem): ColumnRules {
  const { vocabulary: own, loose } = rulesOf(usual);
  const vocabulary = Object.assign({}, ...systems.all.map(({ sheet }) => sheet.phrases), own);
  return {
    vocabulary,
    own: ownColumn,
    loose: [...loose, ...Object.keys(vocabulary).filter((name) => !Object.hasOwn(own, name))],
  };
}

/** The class and its level may share a cell: "Druid 3". */
function classIn(row: Row): { kind?: string; level?: number } {
  const cell = row.text('class');
  const [, kind = cell, level] = /^(\D*\p{L}) ?(\d{1,2})$/u.exec(cell ?? '') ?? [];
  return { kind, level: level === undefined ? undefined : Number(level) };
}

function newcomerOf(
  table: Table,
  row: Row,
  given: ImportOptions,
  original: Readonly<Caster> | undefined,
  meaningsFor: (system: MagicSystem) => Meaning[],
): Newcomer {
  const { kind, level: classLevel } = classIn(row);
  const system = systemForNew(table, { system: row.text('system') ?? given.system ?? original?.system, class: kind });
  row.readAs(meaningsFor(system));
  const checked = (level: number): number => freshCaster(system, { class: kind, level }) && level;
  const listed = row.cell('level', (cell) => checked(levelIn(cell)));
  const level = classLevel ?? listed;
  const make = (stats: string): Fresh<Caster> => freshCaster(system, { class: kind, level, stats });
  const castsAt = (cell: string): string =>
    make(`effective level ${levelIn(cell)}`) && `effective level ${levelIn(cell)}`;
  const effective =
    row.cell('caster level', castsAt) ?? (listed !== undefined && listed !== level && row.cell('level', castsAt));
  const stats = present([
    effective,
    row.stats(rulesOf(system), (more) => make(present([effective, more]).join('; '))),
  ]).join('; ');
  const made = make(stats);
  return {
    name: row.naming.name,
    add: async (naming) => ({
      caster: addCaster(table, system, { ...naming, npc: given.npc ?? table.gm, ...made }),
      notes: [],
    }),
    readingFor(caster) {
      demandSystem(caster, system);
      const all = present([kind && `class ${kind}`, level !== undefined && `level ${level}`, stats]);
      return { stats: parsePhrases(all.join('; '), system.sheet.phrases), spells: [], notes: [] };
    },
  };
}

/** A GM's rows are NPCs, unless they say otherwise. */
export async function fromTable(table: Table, file: Upload, given: ImportOptions, failure: string): Promise<Arrivals> {
  const grids = await gridsOf(file).catch(refuseAt(failure));
  const sheet = refusedAt(failure, () => new Spreadsheet(grids, given.columns));
  const known = new Map<MagicSystem, Meaning[]>();
  const meaningsFor = (system: MagicSystem): Meaning[] => {
    if (!known.has(system)) known.set(system, sheet.meanings({ ...rulesOf(system), partial: true }));
    return known.get(system) as Meaning[];
  };
  const meanings = refusedAt(failure, () => sheet.meanings(rulesOfAll(table, systemFor(table, given.system))));
  const { name, system, npc, update, columns } = given;
  demandClearColumns(table, file, meanings, {
    command: 'caster import',
    options: { name, system, npc, update, columns },
  });

  const originals = update ? await namesakes(table) : undefined;
  const rowOf = new Map<string, number>();
  const newcomers = await sheet
    .read(meanings, (row) => {
      const { name, key } = row.naming;
      if (rowOf.has(key)) refuse(`${name} is already in row ${rowOf.get(key)}.`);
      const newcomer = newcomerOf(
        table,
        row,
        given,
        originals?.get(given.name ? nameKey(given.name) : key),
        meaningsFor,
      );
      rowOf.set(key, row.number);
      return newcomer;
    })
    .catch(refuseAt(failure));
  const notes = [newcomers.length > 1 && 'Whatever the table left out has its fair default.', ...sheet.report.lines];
  return { newcomers, notes, report: sheet.report.text };
}
