import { describe, expect } from 'vitest';
import { eventually } from '../loopback/waiting.js';
import { withClient } from '../support/database.js';
import { answerTo } from '../support/game.js';
import { CAST, failResponses, it, STOPPED_CLOCK } from '../support/site.js';

describe.concurrent('when Discord fails', () => {
  it('delivers one reply through a 429, a 500 or a lost response', async ({ site }) => {
    await site.start();
    const { ann, castsPaid } = await site.table();
    for (const fault of [{ status: 429 }, { status: 500 }, { status: 502, applied: true }]) {
      const cast = ann.user.command(CAST);
      const route = new RegExp(cast.payload.token);
      const retried = { route, times: 1 };
      site.discord.faults.push({ route, times: 1, ...fault }, retried);
      expect((await answerTo(cast)).content).toMatch(/^\*\*Mira casts/);
      await eventually(() => !retried.times);
      expect(cast.messages).toHaveLength(1);
    }
    expect(await castsPaid()).toBe(3);
  });

  it('tries again on a new connection if one is cut, and never after a refusal', async ({ site }) => {
    const bot = await site.start();
    const { ann, castsPaid } = await site.table();
    const cut = ann.user.command(CAST);
    site.discord.faults.push({ route: new RegExp(cut.payload.token), times: 1, status: 500, cuts: true });
    expect((await answerTo(cut)).content).toMatch(/^\*\*Mira casts/);

    const refused = ann.user.command(CAST);
    const { tries } = failResponses(site.discord, refused, { status: 400 });
    await bot.prints(/A fault.*Discord did not take a reply/);
    expect(tries()).toBe(1);
    expect(bot.stdout).not.toContain(refused.payload.token);
    expect((await ann(CAST)).text).toMatch(/whose reply never arrived/);
    expect(await castsPaid()).toBe(2);
  });

  it('shows a result that it could not deliver in place of the retry', async ({ site }) => {
    const bot = await site.start();
    const { ann, castsPaid } = await site.table();
    const lost = ann.user.command(CAST);
    failResponses(site.discord, lost, { status: 500 });
    await bot.prints(/Discord did not take a reply/);
    expect((await ann(CAST)).text).toMatch(/^Mira casts.*whose reply never arrived/s);
    expect(await castsPaid()).toBe(1);
    await ann.does(CAST);
    expect(await castsPaid()).toBe(2);
    expect(bot.stdout).not.toContain(lost.payload.token);
    expect(bot.stdout).not.toContain(site.discord.token);
  });

  it.for([
    ['counts it as missed while it hangs', false, 1],
    ['takes that back if it had arrived after all', true, 2],
  ])('with a reply that hangs, %s', async ([, applied, paid], { site }) => {
    await site.start();
    const { ann, castsPaid } = await site.table();
    const missed = () => withClient(site.url, (client) => client.player.count({ where: { missed: { not: null } } }));
    const noted = eventually(missed, 250);
    const after = applied ? noted : new Promise(() => undefined);
    failResponses(site.discord, ann.user.command(CAST), { status: applied ? undefined : 500, after });
    await noted;
    if (applied) await eventually(async () => !(await missed()), 250);
    expect((await ann(CAST)).text.includes('never arrived')).toBe(!applied);
    expect(await castsPaid()).toBe(paid);
  });

  it('resumes a dropped gateway, and starts anew when it cannot', async ({ site }) => {
    const { gateway } = site.discord;
    const bot = await site.start();
    const { ann, castsPaid } = await site.table();
    gateway.drop();
    expect(await ann.does(CAST)).toMatch(/^Mira casts/);
    expect(gateway).toMatchObject({ identifies: 1, resumes: 1 });
    gateway.drop(false);
    await eventually(() => gateway.identifies === 2);
    await bot.prints(/("warn".*Lost the connection to Discord.*\n.*"downMs".*Reconnected to Discord.*\n.*){2}/);
    await ann.does(CAST);
    expect(await castsPaid()).toBe(2);
  });

  it('acts once on an interaction delivered twice, and not at all on one past its deadline', async ({ site }) => {
    const bot = await site.start();
    const { ann, castsPaid } = await site.table();
    const twice = ann.user.command(CAST);
    site.discord.redeliver(twice);
    await answerTo(twice);
    const late = ann.user.command(CAST, 3001);
    await bot.prints(/past its deadline/);
    expect(await castsPaid()).toBe(1);
    expect([twice.messages.length, late.messages.length]).toEqual([1, 0]);
  });
});

it.concurrent('limits a flooding user, and answers the others', async ({ site }) => {
  await site.start({ ...STOPPED_CLOCK, COMMANDS_PER_MINUTE: '20' });
  const { ann, bob, gm } = await site.table();
  const flood = Array.from({ length: 200 }, () => ann(CAST));
  expect(await bob.does('/caster create name:Tam')).toMatch(/^Tam is ready/);
  const limited = (await Promise.all(flood)).filter((reply) => reply.private);
  expect(limited).toHaveLength(200 - 19);
  expect(limited[0].text).toMatch(/^That is more than 20 commands in a minute. Try again in 60 seconds/);
  expect((await gm.state('Mira')).slots[1]).toBe(99 - 19);
});
