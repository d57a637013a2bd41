import { createHash } from 'node:crypto';
import type { SqlDriverAdapter, SqlDriverAdapterFactory, SqlQuery } from '@prisma/driver-adapter-utils';
import { StartupError } from '../runtime/startup-error.js';
import type { Migration } from './migration-files.js';

/** "LEYL" in ASCII. */
const LEYLINE = 0x4c45594c;

const statement = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

export const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** The engine's own lock would last as long as its session, which behind PgBouncer outlives the process. */
const withoutSessionLock = (sql: string): string => sql.replace('pg_advisory_lock(', 'pg_advisory_xact_lock(');

/** Whether any migration is still to be applied. Refuses a database that is newer, or was migrated differently. */
export async function isBehind(
  connection: SqlDriverAdapter,
  migrations: readonly Migration[],
  schema?: string,
): Promise<boolean> {
  const ask = async (sql: string) => (await connection.queryRaw(statement(sql))).rows;
  const log = `${schema ? `${identifier(schema)}.` : ''}_prisma_migrations`;
  const logs = await ask(
    connection.provider === 'sqlite'
      ? `SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'`
      : `SELECT 1 FROM pg_tables WHERE schemaname = ${schema ? literal(schema) : 'current_schema()'} AND tablename = '_prisma_migrations'`,
  );
  if (!logs.length) return true;
  const applied = await ask(`SELECT migration_name, checksum FROM ${log} WHERE finished_at IS NOT NULL`);
  for (const [name, checksum] of applied) {
    const script = migrations.find((migration) => migration.name === name)?.script;
    if (script === undefined) {
      throw new StartupError(
        `The database is newer than this Leyline (migration ${name}). Upgrade Leyline; nothing was changed.`,
      );
    }
    if (createHash('sha256').update(script).digest('hex') !== checksum) {
      throw new StartupError(
        `Migration ${name} differs from the one applied to the database. Restore the released file; nothing was changed.`,
      );
    }
  }
  return applied.length < migrations.length;
}

/**
 * Runs all that `work` does on the connection as one transaction, in one process at a time. Left to itself, Prisma's
 * engine keeps half of a failed script, and a log row that blocks every later start.
 */
async function atomically(connection: SqlDriverAdapter, work: () => Promise<void>): Promise<void> {
  const sqlite = connection.provider === 'sqlite';
  // With foreign keys on, rebuilding a table would delete its children; and they cannot be turned off mid-transaction.
  if (sqlite) await connection.executeScript('PRAGMA foreign_keys = OFF');
  // No later erasure could reach what a rebuilt table leaves behind.
  if (sqlite) await connection.executeScript('PRAGMA secure_delete = ON');
  const tx = await connection.startTransaction();
  const run = async (sql: string) => void (await tx.executeRaw(statement(sql)));
  // adapter-pg would split a script at each semicolon, and send the pieces over other connections.
  const runScript = sqlite ? connection.executeScript.bind(connection) : run;
  let failure: unknown;
  connection.queryRaw = (query) => tx.queryRaw({ ...query, sql: withoutSessionLock(query.sql) });
  connection.executeRaw = (query) => tx.executeRaw({ ...query, sql: withoutSessionLock(query.sql) });
  connection.executeScript = (script) =>
    runScript(withoutSessionLock(script)).catch((error) => {
      failure = error;
      throw error;
    });
  try {
    // Marking the file as Leyline's is a write, so it takes SQLite's lock.
    await run(sqlite ? `PRAGMA application_id = ${LEYLINE}` : `SELECT pg_advisory_xact_lock(${LEYLINE})`);
    await work();
    await run('COMMIT');
  } catch (error) {
    // The engine's own error is often only about failing to log the script's.
    throw failure ?? error;
  } finally {
    // Lets go of the connection, whose closing undoes whatever was not committed.
    await tx.rollback();
  }
}

/** Makes the schema if need be, and has the rest of the transaction work in it. */
async function enter(connection: SqlDriverAdapter, schema: string): Promise<void> {
  // A role that may not make schemas is refused even with IF NOT EXISTS.
  const { rows } = await connection.queryRaw(
    statement(`SELECT 1 FROM pg_namespace WHERE nspname = ${literal(schema)}`),
  );
  if (!rows.length) await connection.executeScript(`CREATE SCHEMA ${identifier(schema)}`);
  await connection.executeScript(`SET LOCAL search_path = ${identifier(schema)}`);
}

/** Brings a database up to date, or leaves it untouched. `schema` is PostgreSQL's. */
export async function migrate(
  adapter: SqlDriverAdapterFactory,
  migrations: readonly Migration[],
  schema?: string,
): Promise<void> {
  const connection = await adapter.connect();
  try {
    if (!(await isBehind(connection, migrations, schema))) return;
    // The engine is slow to load, and most starts have no use for it.
    const { deploy } = await import('./schema-engine.js');
    await atomically(connection, async () => {
      if (schema) await enter(connection, schema);
      if (await isBehind(connection, migrations, schema)) await deploy(connection, migrations);
    });
  } finally {
    await connection.dispose();
  }
}
