import { execFileSync } from 'node:child_process';
import { describe, expect } from 'vitest';
import { Store } from '../../src/store/store.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { eventually } from '../loopback/waiting.js';
import { POSTGRES, withClient } from '../support/database.js';
import { lockDatabase } from '../support/outside.js';
import { flakyRelay, ownPostgres } from '../support/postgres.js';
import { CAST, it, STOPPED_CLOCK } from '../support/site.js';

/** The text of the private apology that a cast gets. */
async function apologyFor(player) {
  const reply = await player(CAST);
  expect(reply.private, reply.text).toBe(true);
  return reply.text;
}

describe.concurrent('when the database fails', () => {
  it('waits out a lock, in order', async ({ site }) => {
    await site.start(STOPPED_CLOCK);
    const { ann, castsPaid } = await site.table();
    const release = await lockDatabase(site.url);
    const deferred = { route: /callback$/, times: 2 };
    site.discord.faults.push(deferred);
    const replies = [ann(CAST), ann(CAST)];
    await eventually(() => !deferred.times);
    await release();
    expect(await Promise.all(replies)).toMatchObject([
      { deferred: true, text: expect.stringContaining('Slots: 98/99') },
      { deferred: true, text: expect.stringContaining('Slots: 97/99') },
    ]);
    expect(await castsPaid()).toBe(2);
  });

  it.skipIf(POSTGRES)('says that nothing was paid when SQLite stays locked', async ({ site }) => {
    await site.start();
    const { ann, castsPaid } = await site.table();
    const release = await lockDatabase(site.url);
    expect(await apologyFor(ann)).toMatch(/cannot reach.*Nothing was changed or paid/);
    await release();
    await ann.does(CAST);
    expect(await castsPaid()).toBe(1);
  });

  it('fails a whole queue behind a lock at once, without a try for each', async ({ site }) => {
    const store = await Store.open(site.url, SYSTEMS);
    const note = (ledger) => ledger.setPresence({ leftAt: null, playedAt: '2026-01-01' });
    await store.write('a', async (ledger) => note(ledger));
    const release = await lockDatabase(site.url);
    const run = new Set();
    const queue = Array.from({ length: 50 }, (_, at) =>
      store.write('a', async (ledger) => run.add(at) && note(ledger)),
    );
    const results = await Promise.allSettled(queue);
    await release();
    await store.close();
    expect(new Set(results.map(({ reason }) => reason?.name))).toEqual(new Set(['Unavailable']));
    expect([run.has(0), run.has(49)]).toEqual([true, false]);
  });

  it.skipIf(POSTGRES || process.platform !== 'linux')('loses nothing while the disk is full', async ({ site }) => {
    const bot = await site.start();
    const tables = await Promise.all(['a', 'b', 'c'].map((name) => site.table(name)));
    const limitFiles = (size) => execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${size}:`]);
    limitFiles(0);
    for (const text of await Promise.all(tables.map(({ ann }) => apologyFor(ann)))) {
      expect(text).toContain('Nothing was changed or paid');
    }
    expect(await tables[0].castsPaid()).toBe(0);
    expect((await tables[0].ann('/history')).text).toContain('Mira is ready');
    limitFiles('unlimited');
    for (const { ann, castsPaid } of tables) {
      await ann.does(CAST);
      expect(await castsPaid()).toBe(1);
    }
  });

  it.runIf(POSTGRES)('rides out a crash of PostgreSQL, short or long', async ({ site, onTestFinished }) => {
    const postgres = await ownPostgres();
    onTestFinished(postgres.remove);
    const patient = await site.start({ ...STOPPED_CLOCK, DATABASE_URL: postgres.url });
    const { ann, castsPaid } = await site.table();
    await ann.does(CAST);
    await postgres.crash();
    const waiting = ann.does(CAST);
    await postgres.start();
    expect(await waiting).toMatch(/^Mira casts/);

    await patient.stop();
    await site.start({ DATABASE_URL: postgres.url });
    await postgres.crash();
    expect(await apologyFor(ann)).toMatch(/cannot reach.*Nothing was changed or paid/);
    await postgres.start();
    expect(await castsPaid()).toBe(2);
  });

  it.runIf(POSTGRES)('finds out whether a commit landed when its answer is lost', async ({ site, onTestFinished }) => {
    const relay = await flakyRelay(site.url);
    onTestFinished(relay.close);
    await site.start({ DATABASE_URL: relay.url });
    const { ann, castsPaid } = await site.table();
    relay.cuts.push('before', 'after');
    expect(await apologyFor(ann)).toContain('Nothing was changed or paid');
    expect(await castsPaid()).toBe(0);
    expect(await ann.does(CAST)).toMatch(/^Mira casts/);
    expect(await castsPaid()).toBe(1);
    expect(relay.cuts).toEqual([]);
  });

  it.runIf(POSTGRES)('frees a server whose connection went silent in a commit', async ({ site, onTestFinished }) => {
    const relay = await flakyRelay(site.url);
    onTestFinished(relay.close);
    await site.start({ ...STOPPED_CLOCK, DATABASE_URL: relay.url });
    const { ann, castsPaid } = await site.table();
    relay.cuts.push('silently');
    expect(await apologyFor(ann)).toContain('Nothing was changed or paid');
    await ann.does(CAST);
    expect(await castsPaid()).toBe(1);
  });

  it('logs and answers an unexpected error, and serves the other servers', async ({ site }) => {
    const first = await site.start();
    const [broken, sound] = [await site.table('broken'), await site.table('sound')];
    await first.stop();
    const where = { guildId: broken.guild.id };
    await withClient(site.url, (client) => client.caster.updateMany({ where, data: { sheet: '{' } }));
    const bot = await site.start();
    const [apology, cast] = await Promise.all([apologyFor(broken.ann), sound.ann.does(CAST)]);
    expect(apology).toMatch(/^Something went wrong on the bot’s side. Nothing was changed or paid/);
    expect(cast).toMatch(/^Mira casts/);
    const [line] = await bot.prints(/.*A request failed.*\n/);
    expect(JSON.parse(line)).toMatchObject({ level: 'error', guild: broken.guild.id, err: { type: 'SyntaxError' } });
    expect(await broken.bob.does('/caster create name:Tam')).toMatch(/^Tam is ready/);
  });

  it.runIf(POSTGRES)('answers a reader while another server’s commit fails', async ({ site, onTestFinished }) => {
    const relay = await flakyRelay(site.url);
    onTestFinished(relay.close);
    const store = await Store.open(relay.url, SYSTEMS);
    relay.cuts.push('before');
    const results = await Promise.allSettled([
      store.write('a', async (ledger) => ledger.setPresence({ leftAt: '2026-01-01', playedAt: null })),
      store.read('b', (ledger) => ledger.count('caster')),
    ]);
    await store.close();
    expect(results).toMatchObject([{ status: 'rejected' }, { value: 0 }]);
  });

  it('fails a job that swallows a failed query, and keeps those beside it', async ({ site }) => {
    const store = await Store.open(site.url, SYSTEMS);
    await store.database.client.$executeRaw`DROP TABLE "Line"`;
    const job = (swallows) => async (ledger) => {
      if (swallows) await ledger.rows('line', {}).catch(() => undefined);
      await ledger.rows('place', {});
      ledger.write('pending', 'p', { id: 'p', revision: 0, playerId: 'ann', press: {} });
    };
    const results = await Promise.allSettled(['a', 'b', 'c'].map((guild) => store.write(guild, job(guild === 'b'))));
    const kept = await store.database.client.pending.findMany({ orderBy: { guildId: 'asc' } });
    await store.close();
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(kept.map(({ guildId }) => guildId)).toEqual(['a', 'c']);
  });
});
