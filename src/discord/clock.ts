import { type Client, Routes } from 'discord.js';
import { type Dated, getDated } from './rest.js';

/** A `Date` header is in whole seconds. */
const RESOLUTION_MS = 1000;
/** However many interactions look late, Discord is asked the time at most this often. */
const ASK_EVERY_MS = 10_000;

/**
 * How far this clock is ahead of the one that dated a response, and as near to `believed` as the date allows. A slow
 * response allows more, so it is not taken for a fast clock.
 */
export function aheadOf({ date, sentAt, readAt }: Dated, believed = 0): number {
  const second = Date.parse(date ?? '');
  if (Number.isNaN(second)) return believed;
  const [least, most] = [sentAt - second - RESOLUTION_MS, readAt - second];
  return Math.max(least, Math.min(most, believed));
}

/** Deadlines run by Discord's clock, and this machine's may be wrong. A response's date tells the difference. */
export class DiscordClock {
  aheadMs: number;
  private asked: { at: number; answer: Promise<void> } | undefined;

  constructor(
    private readonly rest: Client['rest'],
    first: Dated,
  ) {
    this.aheadMs = aheadOf(first);
  }

  ageOf({ createdTimestamp }: { createdTimestamp: number }): number {
    return Date.now() - this.aheadMs - createdTimestamp;
  }

  /** The clock may have drifted or jumped, so the bot asks before it gives an interaction up as late. */
  ask(): Promise<void> {
    if (!this.asked || Math.abs(Date.now() - this.asked.at) > ASK_EVERY_MS) {
      this.asked = { at: Date.now(), answer: this.read() };
    }
    return this.asked.answer;
  }

  private async read(): Promise<void> {
    try {
      const { dated } = await getDated(this.rest, Routes.currentApplication());
      this.aheadMs = aheadOf(dated, this.aheadMs);
    } catch {
      // With no answer, what was believed stands.
    }
  }
}
