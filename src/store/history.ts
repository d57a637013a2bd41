import type { Prisma, PrismaClient } from '#db';
import { breathe } from '../runtime/breathing.js';
import { type PackedEntry, packedEntry } from './packing.js';
import type { EntryQuery } from './records.js';

// Looking through one server's entries.

const PARTS_AT_ONCE = 100;

type EntryWhere = Prisma.EntryWhereInput & Prisma.JournalWhereInput;

/** Newest first, unless asked otherwise. `hasUnfiled` says that some are still in the journal. */
export async function findEntries(
  client: PrismaClient,
  guildId: string,
  query: EntryQuery,
  hasUnfiled: boolean,
): Promise<PackedEntry[]> {
  const { campaignId, casterId, placeId, playerId, here, inForce, limit: take } = query;
  const number = { lt: query.before, gt: query.after };
  const orderBy = { number: query.oldestFirst ? 'asc' : 'desc' } as const;
  const where: EntryWhere = {
    guildId,
    campaignId,
    placeId,
    playerId,
    number,
    ...(here && { OR: [{ channelId: here.channelId }, ...(here.placeId ? [{ placeId: here.placeId }] : [])] }),
    ...(inForce && { undone: false, undoes: null }),
  };
  const inOrder = (a: { number: number }, b: { number: number }): number =>
    query.oldestFirst ? a.number - b.number : b.number - a.number;
  const find = async (where: EntryWhere): Promise<Prisma.EntryModel[]> => {
    // One that is filed between the two looks is then found twice, and not missed.
    const unfiled = hasUnfiled ? await client.journal.findMany({ where, orderBy, take }) : [];
    const filed = await client.entry.findMany({ where, orderBy, take });
    return [...new Map([...unfiled, ...filed].map((row) => [row.number, row])).values()].sort(inOrder).slice(0, take);
  };
  const rows = await find({ ...where, casterId });
  if (!casterId) return rows.map(packedEntry);
  // Those in which the caster only had a part. The rest of the query may pass over any number of them.
  for (let rest = number; ; await breathe()) {
    const parts = await client.part.findMany({
      where: { guildId, casterId, number: rest },
      orderBy,
      take: PARTS_AT_ONCE,
    });
    const last = parts.at(-1);
    if (!last) break;
    rows.push(...(await find({ ...where, number: { in: parts.map((part) => part.number) } })));
    const furthest = rows.sort(inOrder)[(take ?? Infinity) - 1];
    if (parts.length < PARTS_AT_ONCE || (furthest && inOrder(furthest, last) <= 0)) break;
    rest = query.oldestFirst ? { ...number, gt: last.number } : { ...number, lt: last.number };
  }
  return rows.slice(0, take).map(packedEntry);
}

const MOST_AT_ONCE = 200;
const BYTES_AT_ONCE = 500_000;

const sizeOf = ({ pages, story }: PackedEntry): number =>
  [...pages, ...story].reduce((size, text) => size + text.length, 0);

/** All that match, newest first. Entries differ a thousandfold in size, so each read is sized by the one before. */
export async function* scanEntries(
  find: (query: EntryQuery) => Promise<PackedEntry[]>,
  query: Omit<EntryQuery, 'limit' | 'oldestFirst'>,
): AsyncGenerator<PackedEntry> {
  for (let [before, limit] = [query.before, 8]; ; ) {
    const entries = await find({ ...query, before, limit });
    for (const entry of entries) {
      await breathe();
      yield entry;
    }
    if (entries.length < limit) return;
    before = entries.at(-1)?.number;
    limit = Math.min(MOST_AT_ONCE, 4 * limit, Math.ceil(BYTES_AT_ONCE / Math.max(...entries.map(sizeOf))));
  }
}
