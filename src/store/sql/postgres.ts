import pg from 'pg';
import { breathe } from '../../runtime/breathing.js';
import { Gate } from '../../runtime/gate.js';
import type { Row } from '../rows.js';
import {
  Busy,
  type Commit,
  type Connection,
  type EntryId,
  type Opening,
  type Question,
  type Step,
  stepsWithEntry,
} from './connection.js';
import { type Statement, Statements } from './statements.js';

/**
 * A locked server gives its connection back at once, and the store tries again. A connection that goes silent must not
 * keep its server locked for hours. PgBouncer allows only local settings.
 */
const BEGIN = 'BEGIN; SET LOCAL lock_timeout = 20; SET LOCAL idle_in_transaction_session_timeout = 10000';
/** Large commits wait for each other whenever a table must grow. */
const BEGIN_BULK = 'SET LOCAL lock_timeout = 2000';
/** Removing years of a server's history is one statement. */
const BULK_MS = 600_000;

const UNIQUE_VIOLATION = '23505';

/** A lock, a deadlock, a shutdown, a timeout or too many connections. An error with no such code is of the network. */
const isPassing = (error: unknown): boolean =>
  !(error instanceof pg.DatabaseError) || /^(55P03|25P03|40|08|57|53300)/.test(error.code ?? '');

function numbered({ text, values }: Statement): pg.QueryConfig {
  let count = 0;
  // A schema's name may have a question mark in it.
  return { text: text.replace(/"[^"]*"|\?/g, (part) => (part === '?' ? `$${++count}` : part)), values };
}

const joined = (parts: readonly Statement[], text: (parts: string[]) => string): Statement => ({
  text: text(parts.map((part) => part.text)),
  values: parts.flatMap((part) => part.values),
});

/** Servers run side by side, each commit on a connection of its own. */
export class PostgresConnection implements Connection {
  private readonly sql: Statements;
  /** Large commits must leave connections for the rest, and the short ones not wait for the long. */
  private readonly large = { long: new Gate(4), short: new Gate(3) };

  constructor(
    private readonly pool: pg.Pool,
    schema: string,
  ) {
    this.sql = new Statements(`${pg.escapeIdentifier(schema)}.`);
  }

  async open(guildId: string, questions: readonly Question[]): Promise<Opening> {
    const asked = [this.revisionOf(guildId), this.sql.lastEntry(guildId), ...this.lists(guildId, questions)];
    const [revision, lastEntry, ...answers] = await this.values(asked);
    return { revision: Number(revision), lastEntry: Number(lastEntry), answers: answers as Row[][] };
  }

  async select(guildId: string, questions: readonly Question[]): Promise<Row[][]> {
    return (await this.values(this.lists(guildId, questions))) as Row[][];
  }

  async revision(guildId: string, locking: boolean): Promise<number> {
    if (!locking) return Number((await this.values([this.revisionOf(guildId)]))[0]);
    const text = `INSERT INTO ${this.sql.guilds} AS guild ("id") VALUES ($1)
      ON CONFLICT ("id") DO UPDATE SET "revision" = guild."revision" RETURNING "revision"`;
    let revision = 0;
    await this.transaction(async (client) => {
      revision = (await client.query(text, [guildId])).rows[0].revision;
      return false;
    });
    return revision;
  }

  commit(commit: Commit): Promise<boolean> {
    const write = (): Promise<boolean> => this.transaction((client) => this.write(client, commit));
    const gate = commit.isLong ? this.large.long : this.large.short;
    return (commit.bulk ? gate.through(write) : write()).catch(async (error) => {
      // A row that another process has made meanwhile can be met before the revision is.
      if (error.code === UNIQUE_VIOLATION && (await this.revision(commit.guildId, false)) !== commit.revision)
        return false;
      throw error;
    });
  }

  /** A row that is locked is passed over, or one server could hold up the others' notes. */
  async answered(entries: readonly EntryId[]): Promise<void> {
    const table = this.sql.table('unanswered');
    const rows = `SELECT ctid FROM ${table} WHERE ("guildId", "number") IN (SELECT * FROM unnest($1::text[], $2::int[]))`;
    await this.pool.query(
      `DELETE FROM ${table} WHERE ctid = ANY (ARRAY (${rows} FOR UPDATE SKIP LOCKED))
        RETURNING set_config('synchronous_commit', 'off', true)`,
      [entries.map(({ guildId }) => guildId), entries.map(({ number }) => number)],
    );
  }

  /** A commit files its own. */
  async hasUnfiled(): Promise<boolean> {
    return false;
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private revisionOf(guildId: string): Statement {
    return { text: `SELECT "revision" FROM ${this.sql.guilds} WHERE "id" = ?`, values: [guildId] };
  }

  private lists(guildId: string, questions: readonly Question[]): Statement[] {
    return questions
      .map((question) => this.sql.select(guildId, question))
      .map(({ text, values }) => ({ text: `SELECT coalesce(json_agg(found), '[]') FROM (${text}) found`, values }));
  }

  /** The one value of each, in one round trip. */
  private async values(statements: readonly Statement[]): Promise<unknown[]> {
    const all = joined(statements, (parts) => `SELECT ${parts.map((part) => `(${part})`)}`);
    return (await this.pool.query({ ...numbered(all), rowMode: 'array' })).rows[0] as unknown[];
  }

  /** A usual action only puts rows, which go in one statement with the server's own. */
  private async write(client: pg.PoolClient, commit: Commit): Promise<boolean> {
    const [{ guildId, revision, bulk }, steps] = [commit, stepsWithEntry(commit)];
    const puts = steps.filter(({ does }) => does === 'put').map((step) => this.sql.step(guildId, step));
    const first = joined([...puts, this.sql.advance(guildId, revision)], (parts) => {
      const named = parts.slice(0, -1).map((part, at) => `put${at} AS (${part})`);
      return `${named.length ? `WITH ${named} ` : ''}${parts.at(-1)}`;
    });
    if (!(await client.query(numbered(first))).rowCount) return false;
    const run = (step: Step) =>
      client.query({ ...numbered(this.sql.step(guildId, step)), query_timeout: BULK_MS } as pg.QueryConfig);
    for (const step of steps) if (step.does !== 'put') await run(step);
    if (bulk) await client.query(BEGIN_BULK);
    for (const step of bulk ?? []) await run(step).then(breathe);
    return true;
  }

  /** Commits if `work` gives true. */
  private async transaction(work: (client: pg.PoolClient) => Promise<boolean>): Promise<boolean> {
    let client: pg.PoolClient | undefined;
    let [committing, ended] = [false, false];
    // The query in hand fails too, and says why.
    const ignore = (): void => undefined;
    try {
      client = (await this.pool.connect()).on('error', ignore);
      await client.query(BEGIN);
      committing = await work(client);
      await client.query(committing ? 'COMMIT' : 'ROLLBACK');
      ended = true;
      return committing;
    } catch (error) {
      if (error instanceof pg.DatabaseError) ended = Boolean(await client?.query('ROLLBACK').catch(ignore));
      throw !committing && isPassing(error) ? new Busy((error as Error).message, { cause: error }) : error;
    } finally {
      client?.off('error', ignore).release(!ended);
    }
  }
}
