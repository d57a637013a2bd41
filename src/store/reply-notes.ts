import { setTimeout as sleep } from 'node:timers/promises';
import { Busy, type Connection, type EntryId } from './sql/connection.js';

/** Nobody waits for a note, so it waits this long for others to go with, and again after a lock. */
const WAIT_MS = 100;
const TRIES = 20;

/** Notes that entries' replies have gone out, many at a time. If that fails, the worst is a needless question later. */
export class ReplyNotes {
  private readonly waiting: EntryId[] = [];
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(
    private readonly connection: Connection,
    private readonly onError?: (error: unknown) => void,
  ) {}

  add(entry: EntryId): void {
    const isFirst = this.waiting.push(entry) === 1;
    if (!isFirst) return;
    const note: Promise<unknown> = this.write().then(() => this.underWay.delete(note));
    this.underWay.add(note);
  }

  async finish(): Promise<void> {
    await Promise.all(this.underWay);
  }

  private async write(): Promise<void> {
    await sleep(WAIT_MS);
    const entries = this.waiting.splice(0);
    for (let tries = 1; ; tries++) {
      try {
        return await this.connection.answered(entries);
      } catch (error) {
        if (!(error instanceof Busy) || tries === TRIES) return this.onError?.(error);
        await sleep(WAIT_MS);
      }
    }
  }
}
