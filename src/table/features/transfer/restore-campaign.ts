import { demandSoundChanneling, validRecord } from '../../../engine/validation.js';
import { referencesOf } from '../../../engine/world/kinds.js';
import type { GameKind, GameRecords } from '../../../engine/world/records.js';
import { CAMPAIGN_FORMAT, type CampaignFile, campaignFile, isFormat, withNewIds } from '../../../files/formats.js';
import { readLargeJson } from '../../../files/large-json.js';
import { refusingFaults, type Upload, unpacked } from '../../../files/upload.js';
import { breathe, mapInSlices } from '../../../runtime/breathing.js';
import { bold, code } from '../../../text/marks.js';
import { nameKey, unusedName } from '../../../text/names.js';
import { refuse, refuseAt } from '../../../text/refusal.js';
import { TO_FIRST_FAULT } from '../../../text/schemas.js';
import { listedSome } from '../../../text/words.js';
import { openChannels } from '../../lookup/places.js';
import { settingNamed } from '../../lookup/settings.js';
import type { Reply } from '../../pipeline/reply.js';
import type { Table } from '../../pipeline/table.js';
import type { Channel } from '../../pipeline/visit.js';
import { demandRoom } from '../casters/create.js';
import { shelveSystemFile } from '../systems/add.js';
import { restoreEffects } from './effects.js';
import { demandSoundEncounter, encounterFrom } from './encounters.js';
import { isClosed, tally } from './export-campaign.js';
import { restoreSpells } from './restore-spells.js';

/** The records that others refer to by id, less the players. */
function recordsIn({ casters, channelings, places, lines, sources, encounters }: CampaignFile): { id: string }[] {
  const creatures = encounters.flatMap((encounter) => encounter.creatures);
  return [casters, channelings, places, lines, sources, encounters, creatures].flat();
}

async function readFile(upload: Upload): Promise<{ read: CampaignFile; spells: Iterable<unknown[]> }> {
  const { json, left: spells } = await readLargeJson(await unpacked(upload), 'spells');
  if (!isFormat(json, CAMPAIGN_FORMAT)) refuse(`It is not a file from ${code('/campaign export')}.`);
  const file = refusingFaults(() => campaignFile.parse(json, TO_FIRST_FAULT));
  const ids = [...file.players, ...recordsIn(file)].map(({ id }) => id);
  if (new Set(ids).size < ids.length) refuse('Two of its records have the same id.');
  return { read: file, spells };
}

async function withAllNewIds(file: CampaignFile, ids: ReadonlyMap<string, string>): Promise<CampaignFile> {
  const fields = await mapInSlices(Object.entries(file), async ([key, value]) => [
    key,
    Array.isArray(value)
      ? await mapInSlices<unknown, unknown>(value, (item) => withNewIds(item, ids))
      : withNewIds(value, ids),
  ]);
  return Object.fromEntries(fields);
}

/** A place keeps its channel if that is in this campaign, or takes the one channel of its name. The rest become named places. */
function channelsFor(table: Table, { places }: CampaignFile): Map<string, string> {
  const channels = openChannels(table);
  const free = new Map(channels.map((channel) => [channel.id, channel]));
  const found = new Map<string, string>();
  const take = (id: string, channel: Channel | undefined): void => {
    if (channel && !found.has(id) && free.delete(channel.id)) found.set(id, table.discover(channel).id);
  };
  for (const { id, channelId } of places) take(id, free.get(channelId ?? ''));
  const byName = new Map<string, Channel[]>();
  for (const channel of free.values()) {
    if (!channel.parent) byName.set(nameKey(channel.name), [...(byName.get(nameKey(channel.name)) ?? []), channel]);
  }
  for (const { id, name, channelId, parentId } of places) {
    const [channel, another] = byName.get(nameKey(name)) ?? [];
    if (channelId && !parentId && !another) take(id, channel);
  }
  return found;
}

/** Puts a record of the file into the campaign, once it is known to be sound. `path` says where in the file it is. */
async function shelve<Kind extends GameKind>(
  table: Table,
  kind: Kind,
  fields: Omit<GameRecords[Kind], 'revision' | 'campaignId'>,
  path: string,
): Promise<void> {
  await breathe();
  const { systems, world } = table;
  const record = { revision: 0, campaignId: world.campaignId, ...fields } as unknown as GameRecords[Kind];
  const missing = referencesOf(kind, record).find((other) => !world.shelves[other.kind].get(other.id));
  if (missing) refuse(`${'name' in record ? record.name : path} refers to a ${missing.kind} that the file lacks.`);
  world.shelves[kind].put(refusingFaults(() => validRecord(systems, kind, record), path));
}

/** A place whose channel is not here becomes a named one. Gives the names of those that had to be hidden. */
async function restorePlaces(table: Table, places: CampaignFile['places']): Promise<string[]> {
  const shelf = table.world.shelves.place;
  const taken = new Set(shelf.all().flatMap(({ key, channelId }) => (channelId ? [] : key)));
  const newlyHidden: string[] = [];
  for (const [at, { name, channelId, private: wasClosed, ...own }] of places.entries()) {
    const channel = shelf.get(own.id);
    const place = channel
      ? { ...channel, ...own, parentId: channel.parentId }
      : { ...own, ...unusedName(name, taken), channelId: null, gateId: null };
    // What a private channel kept from the players must not come back in the open.
    const exposed = wasClosed && !own.hidden && !isClosed(table, place);
    if (exposed) newlyHidden.push(place.name);
    await shelve(table, 'place', { ...place, hidden: own.hidden || exposed }, `places.${at}`);
  }
  return newlyHidden;
}

