import type { Systems } from './engine/systems.js';
import { migrationsOf } from './store/migration-files.js';
import type { Lookup } from './store/records.js';
import { SqliteConnection } from './store/sql/sqlite.js';
import { Store } from './store/store.js';
import type { Catalogue, RawOptions } from './table/pipeline/command.js';
import { Host } from './table/pipeline/host.js';
import { firstLookups } from './table/pipeline/table.js';
import { Seats } from './terminal/seat.js';

const CAST: [string, RawOptions] = ['cast', { spell: 'Fireball' }];
const SCRIPT: [command: string, options: RawOptions][] = [
  ['caster create', { name: 'Understudy', level: 20 }],
  CAST,
  CAST,
  ['rest', {}],
  CAST,
  ['history', {}],
];

/**
 * Code is compiled and tables are read when they are first used, which the first player would have to wait for. So a
 * short game is played in memory first. It only reads from the bot's database.
 */
export async function rehearse(
  catalogue: Catalogue,
  systems: Systems,
  store: Store,
  onError: (error: unknown) => void,
): Promise<void> {
  const connection = SqliteConnection.inMemory(migrationsOf('sqlite'));
  const seats = new Seats();
  for (const [command, options] of SCRIPT) {
    // A new store each time, since a first cast finds nothing in the cache.
    const host = new Host(catalogue, new Store(store.database, connection, systems), {
      commandsPerMinute: 0,
      onError,
    });
    const visit = seats.visit();
    const answer = await host.run(visit, command, () => options);
    if (answer?.entry) await connection.answered([{ guildId: visit.guildId ?? '', number: answer.entry }]);
  }
  await connection.close();
  // Loading it is one long stretch, in which nobody would be answered.
  await systems.reader();
  // The database has things to load too, and PostgreSQL connections to open. If it is busy, that can wait.
  const everyTable = (): Lookup[] => [...firstLookups(seats.visit()), ['caster', {}], ['spell', {}]];
  await Promise.allSettled(['a', 'b', 'c'].map((guildId) => store.read(guildId, async () => undefined, everyTable)));
}
