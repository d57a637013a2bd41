import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { CATALOGUE } from '../../commands/index.js';
import { startBot } from '../../src/discord/bot.js';
import { Store } from '../../src/store/store.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { Host } from '../../src/table/pipeline/host.js';
import { LoopbackDiscord } from '../loopback/discord.js';
import { User } from '../loopback/user.js';
import { eventually, orGiveUp } from '../loopback/waiting.js';
import { scratchDatabase } from './database.js';

/** A small seeded generator of die faces (mulberry32). */
export function seededDie(seed) {
  let state = seed;
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return 1 + Math.floor((((t ^ (t >>> 14)) >>> 0) / 2 ** 32) * sides);
  };
}

/** By interaction. On screen a refusal looks like any private reply, and nothing says that a follow-up is coming. */
const answers = new Map();

class WatchedHost extends Host {
  async run(visit, ...request) {
    return answers.set(visit.id, await super.run(visit, ...request)).get(visit.id);
  }
  async press(visit, ...request) {
    return answers.set(visit.id, await super.press(visit, ...request)).get(visit.id);
  }
}

/** What a bot that was slow, and deferred to the wrong audience, shows until its answer follows. */
const isPlaceholder = ({ deferred, content }) => deferred && /^Answered in (private|the channel)\.$/.test(content);

/**
 * The reply, with `refused`, and the `whisper` that followed it in private. `asked` names it if none comes.
 * Of the built program only the screen is seen, so whether a private reply is a refusal is 'unknown': test its words.
 */
export async function answerTo({ payload, answer, messages }, asked = 'an interaction') {
  await orGiveUp(answer, () => `The bot never answered ${asked}`);
  const told = () => messages.filter((message) => !isPlaceholder(message));
  const reply = readable(await eventually(() => told()[0]));
  const given = answers.get(payload.id);
  answers.delete(payload.id);
  const followUp = given?.whisper && (await eventually(() => told()[1], 2));
  if (followUp) expect(followUp.private).toBe(true);
  const refused = given ? Boolean(given.refused) : reply.private && 'unknown';
  return { ...reply, refused, whisper: followUp && readable(followUp) };
}

