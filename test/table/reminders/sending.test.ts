import { beforeEach, describe, expect, it } from 'vitest';
import { posterOf } from '../../../src/discord/posting.js';
import { notePlay, setPresence } from '../../../src/store/retention.js';
import { Store } from '../../../src/store/store.js';
import { Reminders } from '../../../src/table/reminders/sending.js';
import { DAY, HOUR } from '../../../src/text/durations.js';
import { idOf } from '../../loopback/guild.js';
import { ambush } from '../../support/encounter.js';
import { readable, serverAt, useBot } from '../../support/game.js';
import { entriesOf } from '../../support/outside.js';

const bot = useBot();
const [ANN, BOB, GM] = ['ann', 'bob', 'gm'].map((name) => idOf('user', name));
let time = Date.UTC(2030, 0);
let failures = [];
bot.now = () => time;

beforeEach(async () => {
  await bot.store.database.client.reminder.deleteMany();
  bot.discord.posts.length = 0;
  bot.discord.faults.length = 0;
  failures = [];
});

const sender = ({ store = bot.store, post = posterOf(bot.running.client) } = {}) =>
  new Reminders(store, { post, now: bot.now, onError: (error) => failures.push(error) });

/** What the bot posts at its next look, this many seconds later. */
async function after(seconds) {
  time += seconds * 1000;
  await sender().sendDue();
  return bot.discord.posts.splice(0).map(readable);
}

const outbox = () => bot.store.database.client.reminder.count();

/** Mira and Bran are up, with an hour to act. */
async function underWay() {
  const table = await ambush(bot, { start: 'pace:1 hour' });
  await table.gm.does('/encounter next');
  return table;
}

/** A process that claims what is due and is never heard from again, with or without having posted it. */
function crash({ posted }) {
  return new Promise((died) => {
    const post = async (message) => {
      if (posted) await posterOf(bot.running.client)(message);
      died();
      return new Promise(() => undefined);
    };
    sender({ post }).sendDue();
  });
}

