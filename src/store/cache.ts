import type { Kind, Records, Where } from './records.js';

interface Answer {
  where: [column: string, value: unknown][];
  rows: Map<string, Records[Kind]>;
}

/** Each read and write is checked against every answer of its kind, so their number is bounded. */
const MOST_ANSWERS = 200;
/** A server that is erased after a long absence counts its revisions from 0 again, so an old cache could seem current. */
const CACHED_MS = 86_400_000;

/** A cached record is shared by every request, so a stray write must fail, and not spread. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const key in value) frozen(value[key]);
  return Object.freeze(value);
}

const matches = (where: Answer['where'], record: object): boolean =>
  where.every(([column, value]) => column in record && Reflect.get(record, column) === value);

/**
 * The answers to one server's queries, kept true as its writes are committed. A job that used it counts only if the
 * server's revision in the database is still the one it knows, so another process's write empties it.
 */
export class GuildCache {
  /** About how many records it holds. */
  size = 1;
  /** When it must be opened anew. */
  staleAt = Date.now() + CACHED_MS;
  /** The latest used come last. */
  private readonly answers = new Map<Kind, Answer[]>();

  constructor(
    public revision: number,
    public lastEntry: number,
    /** By number, the players of the entries that were unanswered when the server was opened, and still are. */
    readonly unanswered: Map<number, string>,
  ) {}

  rows<K extends Kind>(kind: K, where: Where<K>): Map<string, Records[K]> | undefined {
    const [answers = [], columns] = [this.answers.get(kind), Object.keys(where).length];
    const at = answers.findLastIndex((one) => one.where.length === columns && matches(one.where, where));
    const answer = answers[at];
    if (answer && answers.length > MOST_ANSWERS / 2) answers.push(...answers.splice(at, 1));
    return answer?.rows as Map<string, Records[K]> | undefined;
  }

  async keep<K extends Kind>(
    kind: K,
    where: Where<K>,
    pages: AsyncIterable<Records[K][]>,
  ): Promise<Map<string, Records[K]>> {
    const rows = new Map<string, Records[K]>();
    for await (const page of pages) for (const record of page) rows.set(record.id, frozen(record));
    const answers = [...(this.answers.get(kind) ?? []), { where: Object.entries(where), rows }];
    const oldest = answers.length > MOST_ANSWERS && answers.shift();
    this.answers.set(kind, answers);
    this.size += 1 + rows.size - (oldest ? 1 + oldest.rows.size : 0);
    return rows;
  }

  committed(kind: Kind, id: string, record: Records[Kind] | null): void {
    for (const { where, rows } of this.answers.get(kind) ?? []) {
      this.size -= rows.size;
      if (record && matches(where, record)) rows.set(id, frozen(record));
      else rows.delete(id);
      this.size += rows.size;
    }
  }
}
