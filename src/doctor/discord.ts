import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  OAuth2Scopes,
  Routes,
} from 'discord.js';
import { aheadOf } from '../discord/clock.js';
import { inviteLink } from '../discord/registration.js';
import { type Dated, getDated, isBadToken, restClient } from '../discord/rest.js';
import type { Config } from '../runtime/config.js';
import { oneLine } from '../runtime/startup-error.js';
import { type Finding, fault, fine, note } from './finding.js';

const PORTAL = 'https://discord.com/developers/applications';
const PATIENCE_MS = 10_000;
const CLOCK_MARGIN_MS = 1000;

const pageOf = ({ id }: APIApplication, page: string): string => `${PORTAL}/${id}/${page}`;

function endpoint(application: APIApplication): Finding {
  if (!application.interactions_endpoint_url) return fine('Interactions URL', 'not set, so commands come to the bot');
  return fault(
    'Interactions URL',
    'one is set, so Discord sends every command there and none to the bot',
    `Empty “Interactions Endpoint URL” at ${pageOf(application, 'information')}`,
  );
}

function install(application: APIApplication): Finding {
  const { id, integration_types_config: types, install_params: params, bot_require_code_grant } = application;
  const [topic, page] = ['Install', pageOf(application, 'installation')];
  const forServers = types?.[ApplicationIntegrationType.GuildInstall];
  if (types && !forServers) return fault(topic, 'servers cannot add this app', `Tick “Guild Install” at ${page}`);
  if (bot_require_code_grant) {
    return fault(
      topic,
      'invite links will fail',
      `Turn off “Requires OAuth2 Code Grant” at ${pageOf(application, 'bot')}`,
    );
  }
  const scopes = (forServers?.oauth2_install_params ?? params)?.scopes;
  if (!scopes || scopes.includes(OAuth2Scopes.Bot)) return fine(topic, `invite it with ${inviteLink(id)}`);
  return note(
    topic,
    `Discord’s own Add App link has the scopes ${scopes.join(', ')} and not bot, so a server that uses it gets no reminders`,
    `Add the scope bot under “Guild Install” at ${page}, or invite it with ${inviteLink(id)}`,
  );
}

function privacy(application: APIApplication): Finding {
  if (application.privacy_policy_url) return fine('Privacy policy', 'linked');
  return note(
    'Privacy policy',
    'none is linked, and Discord asks every app for one',
    `Publish docs/privacy.md with your name and contact, and give its address at ${pageOf(application, 'information')}`,
  );
}

function logins({ shards, session_start_limit: { remaining, total } }: APIGatewayBotInfo): Finding {
  const found = `${remaining} of ${total} left today; shards asked for: ${shards}`;
  return remaining > total / 2
    ? fine('Logins', found)
    : note('Logins', found, 'Look in the log for why the bot keeps restarting.');
}

function clock(response: Dated): Finding {
  if (!response.date)
    return note(
      'Clock',
      'Discord’s responses have no date, so it cannot be checked',
      'Have any proxy pass the Date header on.',
    );
  const aheadMs = aheadOf(response);
  if (Math.abs(aheadMs) <= CLOCK_MARGIN_MS) return fine('Clock', 'agrees with Discord’s');
  return note(
    'Clock',
    `about ${Math.round(Math.abs(aheadMs) / 1000)} s ${aheadMs > 0 ? 'fast' : 'slow'}. Play goes on, but history and reminders have its times`,
    'Turn on network time: timedatectl set-ntp true on Linux, or the date settings elsewhere.',
  );
}

function refusal(error: unknown, token: string): Finding {
  if (!isBadToken(error)) {
    const advice = 'Check the network, any firewall or proxy, and DISCORD_API_URL if it is set.';
    return fault('Discord', `cannot be reached: ${oneLine(error)}`, advice);
  }
  const shape =
    token.split('.').length === 3 ? '' : ', and it lacks a token’s three parts. Is it the client secret or public key?';
  return fault(
    'Token',
    `Discord refused it${shape}`,
    `Choose Reset Token on the Bot page at ${PORTAL}, and copy it whole.`,
  );
}

/** It only reads, and opens no session, so it is safe while the bot runs. */
export async function checkDiscord({ token, apiUrl }: Config): Promise<Finding[]> {
  if (!token) {
    return [
      fault(
        'Token',
        'DISCORD_TOKEN is not set',
        `Choose Reset Token on the Bot page at ${PORTAL}, and put DISCORD_TOKEN=it in .env`,
      ),
    ];
  }
  const rest = restClient(token, apiUrl, { timeout: PATIENCE_MS, retries: 0 });
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const { body, dated } = await getDated(rest, Routes.gatewayBot());
    const gateway = body as APIGatewayBotInfo;
    const where = `${apiUrl ? 'DISCORD_API_URL' : 'Discord'} answers in ${dated.readAt - dated.sentAt} ms`;
    const accepted = fine('Token', `accepted, for application ${application.id}; ${where}`);
    return [accepted, endpoint(application), install(application), privacy(application), logins(gateway), clock(dated)];
  } catch (error) {
    return [refusal(error, token)];
  }
}
