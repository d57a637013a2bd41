import { createHash } from 'node:crypto';
import type { Encounter } from '../../engine/world/records.js';
import type { Ledger } from '../../store/ledger.js';
import { dueAfter, dueReminders } from '../../store/outbox.js';
import type { Reminder } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { Table } from '../pipeline/table.js';
import type { Visit } from '../pipeline/visit.js';
import type { Obstacle, Post, Poster } from './post.js';
import { obstacleNotice, reminderOf } from './wording.js';

export interface ReminderOptions {
  post: Poster;
  /** Told of each post that failed, and of a database that cannot be had. */
  onError(error: unknown): void;
  /** The time, in milliseconds. */
  now?(): number;
}

/** A backlog goes out at this pace, far below what Discord allows. */
const MOST_AT_A_TIME = 5;
const PAUSE_MS = 1000;
/** A claim that has not been settled in this time belongs to a process that died. */
const LEASE_SECONDS = 30;
/** How long Discord can be counted on to know a nonce again. */
const NONCE_MS = 120_000;
/** The wait doubles after each failure, so these tries span two hours. */
const FIRST_RETRY_SECONDS = 15;
const MOST_TRIES = 10;
const NONCE_LENGTH = 25;

/** Nobody asks for a reminder, so it is worded for one who has no rights and can see no channel. */
const nobodyIn = (guildId: string, channelId: string): Visit => ({
  id: 'reminder',
  guildId,
  user: { id: '', name: '' },
  manager: false,
  hasRole: () => false,
  channel: { id: channelId, name: null, gateId: channelId },
  canSee: () => false,
  allCanSee: () => false,
  isOpen: () => false,
  isDark: () => false,
  picked: () => undefined,
  fileBytes: 0,
  channels: () => [],
  isLive: () => true,
});

function rollsNothing(): never {
  throw new Error('A reminder rolls no dice');
}

const nonceOf = (guildId: string, { id, revision, stage }: Reminder): string =>
  createHash('sha256').update([guildId, id, revision, stage].join('/')).digest('base64url').slice(0, NONCE_LENGTH);

/** The encounter of a claimed reminder, unless the turn has moved or another process has taken the claim over. */
async function stillClaimed(ledger: Ledger, claim: Reminder): Promise<Readonly<Encounter> | undefined> {
  const { id } = claim;
  const row = await ledger.first('reminder', { id });
  const isSame = row?.revision === claim.revision && row.stage === claim.stage && row.tries === claim.tries;
  return isSame ? ledger.first('encounter', { id }) : undefined;
}

/** Sends the outbox's reminders as they fall due. Any number of processes may do so at once. */
export class Reminders {
  private readonly now: () => number;

  constructor(
    private readonly store: Store,
    private readonly options: ReminderOptions,
  ) {
    this.now = options.now ?? Date.now;
  }

  /** Keeps sending, whenever posts can go out. Gives a way to stop, which waits for those under way. */
  start(canPost: () => boolean = () => true): () => Promise<void> {
    let sending: Promise<void> | undefined;
    let failing = false;
    const look = async (): Promise<void> => {
      try {
        await this.sendDue();
        failing = false;
      } catch (error) {
        // Once for an outage, and not every second of it.
        if (!failing) this.options.onError(error);
        failing = true;
      }
      sending = undefined;
    };
    const timer = setInterval(() => {
      if (canPost()) sending ??= look();
    }, PAUSE_MS);
    return async () => {
      clearInterval(timer);
      await sending;
    };
  }

  /** Sends a few of those that are due. */
  async sendDue(): Promise<void> {
    const due = await dueReminders(this.store, this.now(), MOST_AT_A_TIME);
    const results = await Promise.allSettled(due.map(({ guildId, id }) => this.send(guildId, id)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  private async send(guildId: string, id: string): Promise<void> {
    const claim = await this.store.write(guildId, (ledger) => this.claim(ledger, id));
    if (!claim) return;
    const outcome = await this.store
      .read(guildId, (ledger) => this.postOf(ledger, claim))
      .then((post) => post && this.options.post(post))
      .catch((error) => {
        this.options.onError(error);
        return 'failed' as const;
      });
    await this.store.write(guildId, async (ledger) => {
      const encounter = await stillClaimed(ledger, claim);
      if (!encounter) return;
      if (outcome === 'failed') this.retry(ledger, claim, encounter);
      else if (outcome && outcome !== 'sent') await this.giveUp(ledger, encounter, outcome);
      else this.moveOn(ledger, claim, encounter);
    });
  }

  /** Takes a lease on a reminder, under its server's lock, if it is still due and still wanted. */
  private async claim(ledger: Ledger, id: string): Promise<Reminder | undefined> {
    const now = this.now();
    const row = await ledger.first('reminder', { id });
    if (!row || Date.parse(row.dueAt) > now) return undefined;
    const encounter = await ledger.first('encounter', { id });
    if (!encounter || (await ledger.presence()).leftAt) return void ledger.write('reminder', id, null);
    // Its sender died, most likely just after posting, and it is too late for the nonce to stop a second post.
    if (row.claimedAt && now - Date.parse(row.claimedAt) > NONCE_MS) return void this.moveOn(ledger, row, encounter);
    const claimedAt = row.claimedAt ?? new Date(now).toISOString();
    const claim = { ...row, ...dueAfter(now, LEASE_SECONDS), claimedAt, tries: row.tries + 1 };
    ledger.write('reminder', id, claim);
    return claim;
  }

  private async postOf(ledger: Ledger, claim: Reminder): Promise<Post | undefined> {
    const encounter = await stillClaimed(ledger, claim);
    if (!encounter) return undefined;
    const message = await reminderOf(await this.tableOf(ledger, encounter), encounter, claim.stage);
    return message && { channelId: encounter.channelId, nonce: nonceOf(ledger.guildId, claim), message };
  }

  /** The GM's is timed from the players', so that they get their whole wait even after the bot was down. */
  private moveOn(ledger: Ledger, row: Reminder, { pace }: Readonly<Encounter>): void {
    const next = row.stage === 'up' && pace ? { ...row, stage: 'gm' as const, ...dueAfter(this.now(), pace) } : null;
    ledger.write('reminder', row.id, next);
  }

  private retry(ledger: Ledger, claim: Reminder, encounter: Readonly<Encounter>): void {
    const { id, tries } = claim;
    const wait = FIRST_RETRY_SECONDS * 2 ** (tries - 1);
    if (tries < MOST_TRIES) ledger.write('reminder', id, { ...claim, ...dueAfter(this.now(), wait), tries });
    else this.moveOn(ledger, claim, encounter);
  }

  /** Nothing more is tried in this turn. */
  private async giveUp(ledger: Ledger, encounter: Readonly<Encounter>, obstacle: Obstacle): Promise<void> {
    ledger.write('reminder', encounter.id, null);
    const gm = encounter.gmId && (await ledger.first('player', { id: encounter.gmId }));
    if (!gm) return;
    const notice = await obstacleNotice(await this.tableOf(ledger, encounter), encounter, obstacle);
    ledger.write('player', gm.id, { ...gm, notice });
  }

  private tableOf(ledger: Ledger, { campaignId, channelId }: Readonly<Encounter>): Promise<Table> {
    return Table.open(ledger, nobodyIn(ledger.guildId, channelId), rollsNothing, this.now(), campaignId);
  }
}
