import { describe, expect, it } from 'vitest';
import { messageOf } from '../../../src/discord/render.js';
import { notice } from '../../../src/table/pipeline/reply.js';
import { userMention } from '../../../src/text/marks.js';
import { idOf } from '../../loopback/guild.js';
import { eventually } from '../../loopback/waiting.js';
import { ambush } from '../../support/encounter.js';
import { answerTo, useBot } from '../../support/game.js';
import { entriesOf } from '../../support/outside.js';

const bot = useBot();
const [ANN, BOB] = ['ann', 'bob'].map((name) => idOf('user', name));

describe('a reply that calls on players', () => {
  it('ends with their mentions, pings them alone, and keeps neither in the history', async () => {
    const { gm } = await ambush(bot);
    const reply = await gm('/encounter next');
    expect(reply.content.split('\n').at(-1)).toBe(`<@${ANN}> <@${BOB}>`);
    expect(reply.pings).toEqual([ANN, BOB]);
    const stories = (await entriesOf(bot.store.database.client)).map(({ story }) => story);
    expect(stories.at(-1)).toContain('Round 1');
    expect(JSON.stringify(stories)).not.toContain(ANN);
  });

  it('names in plain text one who has turned pings off, until they turn them on', async () => {
    const { gm, ann } = await ambush(bot);
    expect(await ann.privately('/encounter pings')).toContain('Your pings are on');
    expect(await ann.privately('/encounter pings on:False')).toContain('Your pings are off');
    const reply = await gm('/encounter next');
    expect([reply.content.split('\n').at(-1), reply.pings]).toEqual([`<@${BOB}> ann`, [BOB]]);
    await ann.privately('/encounter pings on:True');
    await gm.does('/undo');
    expect((await gm('/encounter next')).pings).toEqual([ANN, BOB]);
  });

  it('is a new message after a defer, since an edit would ping nobody', async ({ onTestFinished }) => {
    const { gm, guild } = await ambush(bot);
    await bot.restart({ defers: true });
    onTestFinished(() => bot.restart());
    const deferral = { route: /POST \/interactions/, times: 1 };
    bot.discord.faults.push(deferral);
    const busy = bot.store.read(guild.id, () => eventually(() => deferral.times === 0));
    const exchange = gm.user.command('/encounter next');
    await busy;
    expect(await answerTo(exchange)).toMatchObject({ deferred: true, private: false, pings: [ANN, BOB] });
  });

  it.for([
    [Array.from({ length: 80 }, () => 'a line of a long board, and some more')],
    [['*'.repeat(3000), '*'.repeat(140), '*'.repeat(140)]],
  ])('keeps all its mentions when it is too long for a message (%#)', ([lines]) => {
    const userIds = Array.from({ length: 40 }, (_, at) => idOf('user', String(at)));
    const ping = { line: userIds.map(userMention).join(' '), userIds };
    const { content, allowedMentions } = messageOf({ ...notice(...lines), private: false, ping });
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content.split('\n').at(-1)).toBe(userIds.map((id) => `<@${id}>`).join(' '));
    expect(allowedMentions).toEqual({ parse: [], users: userIds });
  });
});
