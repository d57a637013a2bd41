import { ancestry, isHidden, type Magic, magicAt, placeName, resolvePlace } from './places.js';
import type { Caster, Effect, Line, Place, Source, Status } from './records.js';
import type { Sight, World } from './world.js';

/** Who will read a reply. */
export interface Readers {
  /** Only ever true where none but GMs can read it. */
  gm?: boolean;
  /** The one player who reads it, who knows all about their own casters. */
  playerId?: string;
  /** The caster who is acting before their eyes, and may show them what she carries. */
  actorId?: string;
  inSight: Sight;
}

/** The one rule of what readers may know of a caster, place, line or source. Every reply, list and file asks it. */
export class Audience {
  readonly gm: boolean;

  constructor(
    private readonly world: World,
    private readonly readers: Readers,
  ) {
    this.gm = readers.gm ?? false;
  }

  /** Those who read a public reply: players, even when a GM asked. */
  static public(world: World, actorId?: string): Audience {
    return new Audience(world, { actorId, inSight: world.inPublicSight });
  }

  /** The truth. */
  static gm(world: World): Audience {
    return new Audience(world, { gm: true, inSight: () => true });
  }

  /** Whether they know that a caster exists, and where. */
  knowsOf(caster: Readonly<Caster>): boolean {
    return this.gm || !caster.npc || caster.seen;
  }

  /** Whether they know how a caster fares: the sheet, the gauges, and the energy left in what is carried. */
  follows(caster: Readonly<Caster>): boolean {
    return this.gm || (!caster.npc && (!caster.veiled || caster.playerId === this.readers.playerId));
  }

  /** As far as they know, anyone whom they do not follow is well. */
  statusOf(caster: Readonly<Caster>): Status {
    return this.follows(caster) ? caster.status : 'ok';
  }

  casterName(casterId: string | null | undefined): string {
    const caster = this.world.shelves.caster.get(casterId);
    return caster && (this.knowsOf(caster) || caster.id === this.readers.actorId) ? caster.name : 'someone';
  }

  /** Whether they can look a place up, with its magic. */
  sees(place: Readonly<Place>): boolean {
    return this.gm || (this.readers.inSight(place) && !isHidden(this.world, place.id));
  }

  /** A hidden channel's name is no secret from those who can read it; only its magic is. */
  canName(place: Readonly<Place>): boolean {
    return this.sees(place) || (place.channelId !== null && this.readers.inSight(place));
  }

  /** A line is known unless it is hidden, or runs only through places that they cannot see. */
  knowsLine({ hidden, placeIds }: Readonly<Line>): boolean {
    return this.gm || (!hidden && placeIds.some((id) => this.seesAt(id)));
  }

  /** A source is known unless it is hidden, lies where they cannot see, or is an NPC's that they were never shown. */
  knowsSource({ hidden, seen, placeId, holderId }: Readonly<Source>): boolean {
    if (this.gm) return true;
    if (hidden) return false;
    const holder = this.world.shelves.caster.get(holderId);
    if (holder?.npc) return (seen && holder.seen) || holder.id === this.readers.actorId;
    return this.seesAt(placeId);
  }

  /** Whether they know what a source has left. Nothing is told of one whose carrier was not loaded. */
  knowsEnergy({ holderId }: { holderId: string | null }): boolean {
    if (this.gm || !holderId || holderId === this.readers.actorId) return true;
    const holder = this.world.shelves.caster.get(holderId);
    return holder !== undefined && this.follows(holder);
  }

  /** An effect is known if it was made openly or is their own secret, and its bearer or place is in their sight. */
  knowsEffect({ secrecy, casterId, bearerId, placeId }: Readonly<Effect>): boolean {
    if (this.gm) return true;
    const { caster } = this.world.shelves;
    const maker = caster.get(casterId);
    const isTheirs = maker?.npc === false && maker.playerId === this.readers.playerId;
    if (secrecy === 'blind' || (secrecy === 'secret' && !isTheirs)) return false;
    if (!bearerId) return isTheirs || this.seesAt(placeId);
    const bearer = caster.get(bearerId);
    if (!bearer || !this.knowsOf(bearer)) return false;
    return isTheirs || ((bearer.npc || this.follows(bearer)) && this.watches(bearer));
  }

  name(placeId: string | null | undefined): string {
    const place = resolvePlace(this.world, placeId);
    if (!place) return 'no place';
    return this.canName(place) ? placeName(place) : 'an unknown place';
  }

  /** The magic that they know to be at a place, or null if they cannot see it. */
  magic(placeId: string | null | undefined): Magic | null {
    if (this.gm) return magicAt(this.world, placeId);
    if (!this.seesAt(placeId)) return null;
    const felt = ancestry(this.world, placeId).flatMap((at) => at.felt);
    const magic = magicAt(this.world, placeId, (line) => !line.hidden || felt.includes(line.id));
    const open = (line: Readonly<Line>) => !line.hidden;
    return { ...magic, lines: magic.lines.filter(open), events: magic.events.filter(open) };
  }

  /** Whether nothing that they do not know of adds to the magic at a place. */
  knowsMagicAt(placeId: string | null): boolean {
    return this.magic(placeId)?.rating === magicAt(this.world, placeId).rating;
  }

  /** The world as they believe it to be around a place. Odds, warnings and refusals come from there. */
  believed(placeId: string | null): World {
    const world = this.world.fork();
    if (this.gm) return world;
    const { caster, place, line, source, effect } = world.shelves;
    for (const other of caster.all()) if (other.conDamage && !this.follows(other)) caster.edit(other.id).conDamage = 0;
    for (const { id } of caster.all()) {
      for (const one of effect.where('bearerId', id)) if (!this.knowsEffect(one)) effect.remove(one.id);
    }
    const chain = ancestry(this.world, placeId);
    const blind = !this.seesAt(placeId);
    for (const { id, hidden } of line.all()) {
      if (blind || (hidden && !chain.some((at) => at.felt.includes(id)))) line.remove(id);
    }
    for (const one of source.all()) if (!this.knowsSource(one)) source.remove(one.id);
    for (const { id } of blind ? chain : []) {
      Object.assign(place.edit(id), { rating: null, energy: null, plane: null, wild: null });
    }
    return world;
  }

  /** Whether a caster is their own, or stands where they can read what goes on. */
  private watches({ id, npc, playerId, placeId }: Readonly<Caster>): boolean {
    if (id === this.readers.actorId || (!npc && playerId === this.readers.playerId)) return true;
    const place = resolvePlace(this.world, placeId);
    return !place || this.readers.inSight(place);
  }

  /** Whether `magic` would tell them of a place. */
  seesAt(placeId: string | null | undefined): boolean {
    const place = resolvePlace(this.world, placeId);
    return !place || this.sees(place);
  }
}
