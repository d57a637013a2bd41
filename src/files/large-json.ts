import { breathe, inSlices } from '../runtime/breathing.js';
import { LIMITS } from '../text/limits.js';
import { cleanText } from '../text/names.js';
import { refuse } from '../text/refusal.js';
import { clipped } from '../text/words.js';
import { megabytes, textOf, type Upload } from './upload.js';

// An export may be 64 MB, nearly all of it in a few lists. `JSON.parse` would take that in one stretch, so the lists are
// cut between their items, and it is given a piece at a time.

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const PIECE_BYTES = 32 * 1024;
const BYTES_A_BREATH = 256 * 1024;

interface Piece {
  from: number;
  to: number;
  /** About how many values it has. */
  values: number;
}

/** Where a text's lists are, of those that are fields of its one object. */
class Outline {
  readonly lists: Piece[][] = [];
  private depth = 0;
  private inString = false;
  private escaped = false;
  private piece: Piece | undefined;
  /** About how many values are in no list. */
  private outside = 0;

  read(bytes: Uint8Array, from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const byte = bytes[at];
      if (this.escaped) this.escaped = false;
      else if (byte === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.escaped = byte === BACKSLASH;
      else if (byte === COMMA) this.comma(at);
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.open(at, byte === OPEN_LIST);
      else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && --this.depth === 1) this.cut(at);
    }
  }

  private count(): void {
    const values = this.piece ? ++this.piece.values : ++this.outside;
    if (values > LIMITS.jsonPartValues) refuse(`One part of it holds more than ${LIMITS.jsonPartValues} values.`);
  }

  private open(at: number, isList: boolean): void {
    if (++this.depth > LIMITS.fileDepth) refuse(`It is nested more than ${LIMITS.fileDepth} deep.`);
    this.count();
    if (this.depth !== 2 || !isList) return;
    this.lists.push([]);
    this.piece = { from: at + 1, to: at + 1, values: 1 };
  }

  private comma(at: number): void {
    this.count();
    if (!this.piece || this.depth > 2 || at - this.piece.from < PIECE_BYTES) return;
    this.cut(at);
    this.piece = { from: at + 1, to: at + 1, values: 1 };
  }

  private cut(to: number): void {
    if (this.piece) this.lists.at(-1)?.push({ ...this.piece, to });
    this.piece = undefined;
  }
}

const ADVICE = 'Save it again in UTF-8.';

function parsed(name: string, parts: readonly Uint8Array[]): unknown {
  const bytes = Buffer.concat(parts);
  if (bytes.length > LIMITS.jsonPartBytes) refuse(`One part of it is more than ${megabytes(LIMITS.jsonPartBytes)}.`);
  const text = textOf({ name, bytes }, ADVICE);
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(`It is not valid JSON: ${clipped(cleanText((error as Error).message), 150)}`);
  }
}

export interface LargeJson {
  /** With an empty list in place of the one that was left. */
  json: unknown;
  /** That list, in pieces. */
  left: Iterable<unknown[]>;
}

/** For a text that is one JSON object. The list under `leave` is parsed only as it is read, so it is never in memory whole. */
export async function readLargeJson({ name, bytes }: Upload, leave?: string): Promise<LargeJson> {
  const outline = new Outline();
  for (let at = 0; at < bytes.length; at += BYTES_A_BREATH) {
    await breathe();
    outline.read(bytes, at, Math.min(bytes.length, at + BYTES_A_BREATH));
  }
  // Parsed whole, a short text's faults are told at their true positions.
  if (bytes.length < BYTES_A_BREATH && !leave) return { json: parsed(name, [bytes]), left: [] };
  // In the rest of the text, each list holds only its number.
  const lists = outline.lists.filter((pieces) => pieces.length);
  const gaps = [...lists, []].flatMap((pieces, at) => [
    bytes.subarray(lists[at - 1]?.at(-1)?.to ?? 0, pieces[0]?.from),
    Buffer.from(pieces.length ? String(at) : ''),
  ]);
  const json = parsed(name, gaps);
  const itemsOn = ({ from, to }: Piece) =>
    parsed(name, [Buffer.from('['), bytes.subarray(from, to), Buffer.from(']')]) as unknown[];
  let [left, values] = [[] as Piece[], 0];
  for (const key in json as object) {
    const list: unknown = Reflect.get(json as object, key);
    const pieces = (Array.isArray(list) && lists[list.pop()]) || [];
    if (key === leave) left = pieces;
    for (const piece of key === leave ? [] : pieces) {
      values += piece.values;
      if (values > LIMITS.jsonValues) refuse(`It holds more than ${LIMITS.jsonValues} values.`);
      await breathe();
      for (const item of itemsOn(piece)) (list as unknown[]).push(item);
    }
  }
  return {
    json,
    left: {
      *[Symbol.iterator]() {
        for (const piece of left) yield itemsOn(piece);
      },
    },
  };
}

/** The same for a text that is a list. */
export async function readLargeList({ name, bytes }: Upload): Promise<unknown> {
  const wrapped = Buffer.concat([Buffer.from('{"list":'), bytes.subarray(bytes.indexOf(OPEN_LIST)), Buffer.from('}')]);
  return ((await readLargeJson({ name, bytes: wrapped })).json as { list: unknown }).list;
}

/** What `JSON.stringify` gives, in pieces. A field may be pages of a list in place of the list. */
export async function* jsonInPieces(object: Record<string, unknown>): AsyncGenerator<string> {
  for (const [at, [key, value]] of Object.entries(object).entries()) {
    yield `${at ? ',' : '{'}${JSON.stringify(key)}:`;
    const isPaged = Symbol.asyncIterator in Object(value);
    if (!isPaged && !Array.isArray(value)) {
      yield JSON.stringify(value);
      continue;
    }
    let opening = '[';
    for await (const page of isPaged ? (value as AsyncIterable<unknown[]>) : inSlices(value as unknown[], 200)) {
      await breathe();
      yield opening + JSON.stringify(page).slice(1, -1);
      opening = ',';
    }
    yield opening === '[' ? '[]' : ']';
  }
  yield '}';
}
