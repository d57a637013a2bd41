import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect } from 'vitest';
import { POSTGRES, withClient } from '../support/database.js';
import { contentsOf } from '../support/outside.js';
import { processOn } from '../support/process.js';
import { CAST, it } from '../support/site.js';

const LIVE = { DATABASE_URL: 'file:live.db' };

/** Leaves something in every table. */
async function playEverything(site) {
  const table = await site.table();
  const { gm, ann, bob } = table;
  await gm.does('/setnode rating:2');
  await gm.does('/leyline add name:Silver rating:1');
  await bob.does('/caster create name:Täm 🔥 class:wizard level:5');
  await bob.does('/spell add name:Sunder level:2');
  await ann.does(CAST);
  await gm.does('/rest party:true');
  await bob.does('/channel spell:Fireball level:3 dice:15');
  await gm.succeeds('/effect add name:shaken on:Mira');
  await gm.succeeds('/encounter start pace:24 hours');
  await gm.succeeds('/encounter next');
  expect((await ann('/privacy erase-me')).labels).not.toEqual([]);
  const source = { id: 's', revision: 1, campaignId: 'other', name: 'Opal', key: 'opal', kind: 'relic', hidden: true };
  const data = { ...source, guildId: table.guild.id, energy: 5, spent: 0, recharge: 0 };
  await withClient(`file:${join(site.folder, 'live.db')}`, (client) => client.source.create({ data }));
  return table;
}

describe.concurrent('leyline backup', () => {
  it.skipIf(POSTGRES)('copies a database whole, and never over a file', async ({ site }) => {
    await site.start(LIVE);
    await playEverything(site);
    expect(await site.run(LIVE, ['backup', 'copy.db'])).toMatchObject({ code: 0, stderr: '' });
    const [live, copy] = ['live.db', 'copy.db'].map((name) => join(site.folder, name));
    const bytes = readFileSync(copy);
    expect(await site.run(LIVE, ['backup', 'copy.db'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/exists already/),
    });
    expect(readFileSync(copy).equals(bytes)).toBe(true);
    expect(await contentsOf(`file:${copy}`)).toEqual(await contentsOf(`file:${live}`));
  });

  it.skipIf(POSTGRES)('makes a copy amid writes that the bot can run on', async ({ site }) => {
    const bot = await site.start(LIVE);
    const { ann, castsPaid } = await site.table();
    await ann.does(CAST);
    const backup = site.launch(LIVE, ['backup', 'copy.db']);
    for (let casts = 1; backup.child.exitCode === null; casts++) await ann.does(casts % 90 ? CAST : '/rest');
    expect(await backup.exit).toBe(0);
    await bot.stop();
    await site.start({ DATABASE_URL: 'file:copy.db' });
    const { entry } = await contentsOf(`file:${join(site.folder, 'copy.db')}`);
    const commands = entry.sort((a, b) => b.number - a.number).map(({ command }) => command);
    expect(entry[0].number).toBe(entry.length);
    expect(await castsPaid()).toBe(commands.findIndex((command) => !command.startsWith('/cast ')));
  });

  it('refuses a database that is missing, or is not SQLite', async ({ site }) => {
    const refusal = POSTGRES ? /use pg_dump\.\n$/ : /^Cannot back up .*\n$/;
    expect(await site.run({}, ['backup', 'copy.db'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(refusal),
    });
    expect(existsSync(join(site.folder, 'copy.db'))).toBe(false);
  });
});

describe.concurrent('leyline move', () => {
  it.runIf(POSTGRES)('carries every row to an empty PostgreSQL, where play goes on', async ({ site }) => {
    const bot = await site.start(LIVE);
    const { bob, gm, guild } = await playEverything(site);
    await gm.does('/system add example:toll');
    const offer = await bob('/contain dice:15');
    await bot.stop();
    const live = `file:${join(site.folder, 'live.db')}`;
    await withClient(live, (client) =>
      client.unanswered.create({ data: { guildId: guild.id, playerId: 'gone', number: 1 } }),
    );
    const manyPages = Array.from({ length: 2500 }, (_, number) => ({ guildId: guild.id, casterId: 'gone', number }));
    await withClient(live, (client) => client.part.createMany({ data: manyPages }));
    const before = await contentsOf(live);
    expect(Object.keys(before).filter((table) => !before[table].length)).toEqual([]);

    expect(await site.run({}, ['move', 'live.db'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/servers: 1, casters: 2/),
    });
    expect(await site.run({}, ['move', 'live.db'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/is not empty/),
    });
    expect(await contentsOf(site.url)).toEqual(before);
    await site.start();
    expect(await bob.click(offer, 'Contain')).toMatchObject({
      private: false,
      text: expect.stringMatching(/Fireball/),
    });
  });

  it.runIf(POSTGRES).sequential('carries an entry that could not be filed first', async ({ site, onTestFinished }) => {
    const path = join(site.folder, 'live.db');
    await (await processOn(`file:${path}`)).run('caster create', { name: 'Mira' });
    const outside = new Sqlite(path).exec('BEGIN IMMEDIATE');
    onTestFinished(() => outside.close());
    expect(await site.run({}, ['move', 'live.db'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/casters: 1, history entries: 1\)/),
    });
    expect(outside.prepare('SELECT count(*) FROM Journal').pluck().get()).toBe(1);
    expect((await (await processOn(site.url)).run('history')).text).toContain('Mira is ready');
  });

  it('refuses a missing file, or a target that is not PostgreSQL', async ({ site }) => {
    const refusal = POSTGRES ? 'There is no file live.db.' : 'Set DATABASE_URL to the PostgreSQL database to fill.';
    expect(await site.run({}, ['move', 'live.db'])).toMatchObject({ code: 1, stderr: `${refusal}\n` });
  });
});
