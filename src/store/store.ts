import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Systems } from '../engine/systems.js';
import { breathe } from '../runtime/breathing.js';
import { oneLine } from '../runtime/startup-error.js';
import { GuildCache } from './cache.js';
import { type Database, openForPlay } from './database.js';
import { keyOf, Ledger, questionOf, type Reach } from './ledger.js';
import type { Lookup } from './records.js';
import { ReplyNotes } from './reply-notes.js';
import type { Row } from './rows.js';
import { Busy, type Connection, type Question } from './sql/connection.js';
import type { Writes } from './writes.js';

type Work<T> = (ledger: Ledger) => Promise<T>;

interface Job<T> {
  guildId: string;
  writes: boolean;
  run: Work<T>;
  /** What it will read first, which is asked for along with a server that is not in memory. */
  likely: () => Lookup[];
  /** When it stops waiting for the database. */
  until: number;
  /** A query of it has failed before. */
  failed: boolean;
  hasRun: boolean;
}

/** Records held in memory, over all servers. */
const CACHED_RECORDS = 30_000;
/** How long a job waits for a database that is locked or restarting. Its player is told within five seconds. */
const PATIENCE_MS = 4700;
const LONGEST_PAUSE_MS = 100;
const ENTRIES_IN_HAND = 10_000;

const UNANSWERED: Question = { table: 'unanswered', where: {}, limit: 1000 };

/** The database could not be had in time. The job is certain to have changed nothing. */
export class Unavailable extends Error {
  override name = 'Unavailable';

  constructor(cause: unknown) {
    super(`The database is unavailable: ${oneLine(cause)}`, { cause });
  }
}

/** An erasure's commit failed, and may have landed. It has no entry to tell by. */
export class ErasureInDoubt extends Error {
  override name = 'ErasureInDoubt';

  constructor(cause: unknown) {
    super(`An erasure may not have been made: ${oneLine(cause)}`, { cause });
  }
}

/** A look that fails has changed nothing, whatever the cause. */
function asBusy(error: unknown): never {
  throw new Busy(oneLine(error), { cause: error });
}

/**
 * Runs jobs one at a time in each server, and servers side by side. A job holds no lock while it runs. What it came to
 * counts only if its server's revision is then unchanged; if another process has written meanwhile, it is run again.
 */
export class Store {
  private readonly caches = new LRUCache<string, GuildCache>({
    maxSize: CACHED_RECORDS,
    sizeCalculation: ({ size }) => size,
  });
  /** By server, the end of its last job, with its error if it has one. */
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly notes: ReplyNotes;
  private readonly reach: Reach;

  constructor(
    readonly database: Database,
    private readonly connection: Connection,
    systems: Systems,
    onFailedNote?: (error: unknown) => void,
  ) {
    this.notes = new ReplyNotes(connection, onFailedNote);
    this.reach = {
      connection,
      client: database.client,
      systems,
      inHand: new LRUCache({ max: ENTRIES_IN_HAND }),
      openedAt: Date.now(),
    };
  }

  /** Nobody waits for the note that a reply is out, so `onFailedNote` is the only one to hear if it fails. */
  static async open(url: string, systems: Systems, onFailedNote?: (error: unknown) => void): Promise<Store> {
    const { database, connection } = await openForPlay(url);
    return new Store(database, connection, systems, onFailedNote);
  }

  /** The job may be run again, so it must have no other effect. */
  read<T>(guildId: string, run: Work<T>, likely = (): Lookup[] => []): Promise<T> {
    return this.enqueue({ guildId, writes: false, run, likely });
  }

  /**
   * The same, and resolves once what the job wrote is on disk. After any error but `Unavailable`, only the database can
   * say whether it was kept.
   */
  write<T>(guildId: string, run: Work<T>, likely = (): Lookup[] => []): Promise<T> {
    return this.enqueue({ guildId, writes: true, run, likely });
  }

  /** An entry's reply has arrived, or its loss is noted. */
  answered(guildId: string, number: number): void {
    this.caches.peek(guildId)?.unanswered.delete(number);
    this.notes.add({ guildId, number });
  }

  /** An entry's reply was lost, and that could not be noted. A repeat of it is then asked about, as after a crash. */
  doubt(guildId: string, interactionId: string): void {
    this.reach.inHand.set(interactionId, false);
    // A job may be using it, and would put it back.
    const cache = this.caches.peek(guildId);
    if (cache) cache.staleAt = 0;
  }

  async close(): Promise<void> {
    while (this.queues.size) await Promise.all(this.queues.values());
    await this.notes.finish();
    await this.database.client.$disconnect();
    await this.connection.close();
  }

