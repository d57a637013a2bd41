import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { SqliteConnection } from '../../src/store/sql/sqlite.js';
import { eventually } from '../loopback/waiting.js';
import { processOn } from '../support/process.js';
import { it } from '../support/site.js';

/** A process on a SQLite file, and another program's view of that. Entry 1 made Mira, and its reply is not yet out. */
async function withMira({ site, onTestFinished }) {
  const path = join(site.folder, 'live.db');
  const process = await processOn(`file:${path}`);
  const made = await process.run('caster create', { name: 'Mira' });
  const outside = new Sqlite(path);
  onTestFinished(() => outside.close());
  const numbers = (table) => outside.prepare(`SELECT number FROM ${table} ORDER BY number`).pluck().all();
  const tables = () => ({ journal: numbers('Journal'), filed: numbers('Entry'), unanswered: numbers('Unanswered') });
  return { ...process, made, path, outside, tables };
}

it('files an entry, deflated, once its own reply is out', async ({ site, onTestFinished }) => {
  const { run, made, outside, tables } = await withMira({ site, onTestFinished });
  await run('roll', { what: 'd6' });
  expect(tables()).toEqual({ journal: [1, 2], filed: [], unanswered: [] });
  made.deliver();
  await eventually(() => tables().filed.length, 20);
  expect(tables()).toEqual({ journal: [2], filed: [1], unanswered: [] });
  expect(outside.prepare('SELECT changes FROM Entry').pluck().get()).toMatch(/^u\S+$/);
});

it('shows filed and unfiled entries in order, even under a lock', async ({ site, onTestFinished }) => {
  const { run, outside, tables } = await withMira({ site, onTestFinished });
  (await run('caster create', { name: 'Tam' })).deliver();
  await eventually(() => tables().filed.length, 20);
  await run('cast', { caster: 'Tam', spell: 'Mage Armor', target: 'Mira', dice: '20 20' });
  outside.exec('BEGIN IMMEDIATE');
  expect((await run('history')).text).toMatch(/Tam casts Mage Armor.*Tam is ready.*Mira is ready/s);
  const own = (await run('history', { caster: 'Tam' })).text;
  expect(own).toMatch(/Tam casts Mage Armor.*Tam is ready/s);
  expect(own).not.toContain('Mira is ready');
  expect(tables()).toEqual({ journal: [1, 3], filed: [2], unanswered: [] });
});

it('finds an unfiled entry in the history of a caster who only had a part in it', async ({ site, onTestFinished }) => {
  const { run, tables } = await withMira({ site, onTestFinished });
  await run('caster create', { name: 'Tam', stats: 'hp 99' });
  await run('cast', { caster: 'Mira', spell: 'Magic Missile', target: 'Tam', dice: '15 15' });
  expect((await run('history', { caster: 'Tam' })).text).toContain('Mira casts Magic Missile');
  expect(tables().journal).toEqual([1, 2, 3]);
});

it('still waits to hear of the replies of entries that an undo has filed', async ({ site, onTestFinished }) => {
  const { run, made, tables } = await withMira({ site, onTestFinished });
  await run('undo');
  expect(tables()).toEqual({ journal: [], filed: [1, 2], unanswered: [1, 2] });
  made.deliver();
  await eventually(() => tables().unanswered.length === 1, 20);
  expect(tables().unanswered).toEqual([2]);
});

it('goes on filing after an older release has taken an entry’s number', async ({ site, onTestFinished }) => {
  const { run, made, outside, tables } = await withMira({ site, onTestFinished });
  const columns = outside.prepare("SELECT name FROM pragma_table_info('Journal')").pluck().all().join();
  outside.exec(`INSERT INTO Entry (${columns}) SELECT ${columns.replace('interactionId', "'older'")} FROM Journal`);
  const rolled = await run('roll', { what: 'd6' });
  for (const answer of [made, rolled]) answer.deliver();
  await eventually(() => !tables().journal.length, 20);
  expect(tables()).toEqual({ journal: [], filed: [1, 2], unanswered: [] });
});

it('says in the log that filing failed, and keeps the entry', async ({ site, onTestFinished }) => {
  const bot = await site.start({ DATABASE_URL: 'file:live.db' });
  const outside = new Sqlite(join(site.folder, 'live.db'));
  onTestFinished(() => outside.close());
  outside.exec("CREATE TRIGGER Broken BEFORE INSERT ON Entry BEGIN SELECT RAISE(FAIL, 'out of order'); END");
  const { ann } = await site.table();
  await bot.prints(/"warn".*out of order.*Could not note that replies had gone out/);
  expect((await ann('/history')).text).toContain('Mira is ready');
});

it.for([{}, { entry: 1 }])(
  'undoes an entry that is not yet filed, given %o',
  async (given, { site, onTestFinished }) => {
    const { run, outside } = await withMira({ site, onTestFinished });
    expect((await run('undo', given)).entry).toBe(2);
    expect(outside.prepare('SELECT count(*) FROM Caster').pluck().get()).toBe(0);
    expect(outside.prepare('SELECT undone FROM Entry ORDER BY number').pluck().all()).toEqual([1, 0]);
  },
);

it.for(['before', 'after'])(
  'acts once on a request that comes again %s filing',
  async (when, { site, onTestFinished }) => {
    const { run, tables } = await withMira({ site, onTestFinished });
    const first = await run('roll', { what: '20d1000' });
    if (when === 'after') {
      first.deliver();
      await eventually(() => tables().filed.length, 20);
    }
    expect(await run('roll', { what: '20d1000' }, first.asked)).toMatchObject({
      entry: 2,
      text: expect.stringContaining(first.text),
    });
    const { journal, filed } = tables();
    expect([...journal, ...filed]).toEqual([1, 2]);
  },
);

it('files what a crash left, as unanswered', async ({ site, onTestFinished }) => {
  const { path, tables } = await withMira({ site, onTestFinished });
  const next = await processOn(`file:${path}`);
  expect(tables()).toEqual({ journal: [], filed: [1], unanswered: [1] });
  expect((await next.run('caster create', { name: 'Mira' })).text).toContain('its reply may have been lost');
});

it('numbers its entries after those that another process has yet to file', async ({ site, onTestFinished }) => {
  const { run, path } = await withMira({ site, onTestFinished });
  const other = await processOn(`file:${path}`);
  const numbers = [];
  for (const [at, act] of [run, other.run, run].entries())
    numbers.push((await act('roll', { what: `d${at + 2}` })).entry);
  expect(numbers).toEqual([2, 3, 4]);
});

it('starts under a lock, answers a look, and files when the lock ends', async ({ site, onTestFinished }) => {
  const { path, outside, tables } = await withMira({ site, onTestFinished });
  outside.exec('BEGIN IMMEDIATE');
  const connection = await SqliteConnection.open(path);
  onTestFinished(() => connection.close());
  expect(await connection.open('terminal', [{ table: 'entry', where: { number: 1 }, limit: 1 }])).toMatchObject({
    lastEntry: 1,
    answers: [[{ command: '/caster create name:Mira', undone: false }]],
  });
  outside.exec('ROLLBACK');
  await eventually(() => tables().filed.length, 100);
});

it.for(['erase-me', 'erase-server'])(
  'leaves nothing of an unfiled entry after %s',
  async (name, { site, onTestFinished }) => {
    const { run, press, path } = await withMira({ site, onTestFinished });
    const isOnDisk = () => [path, `${path}-wal`].some((one) => existsSync(one) && readFileSync(one).includes('Mira'));
    expect(isOnDisk()).toBe(true);
    await press(await run(`privacy ${name}`));
    expect(isOnDisk()).toBe(false);
  },
);
