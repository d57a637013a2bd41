import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, vi } from 'vitest';
import { sweep } from '../../src/store/retention.js';
import { eventually } from '../loopback/waiting.js';
import { release } from '../releases/release.js';
import { POSTGRES } from '../support/database.js';
import { lockDatabase } from '../support/outside.js';
import { flakyRelay } from '../support/postgres.js';
import { ANN, processOn } from '../support/process.js';
import { it } from '../support/site.js';

const isOnDisk = (path, text) =>
  [path, `${path}-wal`].some((one) => existsSync(one) && readFileSync(one).includes(text));

async function withMira(url) {
  const process = await processOn(url);
  await process.run('caster create', { name: 'Mira' });
  return process;
}

it('leaves nothing of a user in a file that release 0.1 made', async ({ site }) => {
  const path = join(site.folder, 'old.db');
  copyFileSync(release('0.1').fixture('leyline.db'), path);
  const { store } = await processOn(`file:${path}`);
  const players = await store.database.client.player.findMany();
  for (const { guildId } of players) await store.write(guildId, async (ledger) => ledger.eraseAll());
  expect(players.map(({ userId }) => isOnDisk(path, userId))).toEqual([false, false, false, false]);
});

it('finishes by itself once a backup has stopped reading', async ({ site }) => {
  const path = join(site.folder, 'live.db');
  const { run, press } = await withMira(`file:${path}`);
  const backup = new Sqlite(path).exec('BEGIN; SELECT * FROM Player');
  await press(await run('privacy erase-server'));
  expect(isOnDisk(path, ANN.id)).toBe(true);
  backup.close();
  await eventually(() => !isOnDisk(path, ANN.id), 100);
});

it('finishes by itself once a lock that came in the middle has ended', async ({ site }) => {
  const path = join(site.folder, 'live.db');
  const { run, press } = await withMira(`file:${path}`);
  const other = new Sqlite(path);
  const erasing = press(await run('privacy erase-server'));
  while (!other.prepare('SELECT applying FROM Guild').pluck().get()) await setImmediate();
  other.exec('BEGIN IMMEDIATE');
  await erasing;
  expect(other.prepare('SELECT count(*) FROM Player').pluck().get()).toBe(1);
  other.close();
  await eventually(() => !isOnDisk(path, ANN.id), 100);
});

it.for(['erase-me', 'erase-server'])(
  'keeps no note of the visit in which a user presses %s',
  async (name, { site }) => {
    const { run, press, store } = await withMira(site.url);
    await press(await run(`privacy ${name}`), { isDark: () => true });
    expect(await store.database.client.player.count()).toBe(0);
  },
);

it.runIf(POSTGRES)('does not say that nothing changed when it cannot tell', async ({ site, onTestFinished }) => {
  const relay = await flakyRelay(site.url);
  onTestFinished(relay.close);
  const { run, press } = await withMira(relay.url);
  const question = await run('privacy erase-server');
  relay.cuts.push('after');
  expect((await press(question)).text).toContain('cannot tell whether they were erased');
});

it('does not take an old cache for current when a forgotten server comes back', async ({ site, onTestFinished }) => {
  const [one, other] = [await withMira(site.url), await processOn(site.url)];
  const names = () =>
    one.store.read('terminal', async (ledger) =>
      [...(await ledger.rows('caster', {})).values()].map(({ name }) => name),
    );
  expect(await names()).toEqual(['Mira']);
  vi.setSystemTime(Date.now() + 30 * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
  await other.store.write('terminal', async (ledger) => ledger.eraseServer());
  await other.run('caster create', { name: 'Tam' });
  expect(await names()).toEqual(['Tam']);
});

it.runIf(POSTGRES)('sweeps the other servers though one is locked', async ({ site }) => {
  const { store } = await processOn(site.url);
  const { guild } = store.database.client;
  await guild.createMany({ data: ['a', 'b', 'c'].map((id) => ({ id, revision: 1, leftAt: '2020-01-01' })) });
  const unlock = await lockDatabase(site.url, 'a');
  await expect(sweep(store, () => false)).rejects.toThrow('2 servers were erased, and 1 failed');
  await unlock();
  expect((await guild.findMany()).map(({ id }) => id)).toEqual(['a']);
});
