import { IndexOfIds } from './index-of-ids.js';
import { copyOf, isSame } from './plain-data.js';
import type { Kept } from './records.js';
import { Stock } from './stock.js';

export interface Edit<T> {
  id: string;
  before: T | null;
  after: T | null;
}

/** A few looks through all the records cost less than an index of their lists. */
const LOOKS_BEFORE_INDEX = 8;

/**
 * Records of one kind, with edits laid over them. What it was stocked with is never written to,
 * so a rule that is refused, or tried only for its odds, leaves no trace.
 */
export class Shelf<T extends Kept> {
  /** Null marks a removal. */
  private readonly drafts = new Map<string, T | null>();
  private touched: Set<string> | undefined;
  private draftIndex: IndexOfIds | undefined;
  private edits = 0;
  private looks = 0;
  private listed: { version: number; records: readonly T[] } | undefined;

  constructor(
    private readonly under?: Shelf<T>,
    private readonly stocked = new Stock<T>(),
  ) {}

  /** The same records without the edits. */
  unedited(): Shelf<T> {
    return new Shelf(this.under, this.stocked);
  }

  /** Forgets the edits. */
  discard(): void {
    this.drafts.clear();
    this.touched?.clear();
    this.edits += 1;
  }

  stock(rows: ReadonlyMap<string, T>): void {
    this.stocked.add(rows);
  }

  get(id: string | null | undefined): Readonly<T> | undefined {
    if (!id) return undefined;
    return this.drafts.has(id) ? (this.drafts.get(id) ?? undefined) : this.original(id);
  }

  all(): Readonly<T>[] {
    return [...this.list()];
  }

  /** Those with a value in a field, without a look at the rest. A draft that is given a new value must be `put` again. */
  where<Field extends keyof T>(field: Field, value: T[Field]): Readonly<T>[] {
    return this.indexed(field, value).filter((row) => row[field] === value);
  }

  /** The same, for those with any of some values in a list. */
  listing<Field extends keyof T>(field: Field, values: readonly string[]): Readonly<T>[] {
    if (!this.version) return [];
    const rows =
      ++this.looks < LOOKS_BEFORE_INDEX
        ? this.list()
        : [...new Set(values.flatMap((value) => this.indexed(field, value)))];
    return rows.filter((row) => values.some((value) => (row[field] as readonly string[]).includes(value)));
  }

  /** A copy to write to; the same one each time. */
  edit(id: string): T {
    const draft = this.drafts.get(id);
    if (draft) return draft;
    const row = this.get(id);
    if (!row) throw new Error(`Record ${id} is not on the shelf`);
    return this.put(copyOf(row));
  }

  /** Counts the record as changed even if it ends up the same, so that it gets a history entry and its buttons expire. */
  touch(id: string): T {
    this.touched = (this.touched ?? new Set<string>()).add(id);
    return this.edit(id);
  }

  put<Row extends T>(row: Row): Row {
    this.drafts.set(row.id, row);
    this.draftIndex?.addAll([row]);
    this.edits += 1;
    return row;
  }

  remove(id: string): void {
    this.drafts.set(id, null);
    this.edits += 1;
  }

  changes(): Edit<T>[] {
    return [...this.eachChange()];
  }

  /** The same, one at a time, for a reader who must pause among thousands. */
  *eachChange(): Generator<Edit<T>> {
    for (const [id, after] of this.drafts) {
      const before = this.original(id) ?? null;
      if (this.touched?.has(id) || !isSame(before, after)) yield { id, before, after };
    }
  }

  private get version(): number {
    return this.edits + this.stocked.version + (this.under?.version ?? 0);
  }

  private list(): readonly T[] {
    const { version, under, stocked, drafts } = this;
    if (this.listed?.version === version) return this.listed.records;
    const layers: ReadonlyMap<string, T | null>[] = drafts.size ? [...stocked.layers, drafts] : stocked.layers;
    if (under && !layers.length) return under.list();
    let rows = layers[0] ?? drafts;
    if (under || layers.length > 1) {
      const merged = new Map<string, T | null>(under?.list().map((row) => [row.id, row]));
      for (const layer of layers) for (const [id, row] of layer) merged.set(id, row);
      rows = merged;
    }
    this.listed = { version, records: [...rows.values()].filter((row) => row !== null) };
    return this.listed.records;
  }

  private idsWith(field: keyof T, value: unknown): string[] {
    this.draftIndex ??= new IndexOfIds(() => this.drafts.values());
    return [
      ...(this.under?.idsWith(field, value) ?? []),
      ...this.stocked.idsWith(field, value),
      ...this.draftIndex.idsWith(field, value),
    ];
  }

  private indexed(field: keyof T, value: unknown): Readonly<T>[] {
    if (!this.version) return [];
    return [...new Set(this.idsWith(field, value))].flatMap((id) => this.get(id) ?? []);
  }

  private original(id: string): T | undefined {
    return this.stocked.get(id) ?? this.under?.get(id);
  }
}
