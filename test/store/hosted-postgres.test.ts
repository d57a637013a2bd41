import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { openForPlay, PATIENT } from '../../src/store/database.js';
import { POSTGRES } from '../support/database.js';
import { lockDatabase } from '../support/outside.js';
import { ask, ownPostgres, pgBouncer } from '../support/postgres.js';
import { CAST, it, STOPPED_CLOCK } from '../support/site.js';

const schemasWithTables = async (url) =>
  (await ask(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'Caster'`)).map(({ schemaname }) => schemaname);

/** Starts the bot, and uses both its own statements and Prisma's. */
async function expectPlayable(site, DATABASE_URL, name) {
  const bot = await site.start({ DATABASE_URL });
  const { ann, castsPaid } = await site.table(name);
  await ann.does(CAST);
  expect(await castsPaid()).toBe(1);
  expect((await ann('/history caster:Mira')).text).toContain('Mira casts');
  expect(await bot.stop()).toBe(0);
  return bot;
}

describe.runIf(POSTGRES).concurrent('PostgreSQL as hosts set it up', () => {
  it('names a private certificate as the cause, and each setting that it advises works', async ({
    site,
    onTestFinished,
  }) => {
    const postgres = await ownPostgres({ tls: true });
    onTestFinished(postgres.remove);
    const { code, stderr } = await site.run({ DATABASE_URL: `${postgres.url}?sslmode=require` });
    expect(code).toBe(1);
    expect(stderr).toMatch(/certificate is not from an authority.*sslrootcert=FILE.*sslmode=no-verify/);
    const trusted = `${postgres.url}?sslmode=require&sslrootcert=${postgres.certificate}`;
    await expectPlayable(site, trusted, 'trusted');
    await expectPlayable(site, `${postgres.url}?sslmode=no-verify`, 'unchecked');

    const doctor = async (DATABASE_URL) => (await site.run({ DATABASE_URL }, ['doctor'])).stdout;
    expect(await doctor(`${postgres.url}?sslmode=require`)).toMatch(/MEND +Database: .*sslrootcert=FILE/);
    expect(await doctor(trusted)).toMatch(/its tables are up to date\nok +Certificate: trusted, until 20/);
    expect(await doctor(`${postgres.url}?sslmode=no-verify`)).toMatch(
      /note +Certificate: encrypted, but nobody checks/,
    );
  });

  it('says so when TLS is asked for and not offered', async ({ site, onTestFinished }) => {
    const postgres = await ownPostgres();
    onTestFinished(postgres.remove);
    expect((await site.run({ DATABASE_URL: `${postgres.url}&sslmode=verify-full` })).stderr).toContain(
      'does not offer TLS',
    );
  });

  it('has the doctor object to commits that are not synced', async ({ site, onTestFinished }) => {
    const postgres = await ownPostgres();
    onTestFinished(postgres.remove);
    const doctor = () => site.run({ DATABASE_URL: postgres.url }, ['doctor']);
    expect((await doctor()).code).toBe(0);
    await ask(postgres.url, 'ALTER ROLE postgres SET synchronous_commit = off');
    expect(await doctor()).toMatchObject({ code: 1, stdout: expect.stringMatching(/MEND +Durability/) });
  });

  it('keeps its tables in the schema that the URL names', async ({ site }) => {
    await expectPlayable(site, `${site.url}?schema=game`);
    expect(await schemasWithTables(site.url)).toEqual(['game']);
  });

  it('works for a role that has only a schema of its own', async ({ site, onTestFinished }) => {
    const postgres = await ownPostgres();
    onTestFinished(postgres.remove);
    await ask(postgres.url, 'CREATE ROLE bot LOGIN; REVOKE ALL ON SCHEMA public FROM PUBLIC');
    const url = postgres.url.replace('postgres@', 'bot@');
    expect((await site.run({ DATABASE_URL: url }, ['doctor'])).stdout).toMatch(/MEND +Database: .*cannot make tables/);
    await ask(postgres.url, 'CREATE SCHEMA bot AUTHORIZATION bot');
    await expectPlayable(site, url);
    expect(await schemasWithTables(postgres.url)).toEqual(['bot']);
  });

  it('finds the tables where release 0.1 put them, though the URL names a schema', async ({ site }) => {
    await expectPlayable(site, site.url, 'old');
    const bot = await expectPlayable(site, `${site.url}?schema=game`, 'new');
    expect(bot.stdout).toContain('It goes on with public');
    await ask(site.url, 'CREATE SCHEMA game');
    expect((await site.run({ DATABASE_URL: `${site.url}?schema=game` })).stderr).toContain(
      'names game, which has none',
    );
    expect(await schemasWithTables(site.url)).toEqual(['public']);
  });

  it('migrates and plays behind PgBouncer in transaction mode, and leaves nothing on its sessions', async ({
    site,
    onTestFinished,
  }) => {
    const postgres = await ownPostgres();
    onTestFinished(postgres.remove);
    const bouncer = await pgBouncer(postgres);
    onTestFinished(bouncer.stop);
    await expectPlayable(site, `${bouncer.url}&schema=game`, 'first');
    expect(await ask(postgres.url, `SELECT objid FROM pg_locks WHERE locktype = 'advisory'`)).toEqual([]);
    for (let session = 0; session < 3; session++) {
      const settings = await ask(
        bouncer.url,
        `SELECT current_schema() AS "schema", current_setting('lock_timeout') AS "wait", current_setting('synchronous_commit') AS "syncs"`,
      );
      expect(settings).toEqual([{ schema: 'public', wait: '0', syncs: 'on' }]);
    }
    await expectPlayable(site, `${bouncer.url}&schema=game`, 'second');
  });

  it('answers other servers while one is locked, however many wait there', async ({ site }) => {
    await site.start(STOPPED_CLOCK);
    const [locked, free] = [await site.table('locked'), await site.table('free')];
    const release = await lockDatabase(site.url, locked.guild.id);
    const waiting = Array.from({ length: 20 }, () => locked.ann.does(CAST));
    await free.ann.does(CAST);
    expect((await free.ann('/help')).text).toContain('/cast');
    await release();
    await Promise.all(waiting);
    expect([await locked.castsPaid(), await free.castsPaid()]).toEqual([20, 1]);
  });

  it('lets long commits wait for a table, and a shorter one pass them meanwhile', async ({ site, onTestFinished }) => {
    const { database, connection } = await openForPlay(site.url);
    onTestFinished(() => connection.close());
    const sweep = (guildId, table, isLong) =>
      connection.commit({ guildId, revision: 0, steps: [], erases: false, isLong, bulk: [{ does: 'remove', table }] });
    let ended = 0;
    const { long } = await database.client.$transaction(async (tx) => {
      await tx.$executeRawUnsafe(`LOCK "${database.schema}"."Line"`);
      const sweeps = Array.from({ length: 12 }, (_, at) => sweep(`long ${at}`, 'line', true).finally(() => ended++));
      const long = Promise.allSettled(sweeps);
      expect(await sweep('short', 'pending', false)).toBe(true);
      // Had it stood in their line, nine of them would have ended first.
      expect(ended).toBeLessThan(9);
      // Longer than all twelve would wait as usual commits.
      await sleep(500);
      return { long };
    }, PATIENT);
    expect((await long).at(-1)).toEqual({ status: 'fulfilled', value: true });
  });

  it('gives up on a server that stays locked, with nothing paid', async ({ site }) => {
    await site.start();
    const { ann, guild, castsPaid } = await site.table();
    const release = await lockDatabase(site.url, guild.id);
    expect((await ann(CAST)).text).toMatch(/cannot reach.*Nothing was changed or paid/);
    await release();
    expect(await castsPaid()).toBe(0);
  });
});
