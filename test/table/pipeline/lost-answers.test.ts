import { expect, vi } from 'vitest';
import { lockDatabase } from '../../support/outside.js';
import { processOn } from '../../support/process.js';
import { it } from '../../support/site.js';

const ASKS = 'its reply may have been lost';
const roll = (process, what = 'd6') => process.run('roll', { what });

it('asks about an entry that another process made after this one started, once its reply is late', async ({
  site,
  onTestFinished,
}) => {
  const [old, next] = [await processOn(site.url), await processOn(site.url)];
  await roll(old);
  vi.setSystemTime(Date.now() + 3001);
  onTestFinished(() => vi.useRealTimers());
  expect((await roll(next)).text).toContain(ASKS);
});

it('asks until the question itself has been delivered', async ({ site }) => {
  await roll(await processOn(site.url));
  expect((await roll(await processOn(site.url))).text).toContain(ASKS);
  const third = await processOn(site.url);
  const question = await roll(third);
  expect(question.text).toContain(ASKS);
  question.deliver();
  expect((await roll(third)).text).not.toContain(ASKS);
});

it('asks about each of two commands that were under way', async ({ site }) => {
  const old = await processOn(site.url);
  await Promise.all([roll(old, 'd6'), roll(old, 'd8')]);
  const next = await processOn(site.url);
  const first = await roll(next, 'd6');
  first.deliver();
  expect((await next.press(first)).entry).toBe(3);
  expect([first.text, (await roll(next, 'd8')).text]).toEqual(Array(2).fill(expect.stringContaining(ASKS)));
});

it('asks about a lost reply that a locked database could not note', async ({ site }) => {
  const only = await processOn(site.url);
  const { asked, entry } = await roll(only);
  const release = await lockDatabase(site.url);
  await expect(only.host.undelivered(asked, entry)).rejects.toThrow('unavailable');
  await release();
  expect((await roll(only)).text).toContain(ASKS);
});

it('asks nothing once the player has gone on by a button', async ({ site }) => {
  const old = await processOn(site.url);
  await old.run('caster create', { name: 'Mira' });
  await roll(old);
  const next = await processOn(site.url);
  expect((await next.press(await next.run('odds', { level: 0 }))).entry).toBe(3);
  expect((await roll(next)).text).not.toContain(ASKS);
});
