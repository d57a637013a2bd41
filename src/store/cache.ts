import type { Kind, Records, Where } from './records.js';

interface Answer {
  where: [column: string, value: unknown][];
  rows: Map<string, Records[Kind]>;
}

/** Each write is checked against every answer of its kind, so their number is bounded. */
const MOST_ANSWERS = 200;
/** A server that is erased after a long absence counts its revisions from 0 again, so an old cache could seem current. */
const CACHED_MS = 86_400_000;

/** A cached record is shared by every request, so a stray write must fail, and not spread. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) frozen(inner);
  return Object.freeze(value);
}

/** The values are ids and keys, which never hold a control character. */
function whereKey(where: object): string {
  let question = '';
  for (const column in where)
    question += `\n${column} ${typeof Reflect.get(where, column)} ${Reflect.get(where, column)}`;
  return question;
}

export const keyOf = (kind: Kind, where: object): string => kind + whereKey(where);

/**
 * The answers to one server's queries, kept true as its writes are committed. A job that used it counts only if the
 * server's revision in the database is still the one it knows, so another process's write empties it.
 */
export class GuildCache {
  /** About how many records it holds. */
  size = 1;
  /** When it must be opened anew. */
  staleAt = Date.now() + CACHED_MS;
  private readonly answers = new Map<Kind, Map<string, Answer>>();

  constructor(
    public revision: number,
    public lastEntry: number,
    /** By number, the players of the entries that were unanswered when the server was opened, and still are. */
    readonly unanswered: Map<number, string>,
  ) {}

  rows<K extends Kind>(kind: K, where: Where<K>): Map<string, Records[K]> | undefined {
    const answers = this.answers.get(kind);
    const question = whereKey(where);
    const answer = answers?.get(question);
    // The latest used come last.
    if (answer && answers && answers.size > MOST_ANSWERS / 2 && answers.delete(question)) answers.set(question, answer);
    return answer?.rows as Map<string, Records[K]> | undefined;
  }

  async keep<K extends Kind>(
    kind: K,
    where: Where<K>,
    pages: AsyncIterable<Records[K][]>,
  ): Promise<Map<string, Records[K]>> {
    const rows = new Map<string, Records[K]>();
    for await (const page of pages) for (const record of page) rows.set(record.id, frozen(record));
    const answers = this.answers.get(kind) ?? new Map<string, Answer>();
    this.answers.set(kind, answers.set(whereKey(where), { where: Object.entries(where), rows }));
    this.size += 1 + rows.size;
    for (const [oldest, answer] of answers) {
      if (answers.size <= MOST_ANSWERS) break;
      answers.delete(oldest);
      this.size -= 1 + answer.rows.size;
    }
    return rows;
  }

  committed(kind: Kind, id: string, record: Records[Kind] | null): void {
    for (const { where, rows } of this.answers.get(kind)?.values() ?? []) {
      this.size -= rows.size;
      if (record && where.every(([column, value]) => Reflect.get(record, column) === value))
        rows.set(id, frozen(record));
      else rows.delete(id);
      this.size += rows.size;
    }
  }
}
