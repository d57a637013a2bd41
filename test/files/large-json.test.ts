import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonInPieces, readLargeJson } from '../../src/files/large-json.js';

const upload = (text) => ({ name: 'a.json', bytes: Buffer.from(text) });
const objects = fc.dictionary(fc.string({ minLength: 1 }), fc.jsonValue({ maxDepth: 3 }));
const AWKWARD = { name: 'a "quoted", [bracketed] {name} \\', list: [1, [2, { deep: '],' }]] };

it('reads and writes what JSON does, however it is spaced', async () => {
  const property = fc.asyncProperty(objects, fc.constantFrom(0, 2), async (object, indent) => {
    const text = JSON.stringify(object, null, indent);
    expect((await readLargeJson(upload(text), 'no such list')).json).toEqual(JSON.parse(text));
    let written = '';
    for await (const piece of jsonInPieces({ version: 1, ...object })) written += piece;
    expect(written).toBe(JSON.stringify({ version: 1, ...object }));
  });
  await fc.assert(property, { seed: 16, numRuns: 200 });
});

it('cuts long lists between their items, and leaves one to be read in pieces', async () => {
  const items = Array.from({ length: 5000 }, (_, at) => ({ at, ...AWKWARD }));
  const { json, left } = await readLargeJson(
    upload(JSON.stringify({ casters: items, spells: items, last: [] })),
    'spells',
  );
  expect(json).toEqual({ casters: items, spells: [], last: [] });
  expect([...left].length).toBeGreaterThan(1);
  expect([...left].flat()).toEqual(items);
});

it.each([
  ['{"casters": [1, 2', /not valid JSON/],
  ['{"casters": [1,, 2]}', /not valid JSON/],
  [`{"casters": ${'['.repeat(50)}${']'.repeat(50)}}`, /nested more than 40 deep/],
  [`{"casters": [${'0,'.repeat(2_000_000)}0]}`, /more than 2000000 values/],
  [`{"casters": [{"notes": [${'{},'.repeat(50_000)}0]}]}`, /One part of it holds more than 100000 values/],
  [`{"settings": {${'"a": 0,'.repeat(100_000)}"b": 0}}`, /One part of it holds more than 100000 values/],
  [`{${'"a": [],'.repeat(50_001)}"b": 0}`, /One part of it holds more than 100000 values/],
])('refuses a broken or overfull text (%#)', async (text, cause) => {
  await expect(readLargeJson(upload(text), 'spells')).rejects.toThrow(cause);
});

it('reads an object with hundreds of lists', async () => {
  const lists = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`list ${at}`, [at % 7, AWKWARD]]));
  expect((await readLargeJson(upload(JSON.stringify(lists)), 'spells')).json).toEqual(lists);
});
