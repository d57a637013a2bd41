import { expect, it } from 'vitest';
import { GuildCache } from '../../src/store/cache.js';
import { useBot } from '../support/game.js';

const bot = useBot();

it.each([
  ['as it was written', () => undefined],
  ['as it was read from the database', () => bot.restart()],
])('refuses a write to a cached record, at any depth, %s', async (_, meanwhile) => {
  const { ann, guild } = await bot.server();
  const cached = () => bot.store.read(guild.id, (ledger) => ledger.first('caster', { key: 'mira' }));
  expect(await cached()).toBeUndefined();
  await ann.does('/caster create name:Mira system:vicious stats:slots 3/2');
  await meanwhile();
  const caster = await cached();
  expect(await cached()).toBe(caster);
  expect(() => Object.assign(caster, { conDamage: 9 })).toThrow(/read only/);
  expect(() => Object.assign(caster.sheet, { level: 9 })).toThrow(/read only/);
  expect(() => caster.state.slots.push(9)).toThrow(/not extensible/);
  expect(await ann.state()).toMatchObject({ conDamage: 0, slots: [3, 2] });
});

it('does not take the answer about one column for the answer about another', async () => {
  const cache = new GuildCache(0, 0, new Map());
  async function* nothing() {}
  const kept = await cache.keep('caster', { placeId: undefined }, nothing());
  expect(cache.rows('caster', { placeId: undefined })).toBe(kept);
  expect(cache.rows('caster', { key: 'mira' })).toBeUndefined();
});
