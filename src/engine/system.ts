import type { ZodType } from 'zod';
import type { Numbers } from '../dice/formula.js';
import type { Lines, Maybe } from '../text/maybe.js';
import type { Offer, Options } from '../text/offers.js';
import type { Phrases, Vocabulary } from '../text/phrases.js';
import type { Action, Report, Request } from './action.js';
import type { Bestiary } from './bestiary.js';
import type { Character, ClassLevels } from './character.js';
import type { Check } from './check.js';
import type { EffectRules } from './effects/rules.js';
import type { Fact, Facts, Narration } from './facts.js';
import type { Forecast } from './odds.js';
import type { CheckRules, Scene } from './scene.js';
import type { Setting } from './settings.js';
import type { Spellbook } from './spellbook.js';
import type { Topic } from './topic.js';
import type { Audience } from './world/audience.js';
import type { Caster, Channeling, Place, Spell } from './world/records.js';
import type { SourceRules } from './world/sources.js';
import type { Passage, Rest } from './world/time.js';
import type { World } from './world/world.js';

/** What a system keeps on a caster: the numbers that a player sets, and what play changes. */
export type Fresh<C extends Caster> = Pick<C, 'sheet' | 'state'>;

/** What a file says of one caster, in a system's own terms. */
export interface SheetReading {
  /** Only those that the file gives, as `create` and `edit` take them. */
  stats: Phrases<Vocabulary>;
  spells: Pick<Spell, 'name' | 'level' | 'stats'>[];
  /** What was taken from the file, and what was left out. */
  notes: Lines;
  /** What the file lacks, of which a new caster gets a default. */
  defaults?: string[];
  /** The `stats` that the system's rules would have in place of the file's. */
  advice?: string;
}

/** A character read from a file of the system's own game, which also tells how they fare. */
export interface ForeignSheet<C extends Caster = Caster> extends Fresh<C>, SheetReading {
  name: string;
}

/** What a reply should say of typed stats that the sheet does not show. */
export interface Remarks {
  notes: Lines;
  /** The phrases that could be meant two ways by themselves, but not here. */
  beyondDoubt: readonly string[];
}

/** How a system's casters are made, stored and shown. */
export interface SheetRules<C extends Caster = Caster, F extends Fact = Fact, V extends Vocabulary = Vocabulary> {
  /** Both are checked whenever a caster is read or written. */
  schema: ZodType<C['sheet']>;
  stateSchema: ZodType<C['state']>;
  /** 1 if left out. Raise it when a shape changes by more than a field with a default, and teach `upgrade` the old one. */
  version?: number;
  upgrade?(old: { sheet: unknown; state: unknown }, version: number): { sheet: unknown; state: unknown };
  /** What `stats` may say. */
  phrases: V;
  /** The phrases whose names tables often use for something else. A heading that is merely near one is not asked about. */
  looseColumns?: readonly string[];
  /** A new caster, with fair defaults for whatever was left out. */
  create(typed: { class?: string; level?: number; stats: Phrases<V> }): Fresh<C>;
  /** For a caster who is new to the campaign, or whose system has changed: rolls what is rolled once, and so on. */
  settle?(scene: Scene<C>): Facts<F>;
  /** Merges `stats` into the sheet. The reply tells what differs, so this reports only what follows from it. */
  edit(scene: Scene<C>, stats: Phrases<V>): Facts<F>;
  /** After an edit of these stats: the `stats` that would add what a new level gains. None if the level is the same. */
  gains?(before: C['sheet'], after: C['sheet'], stats: Phrases<V>): string[];
  /** Given the sheet that `create` or `edit` made of these stats. */
  remarks?(sheet: C['sheet'], stats: Phrases<V>): Remarks;
  /** The sheet as `stats` that `edit` would read back unchanged, for the Edit form. */
  statsOf(sheet: C['sheet']): string[];
  /** For autocomplete, the default first. */
  classes?: readonly string[];
  /** "wizard 5" */
  title?(sheet: C['sheet']): string;
  /** The sheet, for /caster show, if not as `statsOf` gives it. The gauges follow. */
  describe?(scene: Scene<C>): Lines;
  /** Keys that an export adds to `state`, for scripts. An import ignores those that `stateSchema` lacks. */
  exported?(scene: Scene<C>): Record<string, unknown>;
  /** Reads a 3.5 or Pathfinder character, as one of their classes. */
  character?(character: Character, chosen: ClassLevels | undefined): SheetReading;
  /** Those of a character's classes that it could take them as, the likeliest first. */
  castingClasses?(character: Character): ClassLevels[];
  /** Reads another program's JSON character file; gives nothing for a file that is not of its kind. */
  foreign?: { name: string; read(json: unknown): ForeignSheet<C> | undefined };
}

/** A GM's /adjust. */
export interface AdjustRules<C extends Caster = Caster, F extends Fact = Fact, V extends Vocabulary = Vocabulary> {
  phrases: V;
  run(scene: Scene<C>, stats: Phrases<V>): Facts<F>;
}

