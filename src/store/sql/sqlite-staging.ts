import { randomUUID } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Busy, type Step } from './connection.js';
import type { SqliteFile } from './sqlite-file.js';

// SQLite has one writer, so a large commit would stop every other server. Instead its steps are first staged, a
// transaction each, where they mean nothing. One small transaction then commits the batch. Its steps are applied one
// by one, before anyone reads that server: by this process or, after a crash, by the next.

const ROWS_REMOVED_AT_ONCE = 10;
const REMOVING_MS = 4;
const LOCKED_TRIES = 100;

/** Another process may have the lock for a moment, which is no reason to start a long job again. */
async function inTurn<T>(file: SqliteFile, work: () => T): Promise<T> {
  await setImmediate();
  for (let tries = 1; ; tries++) {
    try {
      return file.transaction(false, work);
    } catch (error) {
      if (!(error instanceof Busy) || tries === LOCKED_TRIES) throw error;
      await sleep(10);
    }
  }
}

/** True once none are left. Given many values at once, SQLite would look through all of the server's rows for each few. */
function removeSome(file: SqliteFile, guildId: string, { table, among }: Step & { does: 'remove' }): boolean {
  const [name, until] = [file.sql.table(table), performance.now() + REMOVING_MS];
  for (const one of among?.values.map((value) => ({ ...among, values: [value] })) ?? [undefined]) {
    const { text, values } = file.sql.where(guildId, one);
    const some = `DELETE FROM ${name} WHERE rowid IN (SELECT rowid FROM ${name} ${text} LIMIT ${ROWS_REMOVED_AT_ONCE})`;
    while (file.run({ text: some, values }) === ROWS_REMOVED_AT_ONCE) if (performance.now() > until) return false;
  }
  return true;
}

/** False once the server has nothing more to apply. */
function applyNext(file: SqliteFile, guildId: string): boolean {
  const [next] = file.all({
    text: `SELECT "batch", "number", "step" FROM "Staged"
      WHERE "batch" = (SELECT "applying" FROM "Guild" WHERE "id" = ?) ORDER BY "number" LIMIT 1`,
    values: [guildId],
  });
  if (!next) {
    file.run({ text: 'UPDATE "Guild" SET "applying" = NULL WHERE "id" = ?', values: [guildId] });
    return false;
  }
  const step: Step = JSON.parse(next.step as string);
  // The unanswered are few, and have no rowid to go by.
  if (step.does !== 'remove' || step.table === 'unanswered') file.apply(guildId, step);
  else if (!removeSome(file, guildId, step)) return true;
  file.run({ text: 'DELETE FROM "Staged" WHERE "batch" = ? AND "number" = ?', values: [next.batch, next.number] });
  return true;
}

export async function applyStaged(file: SqliteFile, guildId: string): Promise<void> {
  while (await inTurn(file, () => applyNext(file, guildId)));
}

/** Those of one batch, or of all, that were never committed. */
async function dropStaged(file: SqliteFile, batch = '%'): Promise<void> {
  const loose = `SELECT rowid FROM "Staged" WHERE "batch" LIKE ?
    AND "batch" NOT IN (SELECT "applying" FROM "Guild" WHERE "applying" IS NOT NULL) LIMIT ${ROWS_REMOVED_AT_ONCE}`;
  while (file.all({ text: loose, values: [batch] }).length) {
    await inTurn(file, () => file.run({ text: `DELETE FROM "Staged" WHERE rowid IN (${loose})`, values: [batch] }));
  }
}

/** Whatever a crash left staged is applied if it was committed, and dropped if not. True if anything was. */
export async function recoverStaged(file: SqliteFile): Promise<boolean> {
  if (!file.all({ text: 'SELECT 1 FROM "Staged" LIMIT 1', values: [] }).length) return false;
  const guilds = file.all({ text: 'SELECT "id" FROM "Guild" WHERE "applying" IS NOT NULL', values: [] });
  for (const { id } of guilds) await applyStaged(file, id as string);
  await dropStaged(file);
  return true;
}

/** `write` does the rest of the commit, and is false if the server has changed. */
export async function commitInStages(
  file: SqliteFile,
  guildId: string,
  bulk: Iterable<Step>,
  write: () => boolean,
  finish: (chore: () => Promise<void>) => Promise<void>,
): Promise<boolean> {
  const batch = randomUUID();
  let [staged, committed] = [0, false];
  try {
    for (const step of bulk) {
      const values = [batch, staged++, JSON.stringify(step)];
      await inTurn(file, () => file.run({ text: 'INSERT INTO "Staged" VALUES (?,?,?)', values }));
    }
    committed = file.transaction(true, () => {
      // A process that started meanwhile has taken them for a crash's.
      const [kept] = file.all({ text: 'SELECT count(*) AS "count" FROM "Staged" WHERE "batch" = ?', values: [batch] });
      if (kept?.count !== staged || !write()) return false;
      file.run({ text: 'UPDATE "Guild" SET "applying" = ? WHERE "id" = ?', values: [batch, guildId] });
      return true;
    });
  } finally {
    // Neither changes what the commit came to.
    await finish(() => (committed ? applyStaged(file, guildId) : dropStaged(file, batch)));
  }
  return committed;
}
