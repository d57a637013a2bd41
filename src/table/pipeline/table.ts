import { stockHeldOver } from '../../engine/effects/held-over.js';
import type { Systems } from '../../engine/systems.js';
import { Audience } from '../../engine/world/audience.js';
import { blankPlace } from '../../engine/world/blanks.js';
import { ancestry } from '../../engine/world/places.js';
import type { Campaign, Caster, GameKind, GameRecords, Kept, Place } from '../../engine/world/records.js';
import type { Shelf } from '../../engine/world/shelf.js';
import { type Sight, World } from '../../engine/world/world.js';
import { breathe } from '../../runtime/breathing.js';
import type { Ledger } from '../../store/ledger.js';
import type { Aside, Lookup, Player, Where } from '../../store/records.js';
import { LIMITS } from '../../text/limits.js';
import { present } from '../../text/maybe.js';
import { cleanText, nameKey } from '../../text/names.js';
import { clipped } from '../../text/words.js';
import type { Channel, Visit } from './visit.js';

/** The campaign of every channel that was not given to another. Its GM role is the server's. */
export const MAIN_CAMPAIGN: Campaign = {
  id: 'main',
  revision: 0,
  name: 'Main',
  key: 'main',
  gmRoleId: null,
  gmIds: [],
  channelIds: [],
  settings: {},
  lore: {},
};
const UNSAVED_MAIN = new Map([[MAIN_CAMPAIGN.id, MAIN_CAMPAIGN]]);

/** The nearest binding wins: a thread's, then its channel's, then the category's. */
export function campaignIdOf(channel: Channel, campaigns: readonly Readonly<Campaign>[]): string {
  for (const id of [channel.id, channel.parent?.id, (channel.parent ?? channel).categoryId]) {
    const bound = id && campaigns.find((campaign) => campaign.channelIds.includes(id));
    if (bound) return bound.id;
  }
  return MAIN_CAMPAIGN.id;
}

/** In a server without the bot, a thread does not tell its category. Its channel's place is then the only clue. */
async function campaignIdAt(
  ledger: Ledger,
  channel: Channel,
  campaigns: readonly Readonly<Campaign>[],
): Promise<string> {
  const { parent } = channel;
  const bound = campaignIdOf(channel, campaigns);
  if (!parent || parent.name !== null || parent.categoryId) return bound;
  if (campaigns.some(({ channelIds }) => channelIds.includes(channel.id) || channelIds.includes(parent.id)))
    return bound;
  for (const { id } of campaigns) {
    if (id !== bound && (await ledger.first('place', { id: `${id}:${parent.id}` }))) return id;
  }
  return bound;
}

/** All of these that a campaign has are on the shelves for every request. */
const ALWAYS_STOCKED = ['place', 'line', 'source', 'effect', 'encounter', 'systemFile'] as const;

const campaignLookups = (campaignId: string): Lookup[] => ALWAYS_STOCKED.map((kind) => [kind, { campaignId }]);

/** What nearly every request reads, as far as can be told before any of it is read. */
export const firstLookups = ({ user }: Visit): Lookup[] => [
  ['campaign', {}],
  ['player', { userId: user.id }],
  ...campaignLookups(MAIN_CAMPAIGN.id),
];

/** What a cast goes on to read. */
function casterLookups(campaignId: string, player: Player | undefined): Lookup[] {
  const [id] = player?.recent ?? [];
  if (!player || !id) return [];
  return [
    ['caster', { id }],
    ['caster', { playerId: player.id, campaignId }],
    ['spell', { casterId: id }],
    ['spell', { casterId: null, campaignId }],
  ];
}

/** Stands in for a channel's name until an interaction brings it. */
const UNNAMED = 'private-channel';

/** Discord's names can be longer than ours. */
export const shortName = (name: string): string => clipped(cleanText(name), LIMITS.name) || 'unnamed';

/** One request's seat at one campaign: who asks, where, and the world as it stands. */
export class Table {
  /** Channels met for the first time, or under a new name. They are not history, and are saved only if used. */
  readonly discovered = new Map<string, { place: Place; isNew: boolean }>();
  /** Players whose records this request has changed. They are not history either. */
  readonly editedPlayers = new Map<string, Player>();
  /** Secrets told along the way. They go into the history with the reply's own, and to the asker if they may know. */
  readonly asides: Aside[] = [];
  /** Set when a button was pressed, with the caster that it was made for. */
  pressed: { casterId?: string } | undefined;
  readonly channelPlaceId: string;
  /** The built-in ones, and the campaign's own. */
  systems: Systems;

  private constructor(
    readonly ledger: Ledger,
    readonly visit: Visit,
    readonly world: World,
    private readonly storedPlayer: Player | undefined,
    /** Rolls one die. */
    readonly random: (sides: number) => number,
    /** The real time, in milliseconds. */
    readonly now: number,
  ) {
    this.systems = ledger.systems;
    this.channelPlaceId = this.discover(visit.channel).id;
  }

