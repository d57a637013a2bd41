import type { Migration } from '../migration-files.js';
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
import { SqliteFile } from './sqlite-file.js';
import { Journal } from './sqlite-journal.js';
import { applyStaged, commitInStages, recoverStaged } from './sqlite-staging.js';

/** A write that waits for the others of its turn of the event loop. */
interface Waiting {
  write(): boolean;
  resolve(done: boolean): void;
  reject(error: unknown): void;
}

const AGAIN_MS = 1000;

const changesHistory = (step: Step): boolean =>
  'table' in step && (step.table === 'entry' || step.table === 'unanswered');

/** Servers that act at the same moment share a transaction, and so one sync to disk. */
export class SqliteConnection implements Connection {
  private readonly waiting: Waiting[] = [];
  private readonly journal: Journal;
  private isClosed = false;

  private constructor(private readonly file: SqliteFile) {
    this.journal = new Journal(file);
  }

  static async open(path: string): Promise<SqliteConnection> {
    const connection = new SqliteConnection(new SqliteFile(path));
    const { file, journal } = connection;
    if (await recoverStaged(file)) await connection.emptyLog();
    for (const guildId of journal.servers())
      await connection.persist(async () => file.transaction(false, () => journal.fileUnanswered(guildId)));
    return connection;
  }

  static inMemory(migrations: readonly Migration[]): SqliteConnection {
    const file = new SqliteFile(':memory:');
    for (const { script } of migrations) file.runScript(script);
    return new SqliteConnection(file);
  }

  async open(guildId: string, questions: readonly Question[]): Promise<Opening> {
    let guild = this.guild(guildId);
    for (; guild?.applying; guild = this.guild(guildId)) await applyStaged(this.file, guildId);
    const lastEntry = Math.max(this.lastEntry(guildId, 'journal'), this.lastEntry(guildId, 'entry'));
    return { revision: guild?.revision ?? 0, lastEntry, answers: await this.select(guildId, questions) };
  }

  async select(guildId: string, questions: readonly Question[]): Promise<Row[][]> {
    // The journal first, since another process may file an entry between the two.
    return questions.map((question) => [
      ...this.journal.select(guildId, question),
      ...this.file.rowsOf(question.table, this.file.sql.select(guildId, question)),
    ]);
  }

  async revision(guildId: string, locking: boolean): Promise<number> {
    const read = (): number => this.guild(guildId)?.revision ?? 0;
    return locking ? this.file.transaction(false, read) : read();
  }

  async commit(commit: Commit, isAlone = false): Promise<boolean> {
    const { guildId, revision, entry, steps, bulk, erases } = commit;
    // A step that changes entries finds only those that are filed, and a large entry is not worth writing twice.
    const filesAtOnce = Boolean(bulk) || steps.some(changesHistory);
    const write = (): boolean => {
      if (!this.file.run(this.file.sql.advance(guildId, revision))) return false;
      if (filesAtOnce) this.journal.fileUnanswered(guildId);
      else if (entry) this.journal.add(guildId, entry);
      for (const step of filesAtOnce ? stepsWithEntry(commit) : steps) this.file.apply(guildId, step);
      return true;
    };
    if (!bulk) return this.join(write, isAlone);
    return commitInStages(this.file, guildId, bulk, write, (chore) =>
      this.persist(async () => {
        await chore();
        if (erases) await this.emptyLog();
      }),
    );
  }

  async answered(entries: readonly EntryId[]): Promise<void> {
    this.file.transaction(false, () => this.journal.fileAnswered(entries));
  }

  async hasUnfiled(guildId: string): Promise<boolean> {
    return this.lastEntry(guildId, 'journal') > 0;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.writeAll(this.waiting.splice(0));
    this.file.close();
  }

  private guild(guildId: string): { revision: number; applying: string | null } | undefined {
    const [row] = this.file.all({
      text: 'SELECT "revision", "applying" FROM "Guild" WHERE "id" = ?',
      values: [guildId],
    });
    return row as ReturnType<typeof this.guild>;
  }

  /** 0 if the table has none. */
  private lastEntry(guildId: string, table: 'journal' | 'entry'): number {
    const [last = {}] = this.file.all(this.file.sql.lastEntry(guildId, table));
    return Number(Object.values(last)[0]);
  }

  private emptyLog(): Promise<void> {
    return this.persist(async () => this.file.emptyLog());
  }

  /** Tries once now. If a lock or a backup holds it up, it is tried until it is done, or else at the next start. */
  private async persist(chore: () => Promise<void>): Promise<void> {
    if (!this.isClosed) await chore().catch(() => void setTimeout(() => this.persist(chore), AGAIN_MS).unref());
  }

  private join(write: () => boolean, isAlone: boolean): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const isFirst = this.waiting.push({ write, resolve, reject }) === 1;
      if (isAlone) this.writeAll(this.waiting.splice(0));
      else if (isFirst) setImmediate(() => this.writeAll(this.waiting.splice(0)));
    });
  }

  private writeAll(batch: readonly Waiting[]): void {
    if (!batch.length) return;
    let written = false;
    try {
      const results = this.file.transaction(true, () => {
        const done = batch.map(({ write }) => write());
        written = true;
        return done;
      });
      for (const [at, { resolve }] of batch.entries()) resolve(results[at] as boolean);
    } catch (error) {
      // One server's fault must not be another's. But a COMMIT that failed may have landed, so it is never sent again.
      const isOneAtFault = batch.length > 1 && !written && !(error instanceof Busy);
      for (const one of batch) {
        if (isOneAtFault) this.writeAll([one]);
        else one.reject(error);
      }
    }
  }
}
