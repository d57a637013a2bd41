import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { DICTIONARY } from '../../src/store/dictionary.js';
import {
  bulkPage,
  changesOn,
  entryRow,
  filedChanges,
  packedEntry,
  pagesOf,
  unpackedEntry,
} from '../../src/store/packing.js';

const caster = (id, fields = {}) => ({
  id,
  name: `Näme “${id}” 🧙`,
  revision: 1,
  sheet: { level: 5 },
  conDamage: 0,
  ...fields,
});
const edit = (id) => ({ kind: 'caster', id, before: caster(id), after: caster(id, { revision: 2, conDamage: 3 }) });

it('keeps the dictionary that stored entries were packed with', () => {
  expect(createHash('sha256').update(DICTIONARY).digest('hex')).toBe(
    'bd3bf272f1c5df0108649fc21cfe322cdf031a8666c9f8a9c81436b57b645411',
  );
});

it('gives back records that were made, edited and removed', async () => {
  const changes = [edit('a'), { ...edit('b'), before: null }, { ...edit('c'), after: null }];
  expect((await pagesOf({ changes, casterId: 'a' })).flatMap(changesOn)).toEqual(changes);
});

it('keeps all of a large entry, and usually reads only its first hundred casters and its own', async () => {
  const changes = Array.from({ length: 250 }, (_, at) => edit(`c${at}`));
  const pages = await pagesOf({ changes, casterId: 'c200' });
  expect(pages.flatMap(changesOn)).toEqual(expect.arrayContaining(changes));
  expect((await unpackedEntry({ pages })).changes).toEqual([...changes.slice(0, 100), changes[200]]);
});

it('reads a row as release 0.1 wrote it, and as it is written now', async () => {
  const dice = [
    { sides: 20, face: 7, typed: true },
    { sides: 6, face: 2, typed: false },
  ];
  const entry = { number: 3, story: ['Mira casts'], asides: [], dice, changes: [edit('a')] };
  const old = {
    number: 3,
    story: '["Mira casts"]',
    asides: '[]',
    dice: JSON.stringify(dice),
    changes: JSON.stringify([edit('a')]),
  };
  const now = entryRow(entry, await pagesOf(entry));
  expect(now.dice).toBe('[[20,7,1],[6,2]]');
  const filed = { ...now, changes: filedChanges(now.changes) };
  expect(filed.changes).toMatch(/^u\S+$/);
  for (const row of [old, now, filed]) expect(await unpackedEntry(packedEntry(row))).toEqual(entry);
});

it('keeps a few changes apart from the bulk that follows them', async () => {
  const entry = { story: [], asides: [], dice: [], changes: [edit('a')] };
  const { changes, ...row } = entryRow(entry, await pagesOf(entry, [bulkPage([edit('b')])]));
  const { pages } = packedEntry({ ...row, changes: filedChanges(changes) });
  expect(pages.map(changesOn)).toEqual([[edit('a')], [edit('b')]]);
});
