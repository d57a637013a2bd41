import { filedChanges } from '../packing.js';
import type { Presence } from '../records.js';
import type { Row, SqlTable } from '../rows.js';

// What every command needs of the database. Each has its own driver for it, since Prisma's client would take several
// times as long, and cannot put many statements in one round trip.

/** The rows of one server whose columns have these values. With `after`, those past that id, in order. */
export interface Question {
  table: SqlTable;
  where: Row;
  limit: number;
  after?: string;
}

/** Some of a server's rows. */
export interface Among {
  column: string;
  values: readonly (string | number)[];
}

export type Step =
  | { does: 'put'; table: SqlTable; rows: Row[] }
  | { does: 'set'; table: SqlTable; among: Among; set: Row }
  | { does: 'remove'; table: SqlTable; among?: Among }
  | { does: 'note'; presence: Presence }
  | { does: 'forget the server' };

export interface Commit {
  guildId: string;
  /** The server's, when the job began. */
  revision: number;
  /** A new one, which is unanswered until the connection is told otherwise. */
  entry?: Row;
  steps: Step[];
  /** Any number of others, made as they are needed. None of them may be one that the database could refuse. */
  bulk?: Iterable<Step>;
  /** The bulk has so many that it may take seconds. */
  isLong?: boolean;
  /** No copy of what it removes may be left on disk. */
  erases: boolean;
}

/** A commit's steps, after those that file its entry at once. */
export function stepsWithEntry({ entry, steps }: Commit): Step[] {
  if (!entry) return steps;
  const { playerId, number, changes } = entry;
  return [
    { does: 'put', table: 'entry', rows: [{ ...entry, changes: filedChanges(changes as string) }] },
    { does: 'put', table: 'unanswered', rows: [{ playerId, number }] },
    ...steps,
  ];
}

export interface Opening {
  revision: number;
  lastEntry: number;
  answers: Row[][];
}

/** One server's history entry. */
export interface EntryId {
  guildId: string;
  number: number;
}

/** The database is locked or out of reach, and nothing was changed. */
export class Busy extends Error {
  override name = 'Busy';
}

export interface Connection {
  /** How a server stands, and the answers to some first questions. */
  open(guildId: string, questions: readonly Question[]): Promise<Opening>;
  select(guildId: string, questions: readonly Question[]): Promise<Row[][]>;
  /** With `locking`, it waits for any commit that is under way, and is `Busy` if a commit would be. */
  revision(guildId: string, locking: boolean): Promise<number>;
  /**
   * All or nothing, and on disk when it resolves. False if the server has changed since the job began. `isAlone` says
   * that no other server has a job under way, to share a sync with.
   */
  commit(commit: Commit, isAlone?: boolean): Promise<boolean>;
  /** Removes entries from the unanswered, and files any that were not yet. That outlives a crash of the process, but is not synced. */
  answered(entries: readonly EntryId[]): Promise<void>;
  /** Whether any of a server's entries are in the journal. `select` finds those too, but Prisma must be told. */
  hasUnfiled(guildId: string): Promise<boolean>;
  close(): Promise<void>;
}
