import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteractionResponse, DefaultUserAgent, DiscordAPIError, type Interaction, Routes } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, util } from 'undici';

// Nearly every request is answered by one callback, which Discord takes with an empty 204. The streams and signals that
// discord.js builds around a request are over a tenth of a cast's time. So the first try goes straight to undici, which
// holds discord.js's connections, and discord.js makes any further ones.

const JSON_TYPE = 'application/json';
const HEADERS = { 'content-type': JSON_TYPE, 'user-agent': DefaultUserAgent };

interface RawResponse {
  /** 0 if the connection failed. */
  status: number;
  headers: Buffer[];
  chunks: Buffer[];
}

const isRefusal = (status: number): boolean => status >= 400 && status < 500 && status !== 429;

/** It waits for the body only of a refusal, which says why. */
function exchange(request: Dispatcher.DispatchOptions): Promise<RawResponse> {
  return new Promise((resolve) => {
    const response: RawResponse = { status: 0, headers: [], chunks: [] };
    getGlobalDispatcher().dispatch(request, {
      onConnect: () => undefined,
      onHeaders(status, headers) {
        response.status = status;
        response.headers = headers;
        if (!isRefusal(status) && status >= 200) resolve(response);
        return true;
      },
      onData(chunk) {
        response.chunks.push(chunk);
        return true;
      },
      onComplete: () => resolve(response),
      onError: () => resolve({ status: 0, headers: [], chunks: [] }),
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
  const { status, headers, chunks } = await exchange({
    origin,
    path,
    method: 'POST',
    headers: HEADERS,
    body: JSON.stringify(body),
    headersTimeout: timeout,
    bodyTimeout: timeout,
  });
  if (status >= 200 && status < 300) return;
  const { 'retry-after': seconds = 0, 'content-type': type } = util.parseHeaders(headers);
  if (status === 429) await sleep(1000 * Number(seconds));
  else if (isRefusal(status) && String(type).startsWith(JSON_TYPE)) {
    const refusal = JSON.parse(String(Buffer.concat(chunks)));
    throw new DiscordAPIError(refusal, refusal.code, status, 'POST', href, { body });
  }
  await rest.post(route, { body, auth: false });
}
