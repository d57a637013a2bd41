import type { LRUCache } from 'lru-cache';
import type { PrismaClient } from '#db';
import type { Systems } from '../engine/systems.js';
import type { Caster } from '../engine/world/records.js';
import { breathe, mapInSlices } from '../runtime/breathing.js';
import type { GuildCache } from './cache.js';
import { findEntries, scanEntries } from './history.js';
import { entryRow, type PackedEntry, type Page, packedEntry, pagesOf, unpackedEntry } from './packing.js';
import {
  type Entry,
  type EntryQuery,
  ERASED,
  type Kind,
  type Lookup,
  type Presence,
  type Records,
  type Where,
} from './records.js';
import { type Row, recordOf, TABLES } from './rows.js';
import type { Connection, Question } from './sql/connection.js';
import { Writes } from './writes.js';

/** What all of a store's jobs share. */
export interface Reach {
  connection: Connection;
  client: PrismaClient;
  systems: Systems;
  /** By the interactions of its latest entries: whether the reply is on its way, or its loss is noted. */
  inHand: LRUCache<string, boolean>;
  /** In milliseconds. */
  openedAt: number;
}

type EntryKey = { number: number } | { interactionId: string };

const ROWS_AT_ONCE = 300;
/** A player is told after this long that a command failed. */
const REPLY_MS = 3000;

export const keyOf = (kind: Kind, where: object): string => JSON.stringify([kind, where]);

export const questionOf = ([table, where]: Lookup): Question => ({ table, where, limit: ROWS_AT_ONCE });

/**
 * One server's data, for one job. Every query is scoped to that server. Writes wait for the end of the job, so one that
 * throws leaves nothing behind, and its own reads do not see them.
 */
export class Ledger {
  readonly systems: Systems;
  /** Different for every committed job of this server. */
  readonly revision: number;
  writes = new Writes();
  /** The job may have carried on without what a failed query would have told it, so the store must hear of that. */
  failure: unknown;

  constructor(
    private readonly reach: Reach,
    readonly guildId: string,
    private readonly cache: GuildCache,
    /** By `keyOf`, the rows that were asked for ahead. Only a job that finds its server out of memory has any. */
    private readonly fetched?: Map<string, Row[]>,
  ) {
    this.systems = reach.systems;
    this.revision = cache.revision + 1;
  }

  /** Forgets what the job was going to write. */
  discard(): void {
    this.writes = new Writes();
  }

  /** If the server is not in memory, asks in one round trip for what the job is likely to read. */
  async expect(likely: () => Lookup[]): Promise<void> {
    const { fetched } = this;
    const lookups = fetched ? likely().filter(([kind, where]) => !fetched.has(keyOf(kind, where))) : [];
    const answers = lookups.length ? await this.select(lookups.map(questionOf)) : [];
    for (const [at, [kind, where]] of lookups.entries()) fetched?.set(keyOf(kind, where), answers[at] as Row[]);
  }

  /** These are shared with later jobs, and so frozen. */
  async rows<K extends Kind>(kind: K, where: Where<K>): Promise<ReadonlyMap<string, Records[K]>> {
    return this.cache.rows(kind, where) ?? this.cache.keep(kind, where, this.pages(kind, where));
  }

  async first<K extends Kind>(kind: K, where: Where<K>): Promise<Records[K] | undefined> {
    return (await this.rows(kind, where)).values().next().value;
  }

  /** The same records a few hundred at a time, without keeping them. */
  async *pages<K extends Kind>(kind: K, where: Where<K>): AsyncGenerator<Records[K][]> {
    const question = questionOf([kind, where] as Lookup);
    const page = async (after?: string): Promise<Row[]> => (await this.select([{ ...question, after }]))[0] as Row[];
    let rows = this.fetched?.get(keyOf(kind, where)) ?? (await page());
    // Most answers are short, and quicker to find in no order.
    if (rows.length === ROWS_AT_ONCE) rows = await page('');
    while (rows.length) {
      yield rows.map((row) => recordOf(this.systems, kind, row));
      if (rows.length < ROWS_AT_ONCE) return;
      await breathe();
      rows = await page(rows.at(-1)?.id as string);
    }
  }

  /** A page of a campaign's casters, by name. An encounter's creatures are not among them. */
  async casters(query: {
    campaignId: string;
    from?: string;
    containing?: string;
    skip?: number;
    take: number;
    /** Leaves out the NPCs that players have not seen. */
    known?: boolean;
    retired?: boolean;
  }): Promise<Caster[]> {
    const { from, containing, skip, take, known, ...columns } = query;
    const where = {
      guildId: this.guildId,
      ...columns,
      creatureOf: null,
      key: { gte: from, contains: containing },
      ...(known && { OR: [{ npc: false }, { seen: true }] }),
    };
    const rows = await this.ask(this.reach.client.caster.findMany({ where, orderBy: { key: 'asc' }, skip, take }));
    return rows.map((row) => recordOf(this.systems, 'caster', row));
  }