  private enqueue<T>({ guildId, writes, run, likely }: Omit<Job<T>, 'until' | 'failed' | 'hasRun'>): Promise<T> {
    const job = { guildId, writes, run, likely, until: performance.now() + PATIENCE_MS, failed: false, hasRun: false };
    // On SQLite a job may never wait, so a long queue would otherwise run in one stretch.
    const after = (ahead: unknown): Promise<T> => breathe().then(() => this.perform(job, ahead));
    const result = this.queues.get(guildId)?.then(after) ?? this.perform(job);
    const leave = (error?: unknown): unknown => {
      if (this.queues.get(guildId) === ended) this.queues.delete(guildId);
      return error;
    };
    const ended: Promise<unknown> = result.then(() => leave(), leave);
    this.queues.set(guildId, ended);
    return result;
  }

  /** `ahead` is the error of the job before it. */
  private async perform<T>(job: Job<T>, ahead?: unknown): Promise<T> {
    // One more try each would keep the last of a long queue waiting for seconds more.
    if (ahead instanceof Unavailable && job.writes && performance.now() > job.until) throw ahead;
    for (let pauseMs = 0; ; ) {
      try {
        // A long job is not run again until it could commit.
        if (pauseMs) await this.revisionOf(job);
        const outcome = await this.attempt(job);
        if (outcome) return await outcome.result;
        this.caches.delete(job.guildId);
      } catch (error) {
        if (!(error instanceof Busy)) throw error;
        if (performance.now() > job.until) throw new Unavailable(error);
        pauseMs = Math.min(LONGEST_PAUSE_MS, 2 * pauseMs || 5);
        await sleep(pauseMs);
      }
    }
  }

  /** Nothing, if the job must be run again. */
  private async attempt<T>(job: Job<T>): Promise<{ result: Promise<T> } | undefined> {
    const { guildId } = job;
    const cached = this.caches.get(guildId);
    const known = cached && Date.now() < cached.staleAt ? cached : undefined;
    const { cache, fetched } = known ? { cache: known, fetched: undefined } : await this.open(job);
    const sizeBefore = known?.size;
    const ledger = new Ledger(this.reach, guildId, cache, fetched);
    const began = performance.now();
    const result = job.run(ledger);
    const succeeded = await result.then(
      () => true,
      () => false,
    );
    if (ledger.failure) return this.afterFailedQuery(job, ledger.failure);
    // The time that a long job takes is not spent waiting.
    if (!job.hasRun) job.until += performance.now() - began;
    job.hasRun = true;
    const writes = succeeded && job.writes && ledger.writes.any ? ledger.writes : undefined;
    if (!(await (writes ? this.commit(job, cache, writes) : this.isCurrent(job, cache)))) return undefined;
    // A cache's size is only measured as it goes in.
    if (cache.size !== sizeBefore || writes?.isLarge) this.caches.delete(guildId);
    if (!writes?.isLarge) this.caches.set(guildId, cache);
    return { result };
  }

  private async open({ guildId, likely }: Job<unknown>): Promise<{ cache: GuildCache; fetched: Map<string, Row[]> }> {
    const lookups = likely();
    const { revision, lastEntry, answers } = await this.connection
      .open(guildId, [UNANSWERED, ...lookups.map(questionOf)])
      .catch(asBusy);
    const [unanswered = [], ...found] = answers;
    return {
      cache: new GuildCache(
        revision,
        lastEntry,
        new Map(unanswered.map((row) => [row.number as number, row.playerId as string])),
      ),
      fetched: new Map(lookups.map(([kind, where], at) => [keyOf(kind, where), found[at] as Row[]])),
    };
  }

  private revisionOf({ guildId, writes }: Job<unknown>): Promise<number> {
    return this.connection.revision(guildId, writes).catch(asBusy);
  }

  private async isCurrent(job: Job<unknown>, cache: GuildCache): Promise<boolean> {
    return (await this.revisionOf(job)) === cache.revision;
  }

  /** If the database is there, the fault may have been one connection's, so the job gets one more try. */
  private async afterFailedQuery(job: Job<unknown>, failure: unknown): Promise<undefined> {
    await this.revisionOf(job);
    if (job.failed) throw failure;
    job.failed = true;
    return undefined;
  }

  private async commit({ guildId }: Job<unknown>, cache: GuildCache, writes: Writes): Promise<boolean> {
    const { entry, erases, settled } = writes;
    const isAlone = this.queues.size === 1;
    if (entry) this.reach.inHand.set(entry.interactionId, true);
    try {
      if (!(await this.connection.commit(writes.commit(guildId, cache.revision), isAlone))) return false;
    } catch (error) {
      if (error instanceof Busy) throw error;
      this.caches.delete(guildId);
      throw erases ? new ErasureInDoubt(error) : error;
    }
    cache.revision += 1;
    cache.lastEntry = entry?.number ?? cache.lastEntry;
    for (const number of settled) cache.unanswered.delete(number);
    if (!writes.isLarge) for (const { kind, id, record } of writes.records.values()) cache.committed(kind, id, record);
    return true;
  }
}