describe('N8: reminders', () => {
  it('reminds those still up once, then tells the GM once, whose Skip moves the turn', async () => {
    const { gm, ann, bob, guild } = await underWay();
    expect(await after(HOUR - 2)).toEqual([]);
    await ann.does('/encounter done');
    expect(await after(2)).toMatchObject([
      {
        text: `Reminder: Bran is still up in round 1.\n<@${BOB}>`,
        pings: [BOB],
        channelId: guild.channel('tavern').id,
      },
    ]);
    expect(await after(HOUR - 1)).toEqual([]);
    const [told, ...more] = await after(1);
    expect([told.text, told.pings, more]).toEqual([expect.stringContaining('Still waiting for Bran'), [GM], []]);
    expect(await after(30 * DAY)).toEqual([]);
    await bob.clickRefused(told, 'Skip');
    await gm.click(told, 'Skip');
    await gm.clickRefused(told, 'Skip');
    const [next] = await after(HOUR);
    expect(next.text).toBe(`Reminder: Ogre, Goblin 1 and Goblin 2 are still up in round 1.\n<@${GM}>`);
  });

  it('changes nothing in the game, spends no button, and offers Done', async () => {
    const { ann, bob, guild } = await underWay();
    const sheet = await ann('/caster show');
    const [{ client }, where] = [bot.store.database, { guildId: guild.id }];
    const records = [client.caster, client.encounter, client.place, client.player];
    const game = () => Promise.all([entriesOf(client, where), ...records.map((one) => one.findMany({ where }))]);
    const before = await game();
    const [reminder] = await after(HOUR);
    expect([reminder.pings, await after(HOUR)]).toMatchObject([[ANN, BOB], [{ pings: [GM] }]]);
    expect(await game()).toEqual(before);
    await ann.click(sheet, 'Edit');
    await ann.click(reminder, 'Done');
    expect((await bob.click(reminder, 'Done')).pings).toEqual([GM]);
  });

  it('names, without a ping, one who has turned pings off', async () => {
    const { bob } = await underWay();
    await bob.privately('/encounter pings on:False');
    expect(await after(HOUR)).toMatchObject([{ text: expect.stringMatching(/> bob$/), pings: [ANN] }]);
  });

  it('neither names nor counts anyone hidden', async () => {
    const { gm } = await ambush(bot, { start: 'pace:1 hour' });
    await gm.succeeds('/encounter add name:Lurker stats:hp 9, initiative 17 hidden:True');
    await gm.does('/encounter next');
    expect(await after(HOUR)).toMatchObject([
      { text: `Reminder: Mira and Bran are still up in round 1.\n<@${ANN}> <@${BOB}>` },
    ]);
  });

  it('finds an encounter of another campaign than the main one', async () => {
    const { gm, ann } = await bot.server();
    await gm.at('north').succeeds('/campaign create name:North');
    await ann.at('north').does('/caster create name:Ylva class:wizard level:5');
    await gm.at('north').succeeds('/encounter start pace:1 minute');
    await gm.at('north').does('/encounter next');
    expect(await after(60)).toMatchObject([{ text: expect.stringContaining('Ylva is still up'), pings: [ANN] }]);
  });

  it('starts the wait anew when the turn moves, is taken back, or gets another pace', async () => {
    const { gm } = await underWay();
    await after(HOUR - 1);
    await gm.does('/encounter next');
    expect(await after(HOUR - 1)).toEqual([]);
    await gm.does('/undo');
    expect(await after(HOUR - 1)).toEqual([]);
    expect(await after(1)).toMatchObject([{ pings: [ANN, BOB] }]);
    await gm.succeeds('/encounter set pace:1 minute');
    expect(await after(60)).toMatchObject([{ pings: [ANN, BOB] }]);
  });

  it('comes back with an encounter whose end is undone', async () => {
    const { gm } = await underWay();
    await gm.does('/encounter end');
    await gm.does('/undo');
    expect(await after(HOUR)).toHaveLength(1);
  });

  it('follows a campaign that is restored in another server, and posts there', async () => {
    const { gm } = await underWay();
    const { files } = await gm('/campaign export');
    await gm.does('/encounter end');
    const other = await bot.server();
    await other.gm.privately('/campaign restore file:c.json', { 'c.json': files[0].data });
    expect(await after(HOUR)).toMatchObject([{ channelId: other.guild.channel('tavern').id }]);
  });

  it.for([
    ['back in round 0', ({ gm }) => gm.does('/undo')],
    ['with the pace off', ({ gm }) => gm.succeeds('/encounter set pace:off')],
    ['after the end', ({ gm }) => gm.does('/encounter end')],
    ['in an erased server', async ({ gm }) => gm.click(await gm('/privacy erase-server'), 'Erase')],
    ['in a server that removed the bot', ({ guild }) => setPresence(bot.store, guild.id, false)],
  ])('sends and keeps nothing %s', async ([, change]) => {
    await change(await underWay());
    expect([await after(DAY), await outbox()]).toEqual([[], 0]);
  });
});

