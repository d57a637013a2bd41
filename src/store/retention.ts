import { breathe } from '../runtime/breathing.js';
import type { Store } from './store.js';

/** How long a server's data outlives the bot's removal, in case that was a mistake. */
export const RETENTION_DAYS = 30;
/** A server that has only the commands sends no word of removing them, so only a long silence tells. */
export const SILENCE_DAYS = 365;
const DAY_MS = 86_400_000;
/** One locked server must not hold up the rest of a sweep. After so many, it is the whole database. */
const MOST_FAILURES = 3;

const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();

/** Starts the wait for erasure, or calls it off. */
export const setPresence = (store: Store, guildId: string, present: boolean): Promise<void> =>
  store.write(guildId, async (ledger) => {
    const { leftAt, playedAt } = await ledger.presence();
    if (present && (leftAt || playedAt)) ledger.setPresence({ leftAt: null, playedAt: null });
    if (!present && !leftAt) ledger.setPresence({ leftAt: daysAgo(0), playedAt: null });
  });

/** A server that acts has not left, even with no bot among its members. */
export const notePlay = (store: Store, guildId: string): Promise<void> =>
  store.write(guildId, async (ledger) => ledger.setPresence({ leftAt: null, playedAt: daysAgo(0) }));

/** Settles what becomes of a server that the bot is not a member of. True if it was erased. */
const settleAbsent = (store: Store, guildId: string): Promise<boolean> =>
  store.write(guildId, async (ledger) => {
    const { leftAt, playedAt } = await ledger.presence();
    const [last] = leftAt ? await ledger.entries({ limit: 1 }) : [];
    if (leftAt && last && last.at > leftAt) ledger.setPresence({ leftAt: null, playedAt: last.at });
    else if (leftAt && leftAt < daysAgo(RETENTION_DAYS)) ledger.eraseServer();
    else if (playedAt && playedAt < daysAgo(SILENCE_DAYS)) ledger.eraseServer();
    else if (!leftAt && !playedAt) ledger.setPresence({ leftAt: daysAgo(0), playedAt: null });
    return ledger.writes.erases;
  });

/**
 * Catches up on the servers that added or removed the bot while it was down, and erases those that have been gone too
 * long. `presence` gives nothing for a server on another process's shard. Gives the number erased.
 */
export async function sweep(store: Store, presence: (guildId: string) => boolean | undefined): Promise<number> {
  let erased = 0;
  const failures: unknown[] = [];
  const guilds = await store.database.client.guild.findMany();
  for (const { id, leftAt, playedAt } of guilds) {
    await breathe();
    const present = presence(id);
    try {
      if (present && (leftAt || playedAt)) await setPresence(store, id, true);
      if (present === false && (await settleAbsent(store, id))) erased += 1;
    } catch (error) {
      if (failures.push(error) === MOST_FAILURES) break;
    }
  }
  if (failures.length)
    throw new AggregateError(failures, `${erased} servers were erased, and ${failures.length} failed`);
  return erased;
}
