import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { ZodType } from 'zod';
import { BOT, Gateway } from './gateway.js';
import { Guild } from './guild.js';
import * as limits from './limits.js';

/** What a user sees in answer to an interaction. */
export interface Seen {
  /** As sent, in Markdown. */
  content: string;
  private: boolean;
  buttons: { label: string; id: string }[];
  files: { name: string; data: Buffer; description?: string }[];
  choices: { name: string; value: string }[];
  form?: { id: string; fields: Record<string, string> };
  /** It took the place of the message whose button was pressed. */
  updated: boolean;
  deferred: boolean;
  /** The ids of the users whom it notified. An edit notifies nobody. */
  pings: string[];
}

/** A message that the bot posted unasked. */
export interface Posted extends Seen {
  channelId: string;
}

export interface Exchange {
  payload: { id: string; token: string; guild_id?: string };
  /** The first answer with something in it. */
  answer: Promise<Seen>;
  /** Every message that it has produced and not deleted. */
  messages: Seen[];
}

interface Open extends Exchange {
  sentAt: number;
  acknowledged?: { deferred: boolean; private: boolean };
  resolve(seen: Seen): void;
  reject(error: Error): void;
}

interface Fault {
  route: RegExp;
  /** With none, the request is only counted, and answered as usual. */
  status?: number;
  times: number;
  /** The request takes effect, and only its response fails. */
  applied?: boolean;
  /** The connection is closed, with no response. */
  cuts?: boolean;
  /** The response waits for this. */
  after?: Promise<unknown>;
}

type Body = { json: { type?: number; data?: unknown }; uploads: { name: string; data: Buffer }[] };

class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

