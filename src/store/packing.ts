import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { RolledDie } from '../dice/dice.js';
import { isSame } from '../engine/world/plain-data.js';
import type { Change } from '../engine/world/records.js';
import { inSlices, mapInSlices } from '../runtime/breathing.js';
import { DICTIONARY } from './dictionary.js';
import type { Entry } from './records.js';
import type { Row } from './rows.js';

// How an entry is stored. Its `changes` are pages with spaces between: each a letter, and a list of changes as JSON,
// deflated and in base64. An edit has `changed`, the fields that differ, in place of `after`.
// Its `dice` are [sides, face], with a 1 after those that were typed.
// Release 0.1 stored both as plain JSON, which reads as one page. A short entry's changes are so too, until it is filed.

export const CHANGES_A_PAGE = 100;
/** In characters. Entries are filed many at a time, so a longer page is deflated at once. */
const SHORT_PAGE = 10_000;

/** A page that every reader needs, and one of the many casters or spells that only an undo or an erasure does. */
const [USUAL, BULK] = ['u', 'b'];

export type Page = string;

type StoredChange = Change | (Omit<Change, 'after'> & { changed: object });

function stored(change: Change): StoredChange {
  const { kind, id, before, after } = change;
  if (!before || !after) return change;
  const changed: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(after))
    if (!isSame(Reflect.get(before, field), value)) changed[field] = value;
  return { kind, id, before, changed };
}

function unstored(change: StoredChange): Change {
  if (!('changed' in change)) return change;
  const { kind, id, before, changed } = change;
  return { kind, id, before, after: { ...before, ...changed } } as Change;
}

const textOf = (changes: readonly Change[]): string => JSON.stringify(changes.map(stored));

const deflated = (letter: string, text: string): Page =>
  letter +
  deflateRawSync(text, {
    dictionary: DICTIONARY,
    // Setting zlib up is most of the work for a few records, and less for a small window.
    windowBits: 12,
    memLevel: text.length > SHORT_PAGE ? 5 : 1,
    chunkSize: 1024,
  }).toString('base64');

const pageOf = (letter: string, changes: readonly Change[]): Page => deflated(letter, textOf(changes));

/** An entry's `changes` as they are kept for good. */
export const filedChanges = (changes: string): string =>
  changes.startsWith('[{') ? deflated(USUAL, changes) : changes;

export const bulkPage = (changes: readonly Change[]): Page => pageOf(BULK, changes);

export const textOfPage = (page: Page): string =>
  page.startsWith('[')
    ? page
    : inflateRawSync(Buffer.from(page.slice(1), 'base64'), { dictionary: DICTIONARY }).toString();

export const changesOn = (page: Page): Change[] => JSON.parse(textOfPage(page)).map(unstored);

/** The same page, with other changes on it. */
export const repacked = (page: Page, changes: readonly Change[]): Page =>
  pageOf(page.startsWith(BULK) ? BULK : USUAL, changes);

/** `bulk` is the pages of changes that were never on the shelves. */
export async function pagesOf(
  { changes, casterId }: Pick<Entry, 'changes' | 'casterId'>,
  bulk: readonly Page[] = [],
): Promise<Page[]> {
  if (changes.length <= CHANGES_A_PAGE) {
    const text = textOf(changes);
    if (text.length <= SHORT_PAGE && !bulk.length) return [text];
    return changes.length ? [deflated(USUAL, text), ...bulk] : [...bulk];
  }
  const casters = changes.filter(({ kind }) => kind === 'caster');
  const first = new Set([...casters.slice(0, CHANGES_A_PAGE), ...casters.filter(({ id }) => id === casterId)]);
  const isBulk = (change: Change): boolean =>
    change.kind === 'spell' || (change.kind === 'caster' && !first.has(change));
  const paged = (letter: string, some: Change[]) =>
    mapInSlices(inSlices(some, CHANGES_A_PAGE), (page) => pageOf(letter, page));
  return [
    ...(await paged(
      USUAL,
      changes.filter((change) => !isBulk(change)),
    )),
    ...(await paged(BULK, changes.filter(isBulk))),
    ...bulk,
  ];
}

/** An entry whose changes are still packed. */
export interface PackedEntry extends Omit<Entry, 'changes'> {
  pages: Page[];
}

type StoredDie = RolledDie | [sides: number, face: number, typed?: 1];

export function entryRow(entry: Omit<Entry, 'changes'>, pages: readonly Page[]): Row {
  const { number, campaignId, interactionId, at, playerId, casterId, placeId, channelId, gateId } = entry;
  const { command, audience, undoes, undone, story, asides, dice } = entry;
  return {
    number,
    campaignId,
    interactionId,
    at,
    playerId,
    casterId,
    placeId,
    channelId,
    gateId,
    command,
    audience,
    undoes,
    undone,
    story: JSON.stringify(story),
    asides: JSON.stringify(asides),
    dice: JSON.stringify(dice.map(({ sides, face, typed }): StoredDie => (typed ? [sides, face, 1] : [sides, face]))),
    changes: pages.join(' ') || '[]',
  } satisfies Record<keyof Entry, unknown>;
}

export function packedEntry({ guildId, story, asides, dice, changes, ...columns }: Row): PackedEntry {
  const text = changes as string;
  return {
    ...(columns as Omit<PackedEntry, 'story' | 'asides' | 'dice' | 'pages'>),
    story: JSON.parse(story as string),
    asides: JSON.parse(asides as string),
    dice: JSON.parse(dice as string).map((die: StoredDie) =>
      Array.isArray(die) ? { sides: die[0], face: die[1], typed: die[2] === 1 } : die,
    ),
    pages: text.startsWith('[') ? [text] : text.split(' '),
  };
}

/** Without its bulk. */
export async function unpackedEntry({ pages, ...entry }: PackedEntry): Promise<Entry> {
  const wanted = pages.filter((page) => !page.startsWith(BULK));
  return { ...entry, changes: (await mapInSlices(wanted, changesOn)).flat() };
}
