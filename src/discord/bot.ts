import { Client, Events, GatewayIntentBits, type Interaction, Options, Partials, Status } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { StartupError } from '../runtime/startup-error.js';
import type { Host } from '../table/pipeline/host.js';
import { MetChannels } from './channels.js';
import { DiscordClock } from './clock.js';
import { closedForGood, type Login, prepareLogin } from './login.js';
import { logOutages } from './outages.js';
import { autocomplete, DEADLINE_MS, type Outcome, respond } from './respond.js';

export interface BotOptions extends Login {
  host: Host;
  log: Logger;
  /** How far ahead of this clock an interaction's date is believed. Tests date theirs ahead, so that none is ever late. */
  slackMs?: number;
  /** Told how each interaction ended. */
  observe?(kind: 'command' | 'autocomplete', outcome: Outcome, seconds: number): void;
}

export interface Bot {
  client: Client;
  invite: string;
  /** Settles if Discord ends a connection for a reason that reconnecting cannot mend. */
  refused: Promise<StartupError>;
  isConnected(): boolean;
  /** Takes no more work, finishes what is in flight, and disconnects. */
  stop(): Promise<void>;
}

/** A repeat older than these is still caught, by the history's unique interaction id. */
const REMEMBERED_INTERACTIONS = 5000;

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, host, log, slackMs, observe } = options;
  const { invite, shards, dated } = await prepareLogin(options, host.catalogue, log);
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: shards.ids,
    shardCount: shards.total,
    // Without it, an interaction from a private thread has no channel, and so no parent.
    partials: [Partials.Channel],
    rest: { ...(apiUrl && { api: apiUrl }) },
    allowedMentions: { parse: [] },
    // Each interaction brings its own member and message, so keeping them would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === client.user?.id },
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === client.user?.id },
    }),
  });

  const clock = new DiscordClock(client.rest, dated);
  const desk = { host, log, clock, slackMs, met: new MetChannels(client) };
  const seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  const inFlight = new Set<Promise<unknown>>();
  const handle = async (interaction: Interaction): Promise<void> => {
    const began = performance.now();
    const ended = (kind: 'command' | 'autocomplete', outcome: Outcome) =>
      observe?.(kind, outcome, (performance.now() - began) / 1000);
    if (clock.ageOf(interaction) >= DEADLINE_MS) await clock.ask();
    if (interaction.isAutocomplete()) ended('autocomplete', await autocomplete(desk, interaction));
    else if (interaction.isChatInputCommand() || interaction.isButton() || interaction.isModalSubmit()) {
      ended('command', await respond(desk, interaction));
    }
  };
  const listener = (interaction: Interaction): void => {
    if (seen.has(interaction.id)) return;
    seen.set(interaction.id, true);
    const work = handle(interaction)
      .catch((err) => log.error({ err, interaction: interaction.id }, 'Could not answer an interaction'))
      .finally(() => inFlight.delete(work));
    inFlight.add(work);
  };
  client.on(Events.InteractionCreate, listener);
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));

  logOutages(client, log);
  const refused = new Promise<StartupError>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
  });
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  const loggedIn = client.login(token).then(
    () => ready.then(() => undefined),
    (error) => StartupError.from('Cannot log in to Discord', error),
  );
  const failure = await Promise.race([refused, loggedIn]);
  if (failure) throw failure;
  if (Math.abs(clock.aheadMs) > DEADLINE_MS) {
    log.warn(
      { aheadMs: clock.aheadMs },
      'This machine’s clock is wrong. Play goes on, but history will have its times.',
    );
  }
  return {
    client,
    invite,
    refused,
    isConnected: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    async stop() {
      client.off(Events.InteractionCreate, listener);
      await Promise.all(inFlight);
      await client.destroy();
    },
  };
}