  count(kind: 'caster' | 'place'): Promise<number> {
    const [{ guildId }, { client }] = [this, this.reach];
    if (kind === 'place') return this.ask(client.place.count({ where: { guildId } }));
    return this.ask(client.caster.count({ where: { guildId, creatureOf: null } }));
  }

  lastEntry(): number {
    return this.cache.lastEntry;
  }

  async entry(where: EntryKey): Promise<Entry | undefined> {
    const packed = await this.packedEntry(where);
    return packed && unpackedEntry(packed);
  }

  async packedEntry(where: EntryKey): Promise<PackedEntry | undefined> {
    const [[row] = []] = await this.select([{ table: 'entry', where, limit: 1 }]);
    return row && packedEntry(row);
  }

  /** Newest first, unless asked otherwise. */
  async entries(query: EntryQuery): Promise<Entry[]> {
    return mapInSlices(await this.packedEntries(query), unpackedEntry);
  }

  packedEntries(query: EntryQuery): Promise<PackedEntry[]> {
    const [{ guildId }, { connection, client }] = [this, this.reach];
    return this.ask(connection.hasUnfiled(guildId).then((some) => findEntries(client, guildId, query, some)));
  }

  /** However many there are, newest first. */
  scan(query: Omit<EntryQuery, 'limit' | 'oldestFirst'>): AsyncGenerator<PackedEntry> {
    return scanEntries((page) => this.packedEntries(page), query);
  }

  /** The player's entries whose replies may have been lost, as with the process that made them. */
  async entriesInDoubt(playerId: string): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const [number, whose] of this.cache.unanswered) {
      const entry = whose === playerId && (await this.entry({ number }));
      if (entry && !this.isOnItsWay(entry)) entries.push(entry);
    }
    return entries;
  }

  write<K extends Kind>(kind: K, id: string, record: Records[K] | null): void {
    this.writes.records.set(`${kind} ${id}`, { kind, id, record });
  }

  /** Changes that are too many to put on the shelves. They are written with the job's entry, and are part of it. */
  writePage(page: Page): void {
    this.writes.pages.push(page);
  }

  /** `others` are the casters that it changed besides its own. */
  async addEntry(entry: Entry, others: readonly string[]): Promise<void> {
    const { writes } = this;
    const { number, interactionId } = entry;
    writes.entry = { number, interactionId, row: entryRow(entry, await pagesOf(entry, writes.pages)), others };
  }

  /** Their player has gone on to something else. */
  settleDoubts(numbers: readonly number[]): void {
    this.writes.small.push({ does: 'remove', table: 'unanswered', among: { column: 'number', values: numbers } });
    this.writes.settled.push(...numbers);
  }

  erasePlayer(playerId: string): void {
    this.write('player', playerId, null);
    this.writes.erases = true;
    this.writes.sweep('unanswered', 'playerId', [playerId]);
  }

  markUndone(number: number, undone: boolean): void {
    this.writes.small.push({
      does: 'set',
      table: 'entry',
      among: { column: 'number', values: [number] },
      set: { undone },
    });
  }

  rewriteEntry(entry: PackedEntry): void {
    this.writes.rewrite(entry);
  }

  /** Leaves nothing of these but that they happened. With `anonymous`, not who typed them either. */
  blankEntries(numbers: readonly number[], anonymous: boolean): void {
    const blank = { command: ERASED, casterId: null, story: '[]', asides: '[]', dice: '[]', changes: '[]' };
    this.writes.sweep('entry', 'number', numbers, { ...blank, ...(anonymous && { playerId: null }) });
  }

  /** Their books, and the note of which entries changed them. */
  eraseOfCasters(casterIds: readonly string[]): void {
    this.writes.erases = true;
    for (const table of ['spell', 'part'] as const) this.writes.sweep(table, 'casterId', casterIds);
  }

  /** The server's own row stays, with only its id and revision, so that no old button fits a new record. */
  eraseAll(): void {
    this.writes.erases = true;
    for (const table of TABLES) this.writes.sweeps.push({ does: 'remove', table });
  }

  /** Its own row too. */
  eraseServer(): void {
    this.eraseAll();
    this.writes.sweeps.push({ does: 'forget the server' });
  }

  async presence(): Promise<Presence> {
    const guild = await this.ask(this.reach.client.guild.findUnique({ where: { id: this.guildId } }));
    return { leftAt: guild?.leftAt ?? null, playedAt: guild?.playedAt ?? null };
  }

  setPresence(presence: Presence): void {
    this.writes.small.push({ does: 'note', presence });
  }

  /** Its reply is this process's to send, or that of one which ran beside it a moment ago. */
  private isOnItsWay({ interactionId, at }: Entry): boolean {
    const { inHand, openedAt } = this.reach;
    return inHand.get(interactionId) ?? Date.parse(at) > Math.max(openedAt, Date.now() - REPLY_MS);
  }

  private select(questions: readonly Question[]): Promise<Row[][]> {
    return this.ask(this.reach.connection.select(this.guildId, questions));
  }

  private ask<T>(query: Promise<T>): Promise<T> {
    return query.catch((error) => {
      this.failure ??= error;
      throw error;
    });
  }
}