/** What game time does. A party does not load its spellbooks, so none of these can read one, but for `restSpells`. */
export interface TimeRules<C extends Caster = Caster, F extends Fact = Fact> {
  /** The names of the spells in the caster's own book that `rest` needs loaded. */
  restSpells?(caster: Readonly<C>): string[];
  /** Heals, and passes that much time for the caster. */
  rest?(scene: Scene<C>, rest: Rest): Facts<F>;
  pass?(scene: Scene<C>, passage: Passage): Facts<F>;
  /** For what lies at a place. Called for every system, with or without casters. */
  passAt?(world: World, placeId: string, seconds: number): void;
  /** For what a caster carries. Called for every system, so its facts are narrated for a caster of any. */
  passCarried?(world: World, casterId: string, seconds: number): Facts<F>;
}

/** What changing place does, and what prevents it. None of these can read a spellbook. */
export interface TravelRules<C extends Caster = Caster, F extends Fact = Fact> {
  /** Why the caster cannot leave their place, alone or with everyone in it. */
  whyRooted?(scene: Scene<C>, together: boolean): string | undefined;
  /** Why a player cannot take the caster straight to that place. A GM can. */
  whyBarred?(scene: Scene<C>, to: Readonly<Place>): string | undefined;
  /** Called just before the move: by /travel if `travelling`, else by acting in another channel. */
  move?(scene: Scene<C>, to: Readonly<Place>, travelling: boolean): Facts<F>;
}

/** What a system keeps and shows outside its casters. */
export interface WorldRules {
  marks?: { schema: ZodType };
  lore?: { schema: ZodType };
  /** Lines for /place show. */
  describePlace?(world: World, place: Readonly<Place>, audience: Audience): Lines;
  sources?: SourceRules;
}

/** The engine stores a channeling, and loads all who share it together. Its `work` belongs to the systems that channel. */
export interface ChannelingRules {
  version: number;
  schema: ZodType<object>;
  /** Whether one from a file agrees with itself. */
  isSound(channeling: Readonly<Channeling>): boolean;
  /** What it was aimed at when it was begun, as that was typed. */
  targetOf(channeling: Readonly<Channeling>): string | undefined;
  /** One caster's share, for their export: the levels, without the other casters. */
  shareOf(channeling: Readonly<Channeling>, casterId: string): Channeling;
}

/** For /odds. Each is given a request of the `cast` action. */
export interface OddsRules<C extends Caster = Caster> {
  /** Where the odds of a spell are more than those of the `cast` action alone. It gives a blank to let other work in. */
  forecasts?(scene: Scene<C>, request: Request): Iterable<Forecast | undefined>;
  /** What follows the odds of one spell: its DC, and what to expect of it. Other work is let in between its lines. */
  effect?(scene: Scene<C>, request: Request): Iterable<string>;
  /** The rows to show when no spell is named. */
  chart?(scene: Scene<C>, request: Request): { label: string; options: Options }[];
}

/** A line, or a row of readings of which a reply shows only those that changed. A list gives the row as `brief`. */
export type Gauge = string | { label: string; readings: string[]; brief: string };

/** A magic system. It gives only the parts that it has, and nothing outside `systems/` knows it but through this. */
export interface MagicSystem<C extends Caster = Caster, F extends Fact = Fact> extends CheckRules<C> {
  id: string;
  /** One line for /help and autocomplete. */
  about: string;
  /** Whose rules they are. */
  credit: string;
  /** It is for those who cast nothing: fighters, and a GM's creatures. It cannot be a campaign's default. */
  withoutMagic?: boolean;
  sheet: SheetRules<C, F>;
  /** By verb: cast, channel, contain, resorb, tap, prepare, learn, scribe, "junction …", checks and button actions. */
  actions: Readonly<Record<string, Action<C, F>>>;
  narration: Narration<C, F>;

  /** What is left. A reply ends with those that it changed. */
  gauges?(scene: Scene<C>): Maybe<Gauge>[];
  /** The names that a /roll may use, in lower case. The scene is a copy, in which the caster stands at no place. */
  numbers?(scene: Scene<C>): Numbers;
  /** The roll for a place in the order of a fight. If left out, it is a plain d20. */
  initiative?(scene: Scene<C>): Check;
  /** The buttons that make sense now. */
  nextSteps?(scene: Scene<C>): Maybe<Offer>[];
  /** What its casters do, for one who tries a command that it lacks: "casts at once with /cast". */
  instead?: string;
  topics?: readonly Topic[];
  settings?: readonly Setting[];
  spellbook?: Spellbook;
  bestiary?: Bestiary;
  /** /spell show, where there is more to tell than the spellbook's `describe`. */
  spellCard?(scene: Scene<C>, name: string): Lines;
  adjust?: AdjustRules<C, F>;
  time?: TimeRules<C, F>;
  travel?: TravelRules<C, F>;
  effects?: EffectRules<C, F>;
  world?: WorldRules;
  channeling?: ChannelingRules;
  odds?: OddsRules<C>;
  /** Merely working magic at a place does not reveal it: its casters must seek what is hidden. */
  mustSeek?: boolean;
  /** The ids of other casters that this one's rules need loaded, besides their junction and those whom they keep a spell up on. */
  company?(scene: Scene<C>): string[];
  /** What taking damage in an encounter means for one who is channeling or concentrating. Its lines must name them. */
  whenHit?(scene: Scene<C>, damage: number): Report<F>;
  /** Ends all that ties a caster to others, before they are deleted or retired. */
  leavePlay?(scene: Scene<C>): Facts<F>;
}
