// Its errors are not discord.js's, which loads another build of it.
import { DiscordAPIError, REST, type RESTOptions } from '@discordjs/rest';

/** For asking Discord without logging in. */
export const restClient = (token: string, apiUrl: string | undefined, options: Partial<RESTOptions> = {}): REST =>
  new REST({ ...(apiUrl && { api: apiUrl }), ...options }).setToken(token);

export const isBadToken = (error: unknown): boolean => error instanceof DiscordAPIError && error.status === 401;