  /** At the channel's campaign, unless another is given. */
  static async open(
    ledger: Ledger,
    visit: Visit,
    random: (sides: number) => number,
    now: number,
    given?: string,
  ): Promise<Table> {
    const campaigns = await ledger.rows('campaign', {});
    const campaignId = given ?? (await campaignIdAt(ledger, visit.channel, [...campaigns.values()]));
    const world = new World(
      campaignId,
      ledger.revision.toString(36),
      ({ gateId }) => !gateId || visit.allCanSee(gateId),
    );
    const player = await ledger.first('player', { userId: visit.user.id });
    await ledger.expect(() => [...campaignLookups(campaignId), ...casterLookups(campaignId, player)]);
    const { campaign, caster, source } = world.shelves;
    campaign.stock(UNSAVED_MAIN);
    campaign.stock(campaigns);
    for (const kind of ALWAYS_STOCKED)
      (world.shelves[kind] as Shelf<Kept>).stock(await ledger.rows(kind, { campaignId }));
    // What an NPC carries is secret, so whoever looks at sources must be able to tell.
    if (source.all().some(({ holderId }) => holderId))
      caster.stock(await ledger.rows('caster', { campaignId, npc: true }));
    const table = new Table(ledger, visit, world, player, random, now);
    await table.openSystemFiles();
    return table;
  }

  /** Call it again after changing one. */
  async openSystemFiles(): Promise<void> {
    const { shelves, campaignId } = this.world;
    this.systems = await this.ledger.systems.with(
      shelves.systemFile.all().filter((file) => file.campaignId === campaignId),
      breathe,
    );
  }

  /** The asker's record, if they have ever acted here. */
  get player(): Readonly<Player> | undefined {
    return this.editedPlayers.get(this.visit.user.id) ?? this.storedPlayer;
  }

  /** The asker's record, to write to. */
  editAsker(): Player {
    return this.draftOf(this.visit.user, this.storedPlayer);
  }

  /** Another user's record, made if need be. */
  async editPlayer(user: { id: string; name: string }): Promise<Player> {
    return this.draftOf(user, await this.ledger.first('player', { userId: user.id }));
  }

  isGmOf({ gmRoleId, gmIds }: Readonly<Campaign>): boolean {
    return this.managesOrHas(gmRoleId) || gmIds.includes(this.player?.id ?? '');
  }

  get serverGm(): boolean {
    return this.managesOrHas(this.world.shelves.campaign.get(MAIN_CAMPAIGN.id)?.gmRoleId);
  }

  get gm(): boolean {
    return this.serverGm || this.isGmOf(this.world.campaign);
  }

  /** What the asker may be told in private. */
  get audience(): Audience {
    const inSight: Sight = ({ gateId }) => !gateId || this.visit.canSee(gateId);
    return new Audience(this.world, { gm: this.gm, playerId: this.player?.id, inSight });
  }

  /** The place that this channel is; none for a dice or out-of-character channel, and the threads that inherit that. */
  get here(): Readonly<Place> | undefined {
    const chain = ancestry(this.world, this.channelPlaceId);
    return chain.find((place) => place.nowhere || place.rating !== null)?.nowhere ? undefined : chain[0];
  }

  /** Puts the records that match on the world's shelf, and gives them as they stand now. */
  async load<Kind extends GameKind>(kind: Kind, where: Where<Kind>): Promise<Readonly<GameRecords[Kind]>[]> {
    const shelf = this.world.shelves[kind];
    const rows = (await this.ledger.rows(kind, where)) as ReadonlyMap<string, GameRecords[Kind]>;
    shelf.stock(rows);
    const records = present([...rows.keys()].map((id) => shelf.get(id)));
    if (kind === 'caster') stockHeldOver(this.world, this.systems, records as Readonly<Caster>[]);
    return records;
  }

  /** A channel's own place record, in this campaign. */
  discover(channel: Channel): Readonly<Place> {
    const { campaignId, shelves } = this.world;
    const parentId = channel.parent ? this.discover(channel.parent).id : null;
    const id = `${campaignId}:${channel.id}`;
    const old = shelves.place.get(id);
    const name = channel.name === null ? (old?.name ?? UNNAMED) : shortName(channel.name);
    if (old && (old.name === name || this.discovered.has(id))) return old;
    const key = nameKey(name);
    // A GM who named "Old Mill" and then made #old-mill means one place. Players can make threads, so those never match.
    const twin =
      old || parentId ? undefined : shelves.place.all().find((place) => !place.channelId && place.key === key);
    const met = { name, key, parentId, gateId: channel.gateId };
    const place = old
      ? { ...old, ...met }
      : { ...blankPlace(name), ...met, id, revision: 0, campaignId, channelId: channel.id, sameAsId: twin?.id ?? null };
    this.discovered.set(id, { place, isNew: !old });
    shelves.place.stock(new Map([[id, place]]));
    return place;
  }

  private managesOrHas(roleId: string | null | undefined): boolean {
    return this.visit.manager || Boolean(roleId && this.visit.hasRole(roleId));
  }

  private draftOf(user: { id: string; name: string }, stored: Player | undefined): Player {
    let player = this.editedPlayers.get(user.id);
    if (!player) {
      const old = stored ?? {
        id: this.world.fresh().id,
        revision: 0,
        userId: user.id,
        recent: [],
        chosenAt: null,
        missed: null,
        visited: [],
        quiet: false,
        notice: null,
      };
      player = { ...old, name: shortName(user.name) };
      this.editedPlayers.set(user.id, player);
    }
    return player;
  }
}
