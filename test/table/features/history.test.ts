import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { channelers } from '../../support/channelers.js';
import { useBot } from '../../support/game.js';

const bot = useBot();
const numbers = ({ text }) => [...text.matchAll(/^#(\d+) ·/gm)].map(([, number]) => Number(number));

it('pages through every entry once, newest first', async () => {
  const { ann } = await channelers(bot);
  for (let n = 0; n < 17; n++) await ann.does('/rest minutes:1');
  let page = await ann('/history');
  const seen = numbers(page);
  while (page.labels.includes('Older')) {
    page = await ann.click(page, 'Older');
    seen.push(...numbers(page));
  }
  expect(seen).toEqual(Array.from({ length: 20 }, (_, n) => 20 - n));
  expect(numbers(await ann.click(page, 'Newest'))[0]).toBe(20);
});

it('follows a caster, through what others did to them too, or a place', async () => {
  const { ann, bob, gm } = await channelers(bot);
  await gm.does('/rest party:True');
  await bob.at('road').does('/cast level:0');
  await ann.does('/caster set stats:spellcraft 15');
  const mira = await ann('/history caster:Mira');
  expect(numbers(mira)).toEqual([6, 4, 2]);
  expect(mira.text).toContain('Now spellcraft +15.\nBefore: spellcraft +14.');
  expect(numbers(await ann('/history place:#road'))).toEqual([5]);
});

it('gives the GM a CSV with every die, the typed ones marked, and no formulas', async () => {
  const { ann, gm } = await bot.server();
  await ann.does('/caster create name:=SUM(A1), "x"');
  bot.die = () => 7;
  await ann.does('/cast level:1 dice:14');
  const rows = parse((await gm('/history csv:True')).files[0].data, { bom: true, columns: true });
  expect(rows.map((row) => row.entry)).toEqual(['1', '2', '3']);
  expect(rows[2]).toMatchObject({
    player: 'ann',
    caster: `'=SUM(A1), "x"`,
    place: '#tavern',
    dice: 'd20=14 d20=7',
    'typed dice': 'd20=14',
  });
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

it('draws the map, with its alt text', async () => {
  const { ann, gm } = await channelers(bot);
  await gm.does('/leyline add name:Serpent rating:2 places:#tavern, Tower');
  await gm.does('/leyline add name:Wyrm rating:1');
  const [picture] = (await ann('/map')).files;
  expect(picture.data.subarray(1, 4).toString()).toBe('PNG');
  for (const fact of ['#tavern', '+3', 'Mira', 'Tower', 'Serpent']) expect(picture.description).toContain(fact);
  await gm.does(`/leyline add name:Long rating:1 places:${Array.from({ length: 70 }, (_, n) => `Stop ${n}`)}`);
  expect((await ann('/map')).text).toMatch(/60 places.*12 more places are left off/s);
});

it('finds a caster’s part in an entry at one place, behind any number at another', async () => {
  const { ann, gm } = await bot.server();
  await ann.does('/caster create name:Tam');
  await gm.does('/rest party:True hours:3');
  await ann.at('mill').does('/cast level:0 dice:15 15');
  for (let rests = 0; rests < 105; rests++) await gm.at('mill').does('/rest party:True hours:1');
  expect(await gm.privately('/history caster:Tam place:tavern')).toContain('hours:3');
});
