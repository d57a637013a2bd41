import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { inSlices } from '../runtime/breathing.js';
import { present } from '../text/maybe.js';
import { changesOn, entryRow, type PackedEntry, type Page } from './packing.js';
import type { Kind, Records } from './records.js';
import { type Row, rowOf, type SqlTable } from './rows.js';
import type { Commit, Step } from './sql/connection.js';

/** As many rows as one step writes, and as a commit may have before it is a large one. */
const ROWS_A_STEP = 150;
/** An entry that is written again may be megabytes. */
const BYTES_A_STEP = 200_000;
const MOST_SHORT_STEPS = 30;

export interface Write {
  kind: Kind;
  id: string;
  record: Records[Kind] | null;
}

/** What one job is going to write. */
export class Writes {
  /** The last of each record. */
  readonly records = new Map<string, Write>();
  /** The new one, with the casters that it changed besides its own. */
  entry: { number: number; interactionId: string; row: Row; others: readonly string[] } | undefined;
  /** Of records that are too many to hold unpacked. */
  readonly pages: Page[] = [];
  /** Each touches a few rows that the cache does not hold. */
  readonly small: Step[] = [];
  /** Each may touch any number. They come first, and the cache does not follow them. */
  readonly sweeps: Step[] = [];
  /** The unanswered entries that it puts out of doubt. */
  readonly settled: number[] = [];
  erases = false;
  /** Entries that are written again may be a whole history, so all but the last few wait deflated. */
  private readonly rewritten = { deflated: [] as Buffer[], rows: [] as Row[], bytes: 0 };

  get any(): boolean {
    return Boolean(this.entry) || this.isLarge || this.records.size + this.small.length > 0;
  }

  get isLarge(): boolean {
    return this.sweeps.length + this.pages.length + this.rewritten.rows.length > 0 || this.records.size > ROWS_A_STEP;
  }

  private get isLong(): boolean {
    const { sweeps, pages, rewritten, records } = this;
    return sweeps.length + pages.length + rewritten.deflated.length + records.size / ROWS_A_STEP > MOST_SHORT_STEPS;
  }

  /** `set` is for those rows, which are removed if there is none. */
  sweep(table: SqlTable, column: string, values: readonly (string | number)[], set?: Row): void {
    for (const some of inSlices(values, ROWS_A_STEP)) {
      const among = { column, values: some };
      this.sweeps.push(set ? { does: 'set', table, among, set } : { does: 'remove', table, among });
    }
  }

  rewrite(entry: PackedEntry): void {
    const { rewritten } = this;
    if (rewritten.rows.length === ROWS_A_STEP || rewritten.bytes > BYTES_A_STEP) {
      // A copy, since zlib's own buffer is larger than what it holds.
      rewritten.deflated.push(Buffer.from(deflateRawSync(JSON.stringify(rewritten.rows.splice(0)), { level: 1 })));
      rewritten.bytes = 0;
    }
    const row = entryRow(entry, entry.pages);
    rewritten.rows.push(row);
    rewritten.bytes += String(row.changes).length + String(row.story).length;
  }

  commit(guildId: string, revision: number): Commit {
    const [{ erases, small }, entry] = [this, this.entry?.row];
    return this.isLarge
      ? { guildId, revision, erases, entry, steps: small, bulk: this.others(), isLong: this.isLong }
      : { guildId, revision, erases, entry, steps: [...small, ...this.others()] };
  }

  private *others(): Generator<Step> {
    const { entry } = this;
    for (const rows of this.rewritten.deflated)
      yield { does: 'put', table: 'entry', rows: JSON.parse(String(inflateRawSync(rows))) };
    if (this.rewritten.rows.length) yield { does: 'put', table: 'entry', rows: this.rewritten.rows };
    yield* this.sweeps;
    for (const some of inSlices([...this.records.values()], ROWS_A_STEP)) yield* this.stepsOf(some);
    for (const page of this.pages)
      yield* this.stepsOf(changesOn(page).map(({ kind, id, after }) => ({ kind, id, record: after })));
    for (const some of inSlices(entry?.others ?? [], ROWS_A_STEP)) {
      yield {
        does: 'put',
        table: 'part',
        rows: some.map((casterId) => ({ casterId, number: entry?.number })),
      };
    }
  }

  private *stepsOf(writes: readonly Write[]): Generator<Step> {
    for (const table of new Set(writes.map(({ kind }) => kind))) {
      const own = writes.filter(({ kind }) => kind === table);
      const values = own.filter(({ record }) => !record).map(({ id }) => id);
      const rows = present(own.map(({ record }) => record && rowOf(table, record)));
      if (values.length) yield { does: 'remove', table, among: { column: 'id', values } };
      if (rows.length) yield { does: 'put', table, rows };
    }
  }
}
