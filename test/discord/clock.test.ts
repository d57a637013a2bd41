import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { aheadOf } from '../../src/discord/clock.js';
import { answerTo } from '../support/game.js';
import { CAST, it } from '../support/site.js';

const NOON = 'Mon, 01 Mar 2027 12:00:00 GMT';
const HOUR = 3_600_000;

it.for([
  ['a clock within that second as right', [400, 400], 0, 0],
  ['a clock as right when the response is read in the next second', [990, 1020], 0, 0],
  ['a clock as right however slow the response', [-5000, 9000], 0, 0],
  ['a fast clock as the least that it can be', [3400, 3500], 0, 2400],
  ['a slow clock as the least that it can be', [-3500, -3400], 0, -3400],
  ['what it believed, where the date allows that', [3400, 3500], 3000, 3000],
  ['a clock that has been put right', [300, 400], 3000, 400],
])('takes %s', ([, sinceNoon, believed, ahead]) => {
  const [sentAt, readAt] = sinceNoon.map((ms) => Date.parse(NOON) + ms);
  expect(aheadOf({ date: NOON, sentAt, readAt }, believed)).toBe(ahead);
});

it.concurrent('does not take a slow response for a fast clock, and so pays for no late command', async ({ site }) => {
  const bot = await site.start();
  const { ann, castsPaid } = await site.table();
  site.discord.faults.push({ route: /applications/, times: 1, after: sleep(2000) });
  ann.user.command(CAST, 3001);
  await bot.prints(/past its deadline/);
  const { id } = ann.user.command(CAST, 3001).payload;
  expect((await bot.prints(new RegExp(`${id}.*`)))[0]).toContain('past its deadline');
  expect(await castsPaid()).toBe(0);
});

// Each is dated a minute ahead of Discord's clock, so that it is never late by that, and nearly an hour old by the bot's.
describe.concurrent('with a fast clock', () => {
  it('answers, and says so in the log', async ({ site }) => {
    site.discord.behindMs = HOUR;
    const bot = await site.start();
    const { ann } = await site.table();
    expect((await answerTo(ann.user.command(CAST, -60_000))).text).toMatch(/^Mira casts/);
    expect(bot.stdout).toContain('clock is wrong');
  });

  it('answers when it jumps ahead while the bot is idle', async ({ site }) => {
    await site.start();
    const { ann } = await site.table();
    site.discord.behindMs = HOUR;
    expect((await answerTo(ann.user.command(CAST, -60_000))).text).toMatch(/^Mira casts/);
  });
});
