import type { Setting } from '../settings.js';
import { type Campaign, type Change, GAME_KINDS, type GameKind, type GameRecords, type Place } from './records.js';
import { Shelf } from './shelf.js';

type Shelves = { readonly [Kind in GameKind]: Shelf<GameRecords[Kind]> };

/** Whether a place's channel is one that the readers of a reply can see. */
export type Sight = (place: Readonly<Place>) => boolean;

/**
 * One campaign as a request finds it, and what the request has changed so far. It holds all the campaign's places,
 * lines, sources, effects and encounters, but only the casters, spells and channelings that were loaded for the request.
 */
export class World {
  readonly shelves: Shelves;
  /** N7: the blows that the request has dealt in encounters, until their targets' systems are told. */
  readonly hits: { casterId: string; damage: number }[] = [];

  constructor(
    readonly campaignId: string,
    /** Unique to the request within its server, so that new ids need no random source. */
    private readonly idPrefix: string,
    /** What everyone who reads a public reply can see. */
    readonly inPublicSight: Sight,
    shelfOf: (kind: GameKind) => Shelf<GameRecords[GameKind]> = () => new Shelf(),
    private made = 0,
  ) {
    const shelves: Partial<Record<GameKind, unknown>> = {};
    for (const kind of GAME_KINDS) shelves[kind] = shelfOf(kind);
    this.shelves = shelves as Shelves;
  }

  get campaign(): Readonly<Campaign> {
    return this.shelves.campaign.get(this.campaignId) as Campaign;
  }

  setting<Value extends string>(setting: Setting<Value>): Value {
    return (this.campaign.settings[setting.name] as Value | undefined) ?? setting.default;
  }

  /** The fields that every new record starts with. */
  fresh(): { id: string; revision: number; campaignId: string } {
    return { id: `_${this.idPrefix}.${(this.made++).toString(36)}`, revision: 0, campaignId: this.campaignId };
  }

  /** A world to try something in. */
  fork(): World {
    const over = (kind: GameKind) => new Shelf<GameRecords[GameKind]>(this.shelves[kind]);
    return new World(this.campaignId, this.idPrefix, this.inPublicSight, over, this.made);
  }

  /** The world as the request found it. */
  before(): World {
    return new World(this.campaignId, this.idPrefix, this.inPublicSight, (kind) => this.shelves[kind].unedited());
  }

  /** Forgets all that the request has changed. */
  discard(): void {
    for (const kind of GAME_KINDS) this.shelves[kind].discard();
    this.hits.length = 0;
  }

  *eachChange(): Generator<Change> {
    for (const kind of GAME_KINDS)
      for (const edit of this.shelves[kind].eachChange())
        yield { kind, id: edit.id, before: edit.before, after: edit.after } as Change;
  }
}
