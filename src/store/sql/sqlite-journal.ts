import { filedChanges } from '../packing.js';
import { LAYOUTS, type Row } from '../rows.js';
import type { EntryId, Question } from './connection.js';
import type { SqliteFile } from './sqlite-file.js';
import type { Statement } from './statements.js';

// Deflating an entry and writing its four indexes would be a fifth of a player's wait. So a commit only adds the entry to
// a short table, the journal, which is synced with the rest. Once its reply is out, it is filed in the history with
// others. That is one transaction, so an entry is always in just one of the two, whenever a crash comes.

const COLUMNS = ['guildId', ...LAYOUTS.entry.columns].map((column) => `"${column}"`).join();
const ADD = `INSERT INTO "Journal" (${COLUMNS}) VALUES (?${',?'.repeat(LAYOUTS.entry.columns.length)})`;
const FILE = `INSERT INTO "Entry" (${COLUMNS}) SELECT ${COLUMNS.replace('"changes"', 'filed("changes")')} FROM "Journal"`;
const DOUBT =
  'INSERT INTO "Unanswered" ("guildId","playerId","number") SELECT "guildId","playerId","number" FROM "Journal"';

/** Whatever writes must be called in a transaction. */
export class Journal {
  constructor(private readonly file: SqliteFile) {
    file.define('filed', filedChanges);
  }

  /** It refuses an interaction that has an entry already, here or in the history. */
  add(guildId: string, entry: Row): void {
    const filed = { text: 'SELECT 1 FROM "Entry" WHERE "interactionId" = ?', values: [entry.interactionId] };
    if (this.file.all(filed).length) throw new Error('That interaction has an entry already');
    this.file.run({ text: ADD, values: [guildId, ...LAYOUTS.entry.columns.map((column) => entry[column])] });
  }

  /** The servers that have entries here. */
  servers(): string[] {
    const rows = this.file.all({ text: 'SELECT DISTINCT "guildId" FROM "Journal"', values: [] });
    return rows.map(({ guildId }) => guildId as string);
  }

  /** Its part of the answer to a question about a server's entries, or about those that are unanswered. */
  select(guildId: string, question: Question): Row[] {
    if (question.table !== 'entry' && question.table !== 'unanswered') return [];
    return this.file.rowsOf('journal', this.file.sql.select(guildId, { ...question, table: 'journal' }));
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
    const own = this.file.sql.where(guildId, undefined);
    if (this.run(DOUBT, own)) this.move(own);
  }

  /** Gives how many it filed. */
  private move(where: Statement): number {
    this.run(FILE, where);
    return this.run('DELETE FROM "Journal"', where);
  }

  private run(start: string, { text, values }: Statement): number {
    return this.file.run({ text: `${start} ${text}`, values });
  }
}
