/** A channel, thread or forum post. */
export interface Channel {
  id: string;
  /** Null where the bot cannot view the channel, until an interaction brings its name. */
  name: string | null;
  /** The channel whose permissions say who can see this one: itself, or a public thread's parent. */
  gateId: string;
  /** Only a thread has one. A category is not a parent. */
  parent?: Channel;
  categoryId?: string;
}

/** Who asks and where, as a front end knows it. */
export interface Visit {
  /** Unique to the request, so that one delivered twice acts once. */
  id: string;
  /** Null in a direct message. */
  guildId: string | null;
  user: { id: string; name: string };
  /** Has Manage Server. */
  manager: boolean;
  hasRole(roleId: string): boolean;
  channel: Channel;
  canSee(gateId: string): boolean;
  /** Whether all who can read this channel can see that one. */
  allCanSee(gateId: string): boolean;
  /** Whether the whole server can see that channel. */
  isOpen(gateId: string): boolean;
  /** Whether the bot cannot view that channel, and so cannot tell who sees it. It is then taken that nobody does. */
  isDark(gateId: string): boolean;
  /** A channel that the user picked by its id, if it is or may be this server's. */
  picked(id: string): Channel | undefined;
  /** The most that a file in the answer can weigh. */
  fileBytes: number;
  /** The server's channels and threads, as far as they are known. */
  channels(): Channel[];
  /** False once it is too late to answer, and so too late to act. */
  isLive(): boolean;
}
