import { LAYOUTS, type Row, type SqlTable } from '../rows.js';
import type { Among, Question, Step } from './connection.js';

// SQL that is the same for both databases. Names come from the code, and each value is bound to a `?`.

export interface Statement {
  text: string;
  values: unknown[];
}

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(',');
const marks = (count: number): string => Array(count).fill('?').join(',');

export class Statements {
  readonly guilds: string;

  /** `prefix` is a quoted schema and a dot, or nothing. */
  constructor(private readonly prefix = '') {
    this.guilds = `${prefix}"Guild"`;
  }

  table(table: SqlTable): string {
    return `${this.prefix}"${LAYOUTS[table].name}"`;
  }

  select(guildId: string, { table, where, limit, after }: Question): Statement {
    const given = Object.entries(where).filter(([, value]) => value !== undefined);
    const tests = given.map(([column, value]) => ` AND "${column}" ${value === null ? 'IS NULL' : '= ?'}`).join('');
    const values = [guildId, ...given.map(([, value]) => value).filter((value) => value !== null)];
    const from = `SELECT * FROM ${this.table(table)} WHERE "guildId" = ?${tests}`;
    // A book is a few of a server's spells, so it must be found by its own index, and not by going through them in order.
    const id = 'casterId' in where ? `"id" || ''` : '"id"';
    return after === undefined
      ? { text: `${from} LIMIT ${limit}`, values }
      : { text: `${from} AND ${id} > ? ORDER BY ${id} LIMIT ${limit}`, values: [...values, after] };
  }

  lastEntry(guildId: string, table: SqlTable = 'entry'): Statement {
    return { text: `SELECT max("number") FROM ${this.table(table)} WHERE "guildId" = ?`, values: [guildId] };
  }

  /** Moves a server on from `revision`. It changes no row if that is no longer its revision. */
  advance(guildId: string, revision: number): Statement {
    const text = revision
      ? `UPDATE ${this.guilds} SET "revision" = "revision" + 1 WHERE "id" = ? AND "revision" = ?`
      : `INSERT INTO ${this.guilds} AS guild ("id","revision") VALUES (?,1)
          ON CONFLICT ("id") DO UPDATE SET "revision" = 1 WHERE guild."revision" = ?`;
    return { text, values: [guildId, revision] };
  }

  put(guildId: string, table: SqlTable, rows: readonly Row[]): Statement {
    const { columns: own, key } = LAYOUTS[table];
    const columns = ['guildId', ...own];
    const updates = own.filter((column) => !key.includes(column)).map((column) => `"${column}"=excluded."${column}"`);
    const into = `INSERT INTO ${this.table(table)} (${quoted(columns)})`;
    const otherwise = `ON CONFLICT ("guildId",${quoted(key)}) DO ${updates.length ? `UPDATE SET ${updates}` : 'NOTHING'}`;
    return {
      text: `${into} VALUES ${rows.map(() => `(${marks(columns.length)})`)} ${otherwise}`,
      values: rows.flatMap((row) => [guildId, ...own.map((column) => row[column])]),
    };
  }

  where(guildId: string, among: Among | undefined): Statement {
    const test = among ? ` AND "${among.column}" IN (${marks(among.values.length)})` : '';
    return { text: `WHERE "guildId" = ?${test}`, values: [guildId, ...(among?.values ?? [])] };
  }

  step(guildId: string, step: Step): Statement {
    if (step.does === 'put') return this.put(guildId, step.table, step.rows);
    if (step.does === 'forget the server')
      return { text: `DELETE FROM ${this.guilds} WHERE "id" = ?`, values: [guildId] };
    if (step.does === 'note') {
      const { leftAt, playedAt } = step.presence;
      return {
        text: `UPDATE ${this.guilds} SET "leftAt" = ?, "playedAt" = ? WHERE "id" = ?`,
        values: [leftAt, playedAt, guildId],
      };
    }
    const { text, values } = this.where(guildId, step.among);
    if (step.does === 'remove') return { text: `DELETE FROM ${this.table(step.table)} ${text}`, values };
    const set = Object.keys(step.set).map((column) => `"${column}" = ?`);
    return {
      text: `UPDATE ${this.table(step.table)} SET ${set} ${text}`,
      values: [...Object.values(step.set), ...values],
    };
  }
}
