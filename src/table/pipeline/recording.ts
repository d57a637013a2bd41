import { adoptHeldOver, isHeldOver } from '../../engine/effects/held-over.js';
import { validRecord } from '../../engine/validation.js';
import { isSame } from '../../engine/world/plain-data.js';
import type { Change } from '../../engine/world/records.js';
import { breathe, mapInSlices } from '../../runtime/breathing.js';
import { scheduleReminders } from '../../store/outbox.js';
import type { Entry } from '../../store/records.js';
import { LIMITS } from '../../text/limits.js';
import { code, MARKS } from '../../text/marks.js';
import { present } from '../../text/maybe.js';
import { refuse } from '../../text/refusal.js';
import { clipped } from '../../text/words.js';
import type { Command, OptionValue, RawOptions } from './command.js';
import { withChannelNames } from './concealing.js';
import type { Reply } from './reply.js';
import type { Table } from './table.js';

const USER_MENTION = new RegExp(`${MARKS.user}\\w*${MARKS.user}`, 'g');

/** The command as it might have been typed. Users are left out, so that history never names one. */
export function asTyped(table: Table, command: Command, { verb, ...options }: RawOptions, pressed: boolean): string {
  const shown = (name: string, value: OptionValue): string => {
    if (typeof value !== 'object') return String(value);
    return command.options[name]?.type === 'user' ? 'a player' : value.name;
  };
  const logged = Object.entries(options).filter(([name]) => !command.options[name]?.unlogged);
  const typed = logged.map(([name, value]) => value !== undefined && `${name}:${shown(name, value)}`);
  const line = present([`/${verb ?? command.name}`, ...typed, pressed && '(button)']).join(' ');
  return withChannelNames(table, clipped(line, LIMITS.phrases), true);
}

function refersTo({ id, after }: Change, placeId: string): boolean {
  if (id === placeId || !after) return id === placeId;
  if ('placeIds' in after) return after.placeIds.includes(placeId);
  return 'placeId' in after ? after.placeId === placeId : 'sameAsId' in after && after.sameAsId === placeId;
}

/** Saves the channels that were renamed, and the new ones that something now refers to. */
async function savePlaces({ discovered, ledger }: Table, changes: Change[]): Promise<void> {
  const met = [...discovered.values()];
  if (!met.length && !changes.some(({ kind }) => kind === 'place')) return;
  const used = met.filter(({ place, isNew }) => !isNew || changes.some((change) => refersTo(change, place.id)));
  const saved = met.filter((one) => used.some(({ place }) => place === one.place || place.parentId === one.place.id));
  const added =
    saved.filter(({ isNew }) => isNew).length + changes.filter((c) => c.kind === 'place' && !c.before).length;
  if (added && (await ledger.count('place')) + added > LIMITS.places) {
    refuse(`A server has at most ${LIMITS.places} places. A GM can free one with ${code('/place remove')}.`);
  }
  for (const { place } of saved) if (!changes.some(({ id }) => id === place.id)) ledger.write('place', place.id, place);
}

export async function savePlayers({ editedPlayers, ledger }: Table): Promise<void> {
  for (const player of editedPlayers.values()) {
    const stored = await ledger.first('player', { userId: player.userId });
    if (!isSame(stored, player)) ledger.write('player', player.id, player);
  }
}

function audienceOf(reply: Reply): Entry['audience'] {
  if (reply.stub) return reply.blind ? 'blind' : 'secret';
  return reply.private ? 'gm' : 'all';
}

function entryOf(table: Table, number: number, typed: string, reply: Reply, changes: Change[]): Entry {
  const { visit, world } = table;
  const {
    casterId = null,
    placeId = null,
    dice = [],
    undoes = null,
    campaignId = world.campaignId,
  } = reply.about ?? {};
  const asKept = (line: string) =>
    withChannelNames(table, line.replace(USER_MENTION, 'a player'), reply.private ?? false);
  return {
    number,
    campaignId,
    interactionId: visit.id,
    at: new Date().toISOString(),
    playerId: table.editAsker().id,
    casterId,
    placeId,
    channelId: visit.channel.id,
    gateId: visit.channel.gateId,
    command: typed,
    audience: audienceOf(reply),
    undoes,
    undone: false,
    story: present(reply.lines).map(asKept),
    asides: [...(reply.asides ?? []), ...table.asides],
    dice,
    changes,
  };
}

/** Every request has all of its campaign's effects at hand. */
function demandRoomForEffects({ world }: Table, changes: readonly Change[]): void {
  const adds = changes.some(({ kind, before }) => kind === 'effect' && !before);
  if (adds && world.shelves.effect.all().length > LIMITS.campaignEffects)
    refuse(
      `A campaign has at most ${LIMITS.campaignEffects} effects. ${code('/effect end')} or ${code('/time')} ends some.`,
    );
}

/** What a request has changed, without the effects that were never records. */
async function changesToKeep(table: Table, reply: Reply): Promise<Change[]> {
  const { world, systems } = table;
  const all = (): Promise<Change[]> => mapInSlices(world.eachChange(), (change) => change);
  const changes = await all();
  demandRoomForEffects(table, changes);
  // An undo must leave its snapshots as they were.
  const isStale = !reply.about?.undoes && adoptHeldOver(world, systems, changes);
  return (isStale ? await all() : changes).filter((change) => !isHeldOver(change));
}

/** Writes what a command changed, and one history entry for it. Gives the entry's number, unless it only asked or looked. */
export async function record(
  table: Table,
  command: Command,
  options: RawOptions,
  reply: Reply,
): Promise<number | undefined> {
  const { ledger } = table;
  const changes = await changesToKeep(table, reply);
  scheduleReminders(ledger, changes, table.now);
  if (command.unrecorded) for (const { kind, id, after } of changes) ledger.write(kind, id, after);
  // An action that changed nothing is an entry too, or /undo would pass over it to the one before.
  if (command.unrecorded || (!changes.length && reply.private && !reply.about)) return undefined;
  const number = ledger.lastEntry() + 1;
  for (const { kind, id, before, after } of changes) {
    await breathe();
    // An undo brings a record back with its old revision, so that the entry before can be undone in turn.
    if (after && !reply.about?.undoes) after.revision = number;
    ledger.write(kind, id, after && validRecord(table.systems, kind, after, before));
  }
  await savePlaces(table, changes);
  const entry = entryOf(table, number, asTyped(table, command, options, Boolean(table.pressed)), reply, changes);
  const others = changes.filter(({ kind, id }) => kind === 'caster' && id !== entry.casterId).map(({ id }) => id);
  await ledger.addEntry(entry, others);
  return number;
}