describe('sending once', () => {
  it('outlives a restart, and gives the players their whole wait before it tells the GM', async () => {
    await underWay();
    await bot.restart();
    expect(await after(3 * DAY)).toMatchObject([{ pings: [ANN, BOB] }]);
    expect(await after(HOUR - 1)).toEqual([]);
    expect(await after(1)).toMatchObject([{ pings: [GM] }]);
  });

  it('lets a backlog out a few at a time', async () => {
    const { gm, seat } = await bot.server();
    for (const name of ['a', 'b', 'c', 'd', 'e', 'f', 'g']) {
      await seat(name).at(name).does(`/caster create name:Mage ${name} class:wizard`);
      await gm.at(name).succeeds('/encounter start pace:1 hour');
      await gm.at(name).does('/encounter next');
    }
    expect([(await after(DAY)).length, (await after(1)).length, (await after(1)).length]).toEqual([5, 2, 0]);
  });

  it('is posted by one of two processes, even with no help from the nonce', async () => {
    await underWay();
    time += HOUR * 1000;
    const other = await Store.open(bot.database.url, bot.systems);
    const posted = [];
    const post = async (message) => posted.push(message) && 'sent';
    await Promise.all([sender({ post }).sendDue(), sender({ post, store: other }).sendDue()]);
    await other.close();
    expect(posted).toHaveLength(1);
  });

  it.for([false, true])('takes over from a process that died (having posted: %s)', async (posted) => {
    await underWay();
    time += HOUR * 1000;
    await crash({ posted });
    expect(await after(29)).toHaveLength(posted ? 1 : 0);
    expect(await after(1)).toHaveLength(posted ? 0 : 1);
    expect(await after(HOUR)).toMatchObject([{ pings: [GM] }]);
  });

  it('does not post again after a crash that Discord’s memory of the nonce did not outlast', async () => {
    await underWay();
    time += HOUR * 1000;
    await crash({ posted: true });
    bot.discord.nonces.clear();
    expect(await after(DAY)).toHaveLength(1);
    expect(await after(HOUR)).toMatchObject([{ pings: [GM] }]);
  });

  it.for([false, true])('tries again after Discord fails (having posted: %s)', async (applied) => {
    await underWay();
    // discord.js makes four tries of its own.
    bot.discord.faults.push({ route: /POST \/channels/, status: 502, times: 4, applied });
    expect([...(await after(HOUR)), ...(await after(15)), ...(await after(60))]).toHaveLength(1);
    expect(failures).toHaveLength(1);
  });

  it('does not try for ever', async () => {
    await underWay();
    bot.discord.faults.push({ route: /POST \/channels/, status: 502, times: 1000 });
    for (let look = 0; look < 21; look++) await after(DAY);
    expect([failures.length, await outbox()]).toEqual([20, 0]);
  });
});

describe('where the bot may not post', () => {
  /** One character, who is up in this channel. */
  async function alone(channel, server) {
    const { gm, ann, guild } = server ?? (await bot.server());
    await ann.at(channel).does('/caster create name:Mira class:wizard');
    await gm.at(channel).succeeds('/encounter start pace:1 hour');
    await gm.at(channel).succeeds('/encounter next');
    return { gm, ann, guild, id: guild.channel(channel).id };
  }

  it.for([
    ['mill', 50001, 'lacks View Channel in #mill'],
    ['mill', 50013, 'lacks Send Messages in #mill'],
    ['mill/cellar', 50013, 'lacks Send Messages in Threads in #cellar'],
    ['mill/cellar', 160005, 'locked or archived'],
    ['mill/cellar', 50083, 'locked or archived'],
    ['mill', 200000, 'AutoMod'],
  ])('in %s, error %i is told to the GM alone, once, and not tried again', async ([channel, code, words]) => {
    const { gm, ann, id } = await alone(channel);
    bot.discord.barred.set(id, code);
    expect([await after(HOUR), await outbox(), failures]).toEqual([[], 0, []]);
    expect((await ann('/roll what:d6')).whisper).toBeUndefined();
    const reply = await gm('/roll what:d6');
    expect([reply.private, reply.text.includes('reminder')]).toEqual([false, false]);
    expect(reply.whisper.text).toContain(words);
    expect((await gm('/roll what:d6')).whisper).toBeUndefined();
  });

  it('tells of a deleted channel once, even in a reply that only looks', async () => {
    const { gm, guild } = await alone('mill');
    guild.deleteChannel('mill');
    await after(HOUR);
    expect(await gm.privately('/history')).toContain('Its channel is gone');
    expect(await gm.privately('/history')).not.toContain('Its channel is gone');
  });

  it('tells a server that has only the commands to invite the bot', async () => {
    const server = serverAt(bot.discord, 'no bot', bot.discord.commandsOnly('no bot'));
    const { gm, guild } = await alone('mill', server);
    await notePlay(bot.store, guild.id);
    await after(HOUR);
    expect(await gm.privately('/history')).toContain('not a member of this server. Invite the bot');
  });
});