async function bodyOf(request: IncomingMessage): Promise<Body> {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { json: JSON.parse(String(bytes) || '{}'), uploads: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Body['uploads'] = [];
  for (const part of form.values()) {
    if (typeof part !== 'string') uploads.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return { json: JSON.parse(String(form.get('payload_json'))), uploads };
}

/** The age of an interaction that is dated tomorrow, whose deadline cannot pass however slow the machine is. */
const NEVER_LATE = -86_400_000;

const NOTHING: Seen = {
  content: '',
  private: false,
  buttons: [],
  files: [],
  choices: [],
  updated: false,
  deferred: false,
  pings: [],
};

/** A Discord on loopback that refuses what the real one would. */
export class LoopbackDiscord {
  readonly token = `${Buffer.from(BOT.id).toString('base64url')}.loopback.${randomUUID()}`;
  /** Every breach of Discord's limits. */
  readonly violations: string[] = [];
  readonly faults: Fault[] = [];
  readonly guilds = new Map<string, Guild>();
  readonly posts: Posted[] = [];
  /** The nonces that it still knows. Discord forgets them after a few minutes. */
  readonly nonces = new Set<string | undefined>();
  /** By channel id, the error code with which a post there is refused. */
  readonly barred = new Map<string, number>();
  readonly gateway: Gateway;
  commands: limits.Definition[] = [];
  registrations = 0;
  readonly sessionLimit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
  recommendedShards = 1;
  /** What the developer portal says of the app, besides its id. */
  application: object = {};
  /** How far Discord's clock is behind this machine's. */
  behindMs = 0;
  fileBytes = limits.FILE_BYTES;
  private readonly server = createServer({ keepAliveTimeout: 60_000 }, (request, response) =>
    this.serve(request, response),
  );
  private readonly open = new Map<string, Open>();
  private readonly attachments = new Map<string, Buffer>();
  /** Starts anywhere, so that two Discords do not make the same id. */
  private made = BigInt(randomInt(2 ** 22));

  private constructor() {
    const url = () => this.origin.replace('http', 'ws');
    this.gateway = new Gateway(this.server, { token: this.token, url, guilds: () => [...this.guilds.values()] });
  }

  static async start(): Promise<LoopbackDiscord> {
    const discord = new LoopbackDiscord();
    await once(discord.server.listen(0, '127.0.0.1'), 'listening');
    return discord;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get now(): number {
    return Date.now() - this.behindMs;
  }

  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  close(): void {
    this.gateway.drop(false);
    this.server.close();
    this.server.closeAllConnections();
  }

  guild(name: string): Guild {
    const known = this.guilds.get(name);
    if (known) return known;
    const guild: Guild = new Guild(name, (event, data) => this.gateway.dispatch(event, data, guild.id));
    this.guilds.set(name, guild);
    this.gateway.dispatch('GUILD_CREATE', guild.payload, guild.id);
    return guild;
  }

  /** A server that installed the commands and no bot user. It sends interactions, and nothing else. */
  commandsOnly(name: string): Guild {
    return new Guild(name, () => undefined);
  }

  /** The server removes the bot. Naming it again invites the bot back. */
  kick(name: string): void {
    const { id } = this.guild(name);
    this.guilds.delete(name);
    this.gateway.dispatch('GUILD_DELETE', { id }, id);
  }

  /** An id made at a time, as Discord's are. */
  snowflake(at: number = this.now): string {
    return String((BigInt(at - Date.UTC(2015, 0)) << 22n) + (this.made++ % 2n ** 22n));
  }

  attach(filename: string, data: Buffer): { id: string; filename: string; size: number; url: string } {
    const id = this.snowflake();
    this.attachments.set(id, data);
    return { id, filename, size: data.length, url: `${this.origin}/attachments/${id}` };
  }

  /** Sends an interaction to the bot, as if it had been made `ageMs` ago. With no age, it is never too late to answer. */
  interact(fields: { guild_id?: string; [field: string]: unknown }, ageMs = NEVER_LATE): Exchange {
    const sentAt = this.now - ageMs;
    const payload = { ...fields, id: this.snowflake(sentAt), token: randomUUID(), application_id: BOT.id, version: 1 };
    let settle = {} as Pick<Open, 'resolve' | 'reject'>;
    const answer = new Promise<Seen>((resolve, reject) => {
      settle = { resolve, reject };
    });
    const exchange: Open = { payload, answer, messages: [], sentAt, ...settle };
    this.open.set(payload.token, exchange);
    this.redeliver(exchange);
    return exchange;
  }

  redeliver({ payload }: Exchange): void {
    this.gateway.dispatch('INTERACTION_CREATE', payload, payload.guild_id);
  }

  /** Lets go of an exchange, so that a long run does not grow. */
  forget({ payload }: Exchange): void {
    this.open.delete(payload.token);
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Node's own date is cached, and goes stale while a test keeps this process busy.
    response.setHeader('date', new Date(this.now).toUTCString());
    const send = (status: number, body?: unknown, headers = {}) =>
      response
        .writeHead(status, { ...(body ? { 'content-type': 'application/json' } : {}), ...headers })
        .end(JSON.stringify(body));
    const path = decodeURIComponent(request.url ?? '').replace(/^\/api\/v10|\?.*/g, '');
    const file = this.attachments.get(path.replace('/attachments/', ''));
    const route = `${request.method} ${path}`;
    const fault = this.faults.find((one) => one.times > 0 && one.route.test(route));
    if (fault) fault.times -= 1;
    try {
      const body = await bodyOf(request);
      if (file && !fault) return void response.end(file);
      const result =
        fault?.status && !fault.applied ? undefined : this.handle(route, body, request.headers.authorization);
      if (fault?.after) await fault.after;
      if (fault?.cuts) response.destroy();
      else if (fault?.status === 429)
        send(429, { message: 'Rate limited', retry_after: 0.05, global: false }, { 'retry-after': '0.05' });
      else if (fault?.status) send(fault.status, { code: 0, message: 'A fault' });
      else send(result ? 200 : 204, result);
    } catch (error) {
      if (error instanceof ApiError) send(error.status, { code: error.code, message: error.message });
      else response.destroy();
    }
  }

  private handle(route: string, body: Body, authorization: string | undefined): unknown {
    const [, method, kind, token = ''] = /^(\w+) \/(interactions|webhooks)\/\d+\/([^/]+)/.exec(route) ?? [];
    const exchange = this.open.get(token);
    if (kind && !exchange) throw new ApiError(404, 10062, 'Unknown interaction');
    if (exchange) return kind === 'interactions' ? this.callback(exchange, body) : this.webhook(exchange, method, body);
    if (authorization !== `Bot ${this.token}`) throw new ApiError(401, 0, '401: Unauthorized');
    const [, channelId] = /^POST \/channels\/(\d+)\/messages$/.exec(route) ?? [];
    if (channelId) return this.post(channelId, body);
    if (route === 'GET /applications/@me') return { id: BOT.id, ...this.application };
    if (route === 'GET /gateway/bot') {
      const url = this.origin.replace('http', 'ws');
      return { url, shards: this.recommendedShards, session_start_limit: this.sessionLimit };
    }
    if (route === `PUT /applications/${BOT.id}/commands`) {
      this.commands = this.within(limits.commands, body.json);
      this.registrations += 1;
    } else if (route !== `GET /applications/${BOT.id}/commands`) this.violate(`no route ${route}`);
    return this.commands;
  }

  private post(channelId: string, { json, uploads }: Body): object {
    const access = [...this.guilds.values()].map((guild) => guild.accessTo(channelId)).find(Boolean);
    if (access === 'deleted') throw new ApiError(404, 10003, 'Unknown Channel');
    if (access !== 'open') throw new ApiError(403, 50001, 'Missing Access');
    const code = this.barred.get(channelId);
    if (code) throw new ApiError(403, code, 'Refused');
    const { nonce, enforce_nonce } = this.within(limits.message, json);
    if (!enforce_nonce || !this.nonces.has(nonce))
      this.posts.push({ ...this.message(undefined, json, uploads), channelId });
    if (nonce) this.nonces.add(nonce);
    return { id: this.snowflake(), channel_id: channelId, author: BOT };
  }

  private violate(what: string, exchange?: Open): never {
    this.violations.push(what);
    exchange?.reject(new Error(`Discord refused the reply: ${what}`));
    throw new ApiError(400, 50035, what);
  }

  private within<T>(schema: ZodType<T>, json: unknown, exchange?: Open): T {
    const { data, error } = schema.safeParse(json);
    return error ? this.violate(error.message, exchange) : data;
  }

  private message(exchange: Open | undefined, json: unknown, uploads: Body['uploads']): Seen {
    const {
      content,
      flags = 0,
      components,
      attachments,
      allowed_mentions,
    } = this.within(limits.message, json, exchange);
    if (uploads.some(({ data }) => data.length > this.fileBytes)) this.violate('file too large', exchange);
    return {
      ...NOTHING,
      content,
      private: Boolean(flags & limits.EPHEMERAL),
      pings: (allowed_mentions.users ?? []).filter((id) => content.includes(`<@${id}>`)),
      buttons: components.flatMap((row) => row.components).map(({ label, custom_id }) => ({ label, id: custom_id })),
      files: uploads.map((upload, at) => ({ ...upload, description: attachments?.[at]?.description })),
    };
  }

  private callback(exchange: Open, { json: { type, data }, uploads }: Body): undefined {
    if (exchange.acknowledged) throw new ApiError(400, 40060, 'Interaction has already been acknowledged.');
    if (this.now - exchange.sentAt > limits.FIRST_RESPONSE_MS) throw new ApiError(404, 10062, 'Unknown interaction');
    let seen: Seen | undefined;
    if (type === 4) seen = this.message(exchange, data, uploads);
    else if (type === 7) seen = { ...this.message(exchange, data, uploads), updated: true, pings: [] };
    else if (type === 8) seen = { ...NOTHING, ...this.within(limits.choices, data, exchange) };
    else if (type === 9) {
      const { custom_id: id, title, components } = this.within(limits.modal, data, exchange);
      const fields = Object.fromEntries(
        components.map(({ component }) => [component.custom_id, component.value ?? '']),
      );
      seen = { ...NOTHING, content: title, private: true, form: { id, fields } };
    } else if (type !== 5) this.violate(`callback type ${type}`, exchange);
    exchange.acknowledged = { deferred: !seen, private: Boolean(Reflect.get(data ?? {}, 'flags') & limits.EPHEMERAL) };
    if (seen) this.show(exchange, seen);
    return undefined;
  }

  private webhook(exchange: Open, method: string | undefined, { json, uploads }: Body): object | undefined {
    const first = exchange.acknowledged ?? this.violate('a webhook before the first response', exchange);
    if (method === 'DELETE') return void exchange.messages.shift();
    const seen = this.message(exchange, json, uploads);
    // The first response fixed who sees the first message, whatever this one asks for.
    const fills = method === 'PATCH' || !exchange.messages.length;
    if (fills) exchange.messages.shift();
    this.show(exchange, { ...seen, ...(fills && { private: first.private, pings: [] }), deferred: first.deferred });
    return { id: this.snowflake(), channel_id: Reflect.get(exchange.payload, 'channel').id, author: BOT };
  }

  private show(exchange: Open, seen: Seen): void {
    exchange.messages.push(seen);
    exchange.resolve(seen);
  }
}
