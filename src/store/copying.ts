import { existsSync } from 'node:fs';
import { join, raw, sqltag as sql } from '@prisma/client/runtime/client';
import Sqlite from 'better-sqlite3';
import { inSlices } from '../runtime/breathing.js';
import { StartupError } from '../runtime/startup-error.js';
import { openDatabase, openForPlay, PATIENT, pathOf, providerOf } from './database.js';
import { identifier } from './migrate.js';
import { LAYOUTS, type Row, type SqlTable, TABLES, type Transaction } from './rows.js';

const ROWS_AT_A_TIME = 1000;

/** Copies a SQLite database as it stands at one moment, without holding up a bot that is using it. */
export function backup(url: string, file: string): string {
  if (providerOf(url) !== 'sqlite')
    throw new StartupError('leyline backup is for SQLite. For PostgreSQL, use pg_dump.');
  if (existsSync(file)) throw new StartupError(`${file} exists already. Name a new file.`);
  try {
    const database = new Sqlite(pathOf(url), { fileMustExist: true });
    database.prepare('VACUUM INTO ?').run(file);
    database.close();
  } catch (error) {
    throw StartupError.from(`Cannot back up ${pathOf(url)}`, error);
  }
  return `Backed up ${pathOf(url)} to ${file}.`;
}

async function* pagesOf(from: Transaction, name: string): AsyncGenerator<Row[]> {
  for (let after: unknown = 0; ; ) {
    const rows = await from.$queryRaw<Row[]>`SELECT rowid AS "rowid", * FROM ${raw(`"${name}"`)}
      WHERE rowid > ${after} ORDER BY rowid LIMIT ${ROWS_AT_A_TIME}`;
    if (!rows.length) return;
    after = rows.at(-1)?.rowid;
    yield rows.map(({ rowid, ...row }) => row);
  }
}

/** Under the lowest limit on one statement's parameters. */
const ROWS_A_STATEMENT = 35;

export async function insert(tx: Transaction, table: SqlTable, rows: readonly Row[]): Promise<void> {
  const columns = ['guildId', ...LAYOUTS[table].columns];
  const into = raw(`INSERT INTO "${LAYOUTS[table].name}" (${columns.map(identifier)})`);
  for (const some of inSlices(rows, ROWS_A_STATEMENT)) {
    await tx.$executeRaw`${into} VALUES ${join(some.map((row) => sql`(${join(columns.map((column) => row[column]))})`))}`;
  }
}

async function copyAll(from: Transaction, to: Transaction): Promise<string> {
  if (await to.guild.count()) throw new StartupError('The PostgreSQL database is not empty. Nothing was changed.');
  const { count: servers } = await to.guild.createMany({ data: await from.guild.findMany() });
  // They are few, and have no rowid to page by.
  await to.unanswered.createMany({ data: await from.unanswered.findMany() });
  for (const table of TABLES.filter((one) => one !== 'unanswered')) {
    // Opening the file emptied its journal, unless a bot is still running. PostgreSQL would never look there.
    const into = table === 'journal' ? 'entry' : table;
    for await (const rows of pagesOf(from, LAYOUTS[table].name)) await insert(to, into, rows);
  }
  return `servers: ${servers}, casters: ${await to.caster.count()}, history entries: ${await to.entry.count()}`;
}

/** Copies all of a SQLite file into an empty PostgreSQL database, or nothing. */
export async function move(url: string, file: string): Promise<string> {
  if (providerOf(url) !== 'postgresql') throw new StartupError('Set DATABASE_URL to the PostgreSQL database to fill.');
  if (!existsSync(file)) throw new StartupError(`There is no file ${file}.`);
  // Opening it for play finishes any commit that a crash left half applied.
  const { database, connection } = await openForPlay(`file:${file}`, file);
  await connection.close();
  const source = database.client;
  const { client: target, schema = 'public' } = await openDatabase(url);
  try {
    const copy = async (to: Transaction): Promise<string> => {
      await to.$executeRaw(raw(`SET LOCAL search_path = ${identifier(schema)}`));
      return source.$transaction((from) => copyAll(from, to), PATIENT);
    };
    return `Copied ${file} to PostgreSQL (${await target.$transaction(copy, PATIENT)}).`;
  } catch (error) {
    throw StartupError.from(`Cannot move ${file}`, error);
  } finally {
    await Promise.all([source.$disconnect(), target.$disconnect()]);
  }
}
