import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteractionResponse, DefaultUserAgent, DiscordAPIError, type Interaction, Routes } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

// Nearly every request is answered by one callback, which Discord takes with an empty 204. Through discord.js, that is
// over a tenth of a cast's time. So the first try goes straight to its connections, and it makes any others.

const HEADERS = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };

interface Response {
  status: number;
  headers: Buffer[];
  body: Buffer[];
}

/** Nothing, if the connection failed. */
function exchange(request: Dispatcher.DispatchOptions): Promise<Response | undefined> {
  return new Promise((resolve) => {
    const response: Response = { status: 0, headers: [], body: [] };
    getGlobalDispatcher().dispatch(request, {
      onConnect: () => undefined,
      onHeaders(status, headers) {
        response.status = status;
        response.headers = headers;
        return true;
      },
      onData: (chunk) => response.body.push(chunk) > 0,
      onComplete: () => resolve(response),
      onError: () => resolve(undefined),
    });
  });
}

/** Sends an interaction's first response. It fails as discord.js's own would. */
export async function callBack(
  { client: { rest }, id, token }: Interaction,
  body: APIInteractionResponse,
): Promise<void> {
  const { api, version, timeout } = rest.options;
  const route = Routes.interactionCallback(id, token);
  const { origin, pathname: path, href } = new URL(`${api}/v${version}${route}`);
  const response = await exchange({
    origin,
    path,
    method: 'POST',
    headers: HEADERS,
    body: JSON.stringify(body),
    headersTimeout: timeout,
    bodyTimeout: timeout,
  });
  if (response && response.status < 300) return;
  const { status = 0, headers = [], body: chunks = [] } = response ?? {};
  const { 'retry-after': seconds = 0, 'content-type': type } = util.parseHeaders(headers);
  if (status === 429) await sleep(1000 * Number(seconds));
  else if (status < 500 && String(type).startsWith('application/json')) {
    const refusal = JSON.parse(String(Buffer.concat(chunks)));
    throw new DiscordAPIError(refusal, refusal.code, status, 'POST', href, { body });
  }
  await rest.post(route, { body, auth: false });
}
