import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { CATALOGUE } from '../commands/index.js';
import { type Bot, startBot } from './discord/bot.js';
import { posterOf } from './discord/posting.js';
import { watchPresence } from './discord/presence.js';
import { rehearse } from './rehearsal.js';
import type { Config } from './runtime/config.js';
import { createLog } from './runtime/log.js';
import { Store } from './store/store.js';
import { SYSTEMS } from './systems/index.js';
import { Host } from './table/pipeline/host.js';
import { Reminders } from './table/reminders/sending.js';

async function start(config: Config, token: string, log: Logger): Promise<{ bot: Bot; store: Store }> {
  const store = await Store.open(config.databaseUrl, SYSTEMS, (err) =>
    log.warn({ err }, 'Could not note that replies had gone out'),
  );
  if (store.database.warning) log.warn(store.database.warning);
  await rehearse(CATALOGUE, SYSTEMS, store, (err) => log.error({ err }, 'A trial game at start failed'));
  const monitor = config.monitor && new (await import('./monitor.js')).Monitor();
  const host = new Host(CATALOGUE, store, {
    commandsPerMinute: config.commandsPerMinute,
    onError(err, visit) {
      monitor?.errors.inc();
      log.error({ err, interaction: visit.id, guild: visit.guildId }, 'A request failed');
    },
  });
  let bot: Bot | undefined;
  if (config.monitor) {
    const check = async () => ({ discord: bot?.isConnected() ?? false, database: await host.canRecord() });
    log.info({ port: await monitor?.listen(config.monitor, check) }, 'Serving /health and /metrics');
  }
  bot = await startBot({
    token,
    apiUrl: config.apiUrl,
    shards: config.shards,
    host,
    log,
    observe: (kind, outcome, seconds) => monitor?.interactions.observe({ kind, outcome }, seconds),
  });
  return { bot, store };
}

/** Runs the bot until the process is told to stop, or Discord turns it away. */
export async function serve(config: Config, token: string): Promise<void> {
  // Where memory is plentiful, V8 would let garbage grow to several times what is live.
  setFlagsFromString('--heap-growing-percent=110');
  const log = createLog([token]);
  const stopped = new Promise<undefined>((resolve) => {
    // A signal often comes twice, from the terminal and again from npm.
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  // Nothing is in flight before the bot is ready, and an unfinished migration is undone.
  const running = await Promise.race([start(config, token, log), stopped]);
  if (!running) return;
  const { bot, store } = running;
  const stopWatching = watchPresence(bot.client, store, log);
  const stopReminding = new Reminders(store, {
    post: posterOf(bot.client),
    onError: (err) => log.warn({ err }, 'Could not send a reminder'),
  }).start(bot.isConnected);
  log.info(`Leyline is ready. Invite it with ${bot.invite}`);

  const refusal = await Promise.race([bot.refused, stopped]);
  log.info('Finishing the work in flight');
  await stopReminding();
  await bot.stop();
  await stopWatching();
  await store.close();
  if (refusal) throw refusal;
}
