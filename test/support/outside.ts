import { PATIENT } from '../../src/store/database.js';
import { filedChanges } from '../../src/store/packing.js';
import { TABLES } from '../../src/store/rows.js';
import { withClient } from './database.js';

// What another program might do to the bot's database.

/** History, with what SQLite has yet to file as it will be filed. */
export async function entriesOf(client, where = {}) {
  const [waiting, filed] = await client.$transaction([
    client.journal.findMany({ where }),
    client.entry.findMany({ where }),
  ]);
  const entries = [...filed, ...waiting.map((row) => ({ ...row, changes: filedChanges(row.changes) }))];
  return entries.sort((a, b) => a.number - b.number);
}

/** Every row of every table, in an order that does not depend on the database. */
export const contentsOf = (url) =>
  withClient(url, async (client) => {
    const contents = {};
    for (const table of ['guild', ...TABLES.filter((one) => one !== 'journal')]) {
      const rows = await (table === 'entry' ? entriesOf(client) : client[table].findMany());
      contents[table] = rows.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    }
    return contents;
  });

/** Holds the lock that every action needs, as another program might. On PostgreSQL it can be one server's. Gives a way to let go. */
export function lockDatabase(url, guildId) {
  return new Promise((locked, failed) => {
    const held = withClient(url, (client) =>
      client.$transaction(async (tx) => {
        await tx.guild.updateMany({ where: { id: guildId }, data: { leftAt: null } });
        await new Promise((release) => locked(() => Promise.all([release(), held])));
      }, PATIENT),
    );
    held.catch(failed);
  });
}
