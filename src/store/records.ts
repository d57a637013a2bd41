import { z } from 'zod';
import type { RolledDie } from '../dice/dice.js';
import { type Change, discordId, type GameRecords } from '../engine/world/records.js';
import { nameText, recordId } from '../text/schemas.js';

// What the store keeps besides the game's own records.

const kept = { id: recordId, revision: z.int() };

/** A Discord user in one server. Everything else names them by this record's id, so erasing it unlinks them. */
export const playerSchema = z.object({
  ...kept,
  userId: discordId,
  name: nameText,
  /** The casters that they have used, latest first. */
  recent: z.array(recordId),
  /** The place where they chose `recent[0]` by name, so that it wins there over one who stands there. */
  chosenAt: recordId.nullable(),
  /** An entry whose reply never reached Discord. */
  missed: z.int().nullable(),
  /** The channels that they have acted in and the bot cannot view, latest first. They may name those from elsewhere. */
  visited: z.array(discordId),
  /** They have turned their pings off. */
  quiet: z.boolean(),
  /** To be told in private with their next reply. */
  notice: z.string().nullable(),
});
export interface Player extends z.infer<typeof playerSchema> {}

/** What a button will do, when that is too long for its id or must work only once. */
export const pendingSchema = z.object({ ...kept, playerId: recordId, press: z.custom<object>() });
export interface Pending extends z.infer<typeof pendingSchema> {}

/** The next reminder of an encounter's turn, under the encounter's id. Times are in ISO 8601. */
export const reminderSchema = z.object({
  ...kept,
  campaignId: recordId,
  /** First those who are up are reminded, and then the GM is told. */
  stage: z.enum(['up', 'gm']),
  /** While it is claimed, the end of the lease. */
  dueAt: z.string(),
  /** When a process took it to send, if that process has not said how it went. */
  claimedAt: z.string().nullable(),
  tries: z.int(),
});
export interface Reminder extends z.infer<typeof reminderSchema> {}

export interface Records extends GameRecords {
  player: Player;
  pending: Pending;
  reminder: Reminder;
}

export type Kind = keyof Records;

/** The columns that each kind can be looked up by. */
export interface Lookups {
  campaign: 'id';
  caster: 'id' | 'campaignId' | 'playerId' | 'placeId' | 'key' | 'system' | 'npc';
  spell: 'id' | 'campaignId' | 'casterId' | 'key';
  channeling: 'id' | 'campaignId';
  place: 'id' | 'campaignId';
  line: 'id' | 'campaignId';
  source: 'id' | 'campaignId';
  effect: 'id' | 'campaignId';
  encounter: 'id' | 'campaignId';
  systemFile: 'id' | 'campaignId';
  player: 'id' | 'userId';
  pending: 'id' | 'playerId';
  reminder: 'id';
}

export type Where<K extends Kind> = Partial<Pick<Records[K], Lookups[K] & keyof Records[K]>>;

/** The records of a kind that match. */
export type Lookup = { [K in Kind]: readonly [kind: K, where: Where<K>] }[Kind];

/** A part of an entry that the table was not told. The GMs read it, and so does the player of the caster that it is about. */
export interface Aside {
  casterId: string | null;
  text: string;
}

/** One action in a server's history. */
export const entrySchema = z.object({
  number: z.int(),
  campaignId: recordId,
  interactionId: z.string(),
  /** ISO 8601. */
  at: z.string(),
  playerId: recordId.nullable(),
  casterId: recordId.nullable(),
  placeId: recordId.nullable(),
  /** Where it was typed, and the channel whose permissions say who can see that. */
  channelId: discordId,
  gateId: discordId,
  command: z.string(),
  /** `secret`: its caster's player and the GMs. `blind`: the GMs, though the table saw that it happened. */
  audience: z.enum(['all', 'secret', 'blind', 'gm']),
  undoes: z.int().nullable(),
  undone: z.boolean(),
  /** The reply's lines, as they were told. */
  story: z.array(z.string()),
  asides: z.array(z.custom<Aside>()),
  dice: z.array(z.custom<RolledDie>()),
  /** As it is usually read, an entry of over a hundred leaves out its spells, and most of its casters but its own. */
  changes: z.array(z.custom<Change>()),
});
export interface Entry extends z.infer<typeof entrySchema> {}

/** The command of an entry whose snapshots were erased. It can be read, but not undone. */
export const ERASED = '(erased)';

/** A caster whom an entry changed, besides the one who acted. */
export const partSchema = z.object({ casterId: recordId, number: z.int() });
export interface Part extends z.infer<typeof partSchema> {}

/** An entry, until Discord has taken its reply. */
export const unansweredSchema = z.object({ playerId: recordId, number: z.int() });
export interface Unanswered extends z.infer<typeof unansweredSchema> {}

/** Whether a server still has the bot. Times are in ISO 8601. */
export interface Presence {
  leftAt: string | null;
  playedAt: string | null;
}

export interface EntryQuery {
  campaignId?: string;
  /** Those that the caster acted in or was changed by. */
  casterId?: string;
  placeId?: string;
  /** Typed in this channel, or about the place that it is. */
  here?: { channelId: string; placeId: string | null };
  playerId?: string;
  /** Neither undone nor themselves an undoing. */
  inForce?: true;
  before?: number;
  after?: number;
  oldestFirst?: true;
  limit?: number;
}
