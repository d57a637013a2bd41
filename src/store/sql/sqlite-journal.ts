import { filedChanges } from '../packing.js';
import { LAYOUTS, type Row } from '../rows.js';
import type { EntryId, Question } from './connection.js';
import type { SqliteFile } from './sqlite-file.js';
import type { Statement } from './statements.js';

// Deflating an entry and writing its four indexes would add a sixth to a player's wait. So a commit only adds the entry
// to a short table, the journal, where it counts as unanswered. Once its reply is out, it is filed in the history with
// others. That is one transaction, so an entry is always in just one of the two, whenever a crash comes.

const COLUMNS = ['guildId', ...LAYOUTS.entry.columns].map((column) => `"${column}"`).join();
const ADD = `INSERT INTO "Journal" (${COLUMNS}) VALUES (?${',?'.repeat(LAYOUTS.entry.columns.length)})`;
// An older release that was left running may have taken an entry's number. To fail would stop all filing for good.
const COPY_TO_HISTORY = `INSERT OR IGNORE INTO "Entry" (${COLUMNS})
  SELECT ${COLUMNS.replace('"changes"', 'filed("changes")')} FROM "Journal"`;
const NOTE_UNANSWERED = `INSERT OR IGNORE INTO "Unanswered" ("guildId","playerId","number")
  SELECT "guildId","playerId","number" FROM "Journal"`;

/** Whatever writes must be called in a transaction. */
export class Journal {
  constructor(private readonly database: SqliteFile) {
    database.define('filed', filedChanges);
  }

  /** It refuses an interaction that has an entry already, here or in the history. */
  add(guildId: string, entry: Row): void {
    const filed = { text: 'SELECT 1 FROM "Entry" WHERE "interactionId" = ?', values: [entry.interactionId] };
    if (this.database.all(filed).length) throw new Error('That interaction has an entry already');
    this.database.run({ text: ADD, values: [guildId, ...LAYOUTS.entry.columns.map((column) => entry[column])] });
  }

  /** The servers that have entries here. */
  servers(): string[] {
    const rows = this.database.all({ text: 'SELECT DISTINCT "guildId" FROM "Journal"', values: [] });
    return rows.map(({ guildId }) => guildId as string);
  }

  /** Its part of the answer to a question about a server's entries, or about those that are unanswered. */
  select(guildId: string, question: Question): Row[] {
    if (question.table !== 'entry' && question.table !== 'unanswered') return [];
    return this.database.rowsOf('journal', this.database.sql.select(guildId, { ...question, table: 'journal' }));
  }

  /** Some may have been filed already, as unanswered. */
  fileAnswered(entries: readonly EntryId[]): void {
    const among = {
      text: 'WHERE ("guildId","number") IN (SELECT value ->> 0, value ->> 1 FROM json_each(?))',
      values: [JSON.stringify(entries.map(({ guildId, number }) => [guildId, number]))],
    };
    if (this.move(among) < entries.length) this.run('DELETE FROM "Unanswered"', among);
  }

  /** Files a server's entries without waiting to hear of their replies. */
  fileUnanswered(guildId: string): void {
    const own = this.database.sql.where(guildId, undefined);
    this.run(NOTE_UNANSWERED, own);
    this.move(own);
  }

  /** Gives how many it filed. */
  private move(where: Statement): number {
    this.run(COPY_TO_HISTORY, where);
    return this.run('DELETE FROM "Journal"', where);
  }

  private run(start: string, { text, values }: Statement): number {
    return this.database.run({ text: `${start} ${text}`, values });
  }
}