/** A reply with `text`, as it reads on screen without its Markdown, and `labels` of its buttons. */
export const readable = (seen) => ({
  ...seen,
  text: seen.content.replace(/\\(.)|\*\*|`|\u200B/g, '$1'),
  labels: seen.buttons.map((button) => button.label),
});

/** The two public replies that stand in for what was asked: a place's hidden magic, and a result that was missed. */
const NOT_DONE = /Nothing is cast or spent yet|Nothing more was done or paid/;

function expectDone(reply, asked) {
  expect([reply.refused, NOT_DONE.test(reply.text)], `${asked} → ${reply.text}`).toEqual([false, false]);
  return reply;
}

function expectRefusal(reply, asked) {
  expect([reply.refused, reply.private], `${asked} → ${reply.text}`).toEqual([true, true]);
  return reply;
}

/** A person in a server: call it with a command, or use its methods. */
export function person(discord, seat) {
  const user = new User(discord, seat);
  const say = async (line, files = {}) => {
    for (const [name, data] of Object.entries(files)) user.files.set(name, Buffer.from(data));
    return answerTo(user.command(line), line);
  };
  const succeeds = async (line, files) => expectDone(await say(line, files), line);
  const press = (reply, label) => {
    expect(reply.labels, reply.text).toContain(label);
    return answerTo(user.press(reply.buttons.find((button) => button.label === label).id), `[${label}]`);
  };
  const exported = async (name) => {
    const reply = await say(`/caster export${name ? ` caster:${name}` : ''}`);
    expect(reply.files, reply.text).toHaveLength(1);
    return JSON.parse(String(reply.files[0].data));
  };
  return Object.assign(say, {
    user,
    /** The same person in another channel, or "channel/thread". */
    at: (channel) => person(discord, { ...seat, channel }),
    withRoles: (...roles) => person(discord, { ...seat, roles }),
    /** Must be done, and answered in public; gives the text. */
    async does(line, files) {
      const reply = await say(line, files);
      expect([reply.private, NOT_DONE.test(reply.text)], `${line} → ${reply.text}`).toEqual([false, false]);
      return reply.text;
    },
    /** Must be done, and answered in private; gives the text. */
    async privately(line, files) {
      const reply = await succeeds(line, files);
      expect(reply.private, `${line} → ${reply.text}`).toBe(true);
      return reply.text;
    },
    /** Must be done, whoever is told; gives the reply. */
    succeeds,
    /** Must be refused; gives the text. */
    refused: async (line, files) => expectRefusal(await say(line, files), line).text,
    /** Presses one of a reply's buttons, which must work; gives the new reply. */
    click: async (reply, label) => expectDone(await press(reply, label), `[${label}]`),
    /** The same, but the press must be refused. */
    clickRefused: async (reply, label) => expectRefusal(await press(reply, label), `[${label}]`),
    /** The same, whatever comes of it. */
    press,
    submit: ({ form }, fields) => answerTo(user.submit(form.id, { ...form.fields, ...fields }), 'a form'),
    /** The values that autocomplete offers. */
    suggest: async (line) => (await answerTo(user.autocomplete(line), line)).choices.map((choice) => choice.value),
    exported,
    state: async (name) => (await exported(name)).state,
  });
}

/** A server with a GM (who has Manage Server) and players, all in #tavern. */
export function serverAt(discord, name, guild = discord.guild(name)) {
  const seat = (who, manager = false) => person(discord, { name: who, guild, channel: 'tavern', manager });
  return { guild, seat, gm: seat('gm', true), ann: seat('ann'), bob: seat('bob'), cat: seat('cat') };
}

/**
 * Runs the whole bot for a test file: real discord.js against the loopback Discord, on a real database.
 * A test fails if it breaks a limit of Discord's or meets an unexpected error.
 */
export function useBot({ commandsPerMinute = 0, systems = SYSTEMS } = {}) {
  const bot = {
    errors: [],
    systems,
    /** Replace it to choose the faces that the bot rolls. */
    die: seededDie(1),
    /** Replace it to choose the time from which reminders fall due. */
    now: Date.now,
    /** A new server. Its players may type `dice`, unless `plain` leaves every setting at its default. */
    async server({ plain = false } = {}) {
      const server = serverAt(bot.discord, `server ${bot.discord.guilds.size}`);
      if (!plain) await server.gm.does('/settings set name:dice value:everyone');
      return server;
    },
    /**
     * Loses all that is in memory. Given other `systems`, it has those from then on, as another release would. Given
     * `defers`, it defers a slow answer until the next restart.
     */
    async restart({ systems = bot.systems, defers = false } = {}) {
      await stop();
      bot.systems = systems;
      await start(defers);
    },
  };
  async function start(defers = false) {
    bot.store = await Store.open(bot.database.url, bot.systems);
    const options = {
      commandsPerMinute,
      random: (sides) => bot.die(sides),
      now: () => bot.now(),
      onError: (error) => bot.errors.push(error),
    };
    const log = pino({ level: 'error' }, { write: (line) => bot.errors.push(line) });
    const { token, apiUrl } = bot.discord;
    const host = new WatchedHost(CATALOGUE, bot.store, options);
    bot.running = await startBot({ token, apiUrl, log, host, slackMs: defers ? 0 : Number.POSITIVE_INFINITY });
  }
  async function stop() {
    await bot.running.stop();
    await bot.store.close();
  }
  beforeAll(async () => {
    bot.discord = await LoopbackDiscord.start();
    bot.database = await scratchDatabase();
    await start();
  });
  afterEach(() => {
    bot.die = seededDie(1);
    expect([...bot.errors.splice(0), ...bot.discord.violations.splice(0)]).toEqual([]);
  });
  afterAll(async () => {
    await stop();
    bot.discord.close();
    await bot.database.remove();
  });
  return bot;
}
