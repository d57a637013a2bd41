// Its errors are not discord.js's, which loads another build of it.
import { DiscordAPIError, parseResponse, REST, type RESTOptions, RequestMethod, type RouteLike } from '@discordjs/rest';

/** For asking Discord without logging in. */
export const restClient = (token: string, apiUrl: string | undefined, options: Partial<RESTOptions> = {}): REST =>
  new REST({ ...(apiUrl && { api: apiUrl }), ...options }).setToken(token);

export const isBadToken = (error: unknown): boolean => error instanceof DiscordAPIError && error.status === 401;

/** A response's `Date` header, which was written at some moment between two readings of this machine's clock. */
export interface Dated {
  date: string | null;
  sentAt: number;
  readAt: number;
}

/** Like `rest.get`, and also tells when Discord answered. */
export async function getDated(
  rest: Pick<REST, 'queueRequest'>,
  fullRoute: RouteLike,
): Promise<{ body: unknown; dated: Dated }> {
  const sentAt = Date.now();
  const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute });
  const dated = { date: response.headers.get('date'), sentAt, readAt: Date.now() };
  return { body: await parseResponse(response), dated };
}