/** An encounter and its creatures refer to each other, so it is judged only once they are all there. */
async function restoreEncounters(table: Table, encounters: CampaignFile['encounters']): Promise<void> {
  const { systems, world } = table;
  for (const [at, encounter] of encounters.entries()) {
    const creatureOf = world.shelves.encounter.put(encounterFrom(table, encounter)).id;
    const taken = new Set<string>();
    for (const [nth, creature] of encounter.creatures.entries()) {
      const own = {
        creatureOf,
        npc: true,
        playerId: null,
        channelingId: null,
        system: systems.named(creature.system).id,
      };
      const path = `encounters.${at}.creatures.${nth}`;
      await shelve(table, 'caster', { ...creature, ...unusedName(creature.name, taken), ...own }, path);
    }
  }
  for (const encounter of encounters) demandSoundEncounter(table, encounter);
}

async function restoreCasters(table: Table, { casters, channelings, players }: CampaignFile): Promise<void> {
  const { systems, world } = table;
  const playerIds = new Set<string | null>(players.map(({ id }) => id));
  const taken = new Set<string>();
  for (const [at, caster] of casters.entries()) {
    const playerId = playerIds.has(caster.playerId) ? caster.playerId : null;
    const system = systems.named(caster.system).id;
    const own = { system, playerId, creatureOf: null };
    await shelve(table, 'caster', { ...caster, ...unusedName(caster.name, taken), ...own }, `casters.${at}`);
  }
  for (const [at, channeling] of channelings.entries()) {
    await shelve(table, 'channeling', channeling, `channelings.${at}`);
    demandSoundChanneling(systems, world, world.shelves.channeling.edit(channeling.id));
  }
  for (const { id, name, channelingId } of casters) {
    if (channelingId && !world.shelves.channeling.get(channelingId)?.casterIds.includes(id))
      refuse(`${name} refers to a channeling that the file lacks.`);
  }
}

function restoreSettings(table: Table, { settings, lore }: CampaignFile): void {
  const { systems, world } = table;
  const read = Object.entries(settings).map(([name, value]) => {
    const setting = settingNamed(table, name);
    return [setting.name, setting.reopen?.(value) ?? setting.read(value)];
  });
  const campaign = { ...world.campaign, settings: Object.fromEntries(read), lore };
  world.shelves.campaign.put(refusingFaults(() => validRecord(systems, 'campaign', campaign)));
}

/** Each kind comes after those that it refers to. */
async function restoreAll(table: Table, file: CampaignFile): Promise<{ newlyHidden: string[] }> {
  const newlyHidden = await restorePlaces(table, file.places);
  await restoreCasters(table, file);
  await restoreEncounters(table, file.encounters);
  const [lineKeys, sourceKeys] = [new Set<string>(), new Set<string>()];
  for (const [at, line] of file.lines.entries())
    await shelve(table, 'line', { ...line, ...unusedName(line.name, lineKeys) }, `lines.${at}`);
  for (const [at, source] of file.sources.entries())
    await shelve(table, 'source', { ...source, ...unusedName(source.name, sourceKeys) }, `sources.${at}`);
  await restoreEffects(table, file.effects);
  restoreSettings(table, file);
  return { newlyHidden };
}

export async function restoreCampaign(table: Table, upload: Upload): Promise<Reply> {
  const { world } = table;
  const { campaignId, shelves } = world;
  const held = [
    await table.load('caster', { campaignId }),
    (await table.ledger.pages('spell', { campaignId }).next()).value ?? [],
    shelves.line.all(),
    shelves.source.all(),
    shelves.encounter.all(),
    shelves.systemFile.all(),
  ];
  if (held.some((records) => records.length) || shelves.place.all().some(({ rating }) => rating !== null)) {
    refuse(
      `A restore never overwrites, and ${world.campaign.name} is not empty. Start an empty campaign with ${code('/campaign create')}, and restore there.`,
    );
  }
  const failed = `Nothing was restored from ${upload.name}`;
  const { read, spells } = await readFile(upload).catch(refuseAt(failed));
  await demandRoom(table, read.casters.length);
  for (const { name, source } of read.systems)
    await shelveSystemFile(table, source, `${failed}, for its system ${name}`);
  const ids = channelsFor(table, read);
  const unbound = read.places.filter(({ id, channelId }) => channelId && !ids.has(id)).map(({ name }) => name);
  for (const { id, userId, name } of read.players) ids.set(id, (await table.editPlayer({ id: userId, name })).id);
  for (const { id } of recordsIn(read)) {
    if (!ids.has(id)) ids.set(id, world.fresh().id);
  }
  const { newlyHidden } = await restoreAll(table, await withAllNewIds(read, ids)).catch(refuseAt(failed));
  const length = await restoreSpells(table, spells, ids).catch(refuseAt(failed));
  return {
    lines: [
      `${bold(`${read.name} is restored`)}: ${tally({ ...read, spells: { length } })}.`,
      'Each caster belongs to the same Discord user as before.',
      read.encounters.length > 0 && 'Each encounter goes on where it stopped, with you as its GM.',
      unbound.length > 0 &&
        `With no channel here, so now named places: ${listedSome(unbound, 12)}. ${code('/place set')} hides one, or binds a channel to it.`,
      newlyHidden.length > 0 && `Hidden, since their channels were private: ${listedSome(newlyHidden, 12)}.`,
    ],
    private: true,
    about: {},
  };
}
