import { ZodDefault, ZodNullable, type ZodObject, type ZodType } from 'zod';
import type { Prisma } from '#db';
import type { Systems } from '../engine/systems.js';
import { validRecord } from '../engine/validation.js';
import {
  campaignSchema,
  casterSchema,
  channelingSchema,
  effectSchema,
  encounterSchema,
  type GameKind,
  type GameRecords,
  lineSchema,
  placeSchema,
  sourceSchema,
  spellSchema,
  systemFileSchema,
} from '../engine/world/records.js';
import {
  type Entry,
  entrySchema,
  type Kind,
  type Part,
  partSchema,
  pendingSchema,
  playerSchema,
  type Records,
  reminderSchema,
  type Unanswered,
  unansweredSchema,
} from './records.js';

export type Transaction = Prisma.TransactionClient;
export type Row = Record<string, unknown>;

type Stored = Records & { entry: Entry; journal: Entry; part: Part; unanswered: Unanswered };
export type SqlTable = keyof Stored;

/** A field's column: text in place of a choice of words, and in place of anything that is kept as JSON. */
type Column<T> = [T] extends [string | number | boolean | null] ? Widened<T> : string;
type Widened<T> = T extends string ? string : T;
type Columns<T> = { [Field in keyof T]: Column<T[Field]> } & { guildId: string };

/** Compiles only if a record and its Prisma model have the same fields, of the same types. */
type Matching<T, Model> = [Columns<T>, Model] extends [Model, Columns<T>] ? ZodObject : never;

interface Layout {
  name: string;
  /** With the guild, what tells its rows apart. */
  key: readonly string[];
  /** All but the guild. */
  columns: readonly string[];
  json: readonly string[];
  booleans: readonly string[];
}

const typeOf = (field: ZodType): string =>
  field instanceof ZodNullable || field instanceof ZodDefault ? typeOf(field.unwrap() as ZodType) : field.type;

function layout<Table extends SqlTable, Model>(
  name: Capitalize<Table>,
  schema: Matching<Stored[Table], Model>,
  key = ['id'],
): Layout {
  const columns = Object.keys(schema.shape);
  const ofType = (...types: string[]): string[] =>
    columns.filter((field) => types.includes(typeOf(schema.shape[field])));
  return { name, key, columns, json: ofType('array', 'record', 'custom'), booleans: ofType('boolean') };
}

export const LAYOUTS: Record<SqlTable, Layout> = {
  campaign: layout<'campaign', Prisma.CampaignModel>('Campaign', campaignSchema),
  player: layout<'player', Prisma.PlayerModel>('Player', playerSchema),
  caster: layout<'caster', Prisma.CasterModel>('Caster', casterSchema),
  spell: layout<'spell', Prisma.SpellModel>('Spell', spellSchema),
  channeling: layout<'channeling', Prisma.ChannelingModel>('Channeling', channelingSchema),
  place: layout<'place', Prisma.PlaceModel>('Place', placeSchema),
  line: layout<'line', Prisma.LineModel>('Line', lineSchema),
  source: layout<'source', Prisma.SourceModel>('Source', sourceSchema),
  effect: layout<'effect', Prisma.EffectModel>('Effect', effectSchema),
  encounter: layout<'encounter', Prisma.EncounterModel>('Encounter', encounterSchema),
  systemFile: layout<'systemFile', Prisma.SystemFileModel>('SystemFile', systemFileSchema),
  pending: layout<'pending', Prisma.PendingModel>('Pending', pendingSchema),
  reminder: layout<'reminder', Prisma.ReminderModel>('Reminder', reminderSchema),
  entry: layout<'entry', Prisma.EntryModel>('Entry', entrySchema, ['number']),
  journal: layout<'journal', Prisma.JournalModel>('Journal', entrySchema, ['number']),
  part: layout<'part', Prisma.PartModel>('Part', partSchema, ['casterId', 'number']),
  unanswered: layout<'unanswered', Prisma.UnansweredModel>('Unanswered', unansweredSchema, ['number']),
};

export const TABLES = Object.keys(LAYOUTS) as SqlTable[];

function parsed(table: SqlTable, { guildId, ...row }: Row): unknown {
  for (const column of LAYOUTS[table].json) row[column] = JSON.parse(row[column] as string);
  return row;
}

export function recordOf<K extends Kind>(systems: Systems, kind: K, row: Row): Records[K] {
  const record = parsed(kind, row);
  if (kind === 'player' || kind === 'pending' || kind === 'reminder') return record as Records[K];
  return validRecord<GameKind>(systems, kind, record as GameRecords[GameKind]) as Records[K];
}

/** Without its server, which a commit has once for all its rows. */
export function rowOf(table: SqlTable, record: object): Row {
  const row: Row = { ...record };
  for (const column of LAYOUTS[table].json) row[column] = JSON.stringify(row[column]);
  return row;
}
