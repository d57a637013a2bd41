import Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { LAYOUTS, type Row, type SqlTable } from '../rows.js';
import { Busy, type Step } from './connection.js';
import { type Statement, Statements } from './statements.js';

/** For every connection to the file. */
export const PRAGMAS = [
  'journal_mode = WAL',
  // Every commit reaches the disk before its reply is sent. On macOS a plain sync reaches only the drive's cache.
  'synchronous = FULL',
  'fullfsync = ON',
  // A server's few pages are written again and again, and a longer log copies each into the file less often.
  'wal_autocheckpoint = 10000',
  // What a user erases is overwritten, and not only unlinked.
  'secure_delete = ON',
  // SQLite waits for a lock with the whole process stopped, so the wait is short and the store tries again.
  'busy_timeout = 2',
];

const isLocked = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

/** SQLite has no booleans. */
const bound = (values: readonly unknown[]): unknown[] =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : value));

type Put = (guildId: string, row: Row) => unknown;

/** A SQLite database, whose statements are prepared once. */
export class SqliteFile {
  readonly sql = new Statements();
  private readonly database: Sqlite.Database;
  private readonly prepared = new LRUCache<string, Sqlite.Statement>({ max: 300 });
  private readonly puts = new Map<SqlTable, Put>();
  private syncs = true;

  constructor(path: string) {
    this.database = new Sqlite(path, { fileMustExist: true });
    for (const pragma of PRAGMAS) this.database.pragma(pragma);
    // SQLite's statement journal keeps old pages. It would be a temporary file, out of an erasure's reach.
    this.database.pragma('temp_store = MEMORY');
  }

  /** Gives how many rows it changed. */
  run({ text, values }: Statement): number {
    return this.prepare(text).run(bound(values)).changes;
  }

  /** Lets statements call a function. */
  define(name: string, work: (text: string) => string): void {
    this.database.function(name, work);
  }

  runScript(script: string): void {
    this.database.exec(script);
  }

  all({ text, values }: Statement): Row[] {
    return this.prepare(text).all(bound(values)) as Row[];
  }

  rowsOf(table: SqlTable, statement: Statement): Row[] {
    const rows = this.all(statement);
    for (const column of LAYOUTS[table].booleans) {
      for (const row of rows) if (row[column] !== null) row[column] = Boolean(row[column]);
    }
    return rows;
  }

  apply(guildId: string, step: Step): void {
    if (step.does !== 'put') return void this.run(this.sql.step(guildId, step));
    const { table, rows } = step;
    const put = this.puts.get(table) ?? this.putter(table);
    this.puts.set(table, put);
    for (const row of rows) put(guildId, row);
  }

  /** One that does not sync outlives a crash of the process, and is synced with the next that does. */
  transaction<T>(syncs: boolean, work: () => T): T {
    if (syncs !== this.syncs) this.database.exec(`PRAGMA synchronous = ${syncs ? 'FULL' : 'NORMAL'}`);
    this.syncs = syncs;
    try {
      this.prepare('BEGIN IMMEDIATE').run();
      const result = work();
      this.prepare('COMMIT').run();
      return result;
    } catch (error) {
      if (this.database.inTransaction) this.prepare('ROLLBACK').run();
      throw isLocked(error) ? new Busy('The database is locked', { cause: error }) : error;
    }
  }

  /** Copies the write-ahead log, which keeps old pages, into the file and empties it. `Busy` while a backup is reading. */
  emptyLog(): void {
    if (this.database.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) throw new Busy('The log is being read');
  }

  close(): void {
    this.database.close();
  }

  /**
   * SQLite writes an index again whenever one of its columns is set, even to the same value. A caster has several, and
   * most actions change none, so the other columns are tried alone first.
   */
  private putter(table: SqlTable): Put {
    const { name, columns } = LAYOUTS[table];
    const valuesOf = (row: Row, some: readonly string[]): unknown[] => bound(some.map((column) => row[column]));
    const whole = this.database.prepare(this.sql.put('', table, [{}]).text);
    const put: Put = (guildId, row) => whole.run(guildId, valuesOf(row, columns));
    if (table !== 'caster') return put;
    const indexed = this.database
      .prepare('SELECT field.name FROM pragma_index_list(?) AS list, pragma_index_info(list.name) AS field')
      .pluck()
      .all(name);
    const set = columns.filter((column) => !indexed.includes(column));
    const same = columns.filter((column) => indexed.includes(column));
    const update = this.database.prepare(
      `UPDATE "${name}" SET ${set.map((column) => `"${column}" = ?`)}
        WHERE "guildId" = ? AND "id" = ? ${same.map((column) => `AND +"${column}" IS ?`).join(' ')}`,
    );
    return (guildId, row) =>
      update.run(valuesOf(row, set), guildId, row.id, valuesOf(row, same)).changes || put(guildId, row);
  }

  private prepare(text: string): Sqlite.Statement {
    let statement = this.prepared.get(text);
    if (!statement) {
      statement = this.database.prepare(text);
      this.prepared.set(text, statement);
    }
    return statement;
  }
}
