import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  GatewayCloseCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { allShards, type Shards } from '../runtime/config.js';
import { StartupError } from '../runtime/startup-error.js';
import type { Catalogue } from '../table/pipeline/command.js';
import { inviteLink, register } from './registration.js';
import { type Dated, getDated, isBadToken, restClient } from './rest.js';

export interface Login {
  token: string;
  apiUrl: string | undefined;
  shards?: Shards;
}

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the developer portal, and copy it again.';

const ADVICE: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused this shard. Check SHARD_IDS and SHARD_TOTAL.',
  [GatewayCloseCodes.ShardingRequired]: 'Discord wants more shards. Raise SHARD_TOTAL if it is set, and start again.',
};

export const closedForGood = (code: number): StartupError =>
  new StartupError(ADVICE[code] ?? `Discord refused the connection (${GatewayCloseCodes[code]}). Upgrade Leyline.`);

/**
 * Discord resets the token of a bot that uses up its day's logins, as one in a crash loop would. Once half are gone,
 * the rest are spread over the time left. Discord does the counting, so this holds across restarts and processes.
 */
function loginDelayMs({ total, remaining, reset_after }: APIGatewaySessionStartLimit, logins: number): number {
  return remaining > total / 2 ? 0 : Math.ceil(reset_after * Math.min(1, (2 * logins) / remaining));
}

/** All that comes before the gateway: the token is tried, the commands are registered, and the shards are chosen. */
export async function prepareLogin(
  login: Login,
  catalogue: Catalogue,
  log: Logger,
): Promise<{ invite: string; shards: Shards; dated: Dated }> {
  const rest = restClient(login.token, login.apiUrl);
  try {
    const { id } = (await rest.get(Routes.currentApplication())) as APIApplication;
    const { body, dated } = await getDated(rest, Routes.gatewayBot());
    const gateway = body as APIGatewayBotInfo;
    const shards = login.shards ?? allShards(gateway.shards);
    // One process speaks for all, so that two versions do not take turns during an upgrade.
    if (shards.ids.includes(0) && (await register(rest, id, catalogue))) {
      log.info('Registered the commands with Discord');
    }
    const waitMs = loginDelayMs(gateway.session_start_limit, shards.total);
    if (waitMs) {
      log.warn(
        { waitMs },
        'Over half of today’s logins to Discord are spent, so this one waits. Is the bot restarting?',
      );
      await sleep(waitMs);
    }
    return { invite: inviteLink(id), shards, dated };
  } catch (error) {
    if (isBadToken(error)) throw new StartupError(BAD_TOKEN);
    throw StartupError.from('Cannot reach Discord', error);
  }
}
