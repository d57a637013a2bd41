import type { Dice } from '../dice/dice.js';
import { LIMITS } from '../text/limits.js';
import { bold } from '../text/marks.js';
import { type Maybe, present } from '../text/maybe.js';
import { nameKey, newName } from '../text/names.js';
import { spellNamed } from '../text/spell-names.js';
import type { Check } from './check.js';
import { type Defences, NO_DEFENCES } from './defences.js';
import { abilityShifts, checkBonuses, effectsOn, withEffects } from './effects/reach.js';
import { spelledOut } from './encounter/groups.js';
import { isCreature } from './encounter/members.js';
import {
  type Ability,
  base,
  impersonal,
  type Modifier,
  type Save,
  type Selector,
  stacked,
  withHiddenUnnamed,
} from './modifiers.js';
import { mayTell, type Occasion, secrecyOf } from './occasion.js';
import type { Setting } from './settings.js';
import type { Spellbook } from './spellbook.js';
import { type HitPoints, SAVE_ABILITIES, SAVE_NAMES, type Target } from './target.js';
import { Audience } from './world/audience.js';
import { demandWithinLimit } from './world/kinds.js';
import { type Magic, magicAt, reveal, shownRating } from './world/places.js';
import type { Caster, Effect, Secrecy, Spell } from './world/records.js';
import type { World } from './world/world.js';

/** Something about a caster or their place that reaches every check of certain kinds. */
export interface Influence<C extends Caster = Caster> {
  reaches: readonly Selector[];
  modifier(scene: Scene<C>): Modifier;
}

/** What a system has to say about its casters' checks, whoever's rule calls for them. */
export interface CheckRules<C extends Caster = Caster> {
  influences?: readonly Influence<C>[];
  /** The saving throws on a sheet, which make the caster a target that can resist. */
  saves?(sheet: C['sheet']): Partial<Record<Save, number>>;
  /** The ability that checks of a kind are based on, where a check does not say. */
  abilityOf?(sheet: C['sheet']): Partial<Record<Selector, Ability>>;
  /** The ability scores that a sheet keeps. A bonus to any other is taken to be added to an even score. */
  scores?(sheet: C['sheet']): Partial<Record<Ability, number>>;
  /** What the caster has against a spell, before effects. */
  defences?(sheet: C['sheet']): Defences;
  hitPoints?: {
    /** Nothing, if this sheet keeps none. */
    of(scene: Scene<C>): HitPoints | undefined;
    /** Heals, or with a negative number wounds. */
    change(scene: Scene<C>, by: number): void;
  };
}

/** A check as a rule describes it. Its modifiers are shown in this order, with the influences between the two lists. */
export interface CheckSpec {
  name: string;
  selectors: readonly Selector[];
  /** The ability that it is based on, so that an effect on that reaches it. */
  ability?: Ability;
  /** What the caster brings to it. */
  own: readonly Modifier[];
  /** What counts only this time. */
  situation?: readonly Modifier[];
}

const AVERAGE_SCORE = 10;

/** What a rule works on: one caster, the world around them, and dice. It writes to drafts, never to the store. */
export class Scene<C extends Caster = Caster> {
  readonly caster: C;
  /** Whether the place's rating has come into the telling. */
  private sensed = false;

  constructor(
    readonly world: World,
    casterId: string,
    readonly dice: Dice,
    private readonly systems: { of(caster: Readonly<Caster>): CheckRules },
    readonly occasion: Occasion = {},
  ) {
    this.caster = world.shelves.caster.edit(casterId) as C;
  }

  get secret(): boolean {
    return this.occasion.secret ?? false;
  }

  /** Whether what happens here comes to the table's knowledge. */
  get reveals(): boolean {
    return this.secrecy === 'open';
  }

  /** Who may know of an effect that is made here. */
  get secrecy(): Secrecy {
    return secrecyOf(this.occasion);
  }

  /** The effects in force on the caster, secret ones too. */
  get effects(): Readonly<Effect>[] {
    return effectsOn(this.world, this.caster.id);
  }

  /** Those of them that the readers of the reply may know of. */
  get knownEffects(): Readonly<Effect>[] {
    return this.effects.filter((effect) => this.shows(effect));
  }

  mayTell(onlyFor: string | null): boolean {
    return mayTell(this.world, this.occasion, onlyFor);
  }

  /** Whether the readers of the reply may know of an effect. */
  shows({ secrecy, casterId }: Readonly<Effect>): boolean {
    return secrecy === 'open' || this.mayTell(secrecy === 'secret' ? casterId : null);
  }

  /** What effects do to the modifier of one of the caster's abilities. */
  abilityShifts(ability: Ability, effects = this.effects): Modifier[] {
    const score = this.systems.of(this.caster).scores?.(this.caster.sheet)[ability] ?? AVERAGE_SCORE;
    return abilityShifts(effects, ability, score, (effect) => this.shows(effect));
  }

  /** The same moment, about another caster who was loaded for it. Only their own system may read their sheet. */
  of<Other extends Caster = C>(casterId: string): Scene<Other> {
    return new Scene<Other>(this.world, casterId, this.dice, this.systems, this.occasion);
  }

  /** The same caster in another version of the world. */
  in(world: World): Scene<C> {
    return new Scene<C>(world, this.caster.id, this.dice, this.systems, this.occasion);
  }

  /** A copy to try a rule in. */
  fork(dice: Dice): Scene<C> {
    return new Scene<C>(this.world.fork(), this.caster.id, dice, this.systems, this.occasion);
  }

  /** A check of the caster's, with every modifier that reaches it. */
  check({ name, selectors, ability, own, situation = [] }: CheckSpec): Check {
    const { influences = [] } = this.systems.of(this.caster);
    const reaching = influences.filter(({ reaches }) =>
      reaches.some((one) => one === 'any' || selectors.includes(one)),
    );
    const standing = reaching.map((influence) => influence.modifier(this));
    const all = stacked([...own, ...standing, ...this.effectModifiers(selectors, ability), ...situation]);
    // An NPC's rolls are posted, but not how she fares.
    return { name, modifiers: this.caster.npc && !this.secret ? impersonal(all) : withHiddenUnnamed(all) };
  }

  private effectModifiers(selectors: readonly Selector[], named: Ability | undefined): Modifier[] {
    const { effects, caster } = this;
    if (!effects.length) return [];
    const usual = this.systems.of(caster).abilityOf?.(caster.sheet) ?? {};
    const [ability] = named ? [named] : selectors.flatMap((selector) => usual[selector] ?? []);
    const direct = checkBonuses(effects, selectors, (effect) => this.shows(effect));
    return ability ? [...this.abilityShifts(ability, effects), ...direct] : direct;
  }

  /** The caster's saving throw, if their sheet has that one. */
  save(save: Save, situation: readonly Modifier[] = []): Check | undefined {
    const bonus = this.systems.of(this.caster).saves?.(this.caster.sheet)[save];
    if (bonus === undefined) return undefined;
    return this.check({
      name: SAVE_NAMES[save],
      selectors: ['save', save],
      ability: SAVE_ABILITIES[save],
      own: [base(bonus)],
      situation,
    });
  }

  /** Whom a typed name aims at: the caster, or another whom the asker knows of. */
  target(name: string): Target | undefined {
    const caster = this.other(name) ?? (this.isSelf(name) ? this.caster : undefined);
    return caster && this.of(caster.id).asTarget();
  }

  /** The caster, as another's rule may use them. */
  asTarget(): Target {
    const { name, id, placeId, npc, playerId, sheet } = this.caster;
    const { defences, hitPoints } = this.systems.of(this.caster);
    const actor = this.occasion.actorId ? this.of(this.occasion.actorId) : this;
    const followed = actor.audience.follows(this.caster) || (actor.secret && actor.caster.id === id);
    return {
      name,
      id,
      placeId,
      npc,
      playerId,
      followed,
      save: (which, situation) => {
        const check = this.save(which, situation);
        return !check || followed ? check : { ...check, modifiers: impersonal(check.modifiers) };
      },
      defences: () => withEffects(defences?.(sheet) ?? NO_DEFENCES, this.effects),
      hitPoints: () => hitPoints?.of(this),
      changeHitPoints: (by) => hitPoints?.change(this, by),
      asKnown: () => (npc ? this : this.withoutSecrets()).asTarget(),
    };
  }

  private withoutSecrets(): Scene<C> {
    const unknown = this.effects.filter((effect) => !this.shows(effect));
    if (!unknown.length) return this;
    const copy = this.fork(this.dice);
    for (const { id } of unknown) copy.world.shelves.effect.remove(id);
    return copy;
  }

  setting<Value extends string>(setting: Setting<Value>): Value {
    return this.world.setting(setting);
  }

  /** The magic where the caster stands, hidden or not. Use `senseMagic` if the reply will show any of it. */
  get magic(): Magic {
    return magicAt(this.world, this.caster.placeId);
  }

  /** The magic where the caster stands, for a rule that draws on it: that reveals the rating. */
  senseMagic(): Magic {
    if (this.reveals) reveal(this.world, this.caster.placeId);
    this.sensed = true;
    return this.magic;
  }

  /** What the readers of the reply may be told. */
  get audience(): Audience {
    return this.secret && this.caster.npc ? Audience.gm(this.world) : Audience.public(this.world, this.caster.id);
  }

  /** The first line of a reply: "Mira casts Fireball (level 3, at #old-mill, node +2)". */
  headline(outcome: string, ...details: Maybe<string>[]): string {
    const { placeId } = this.caster;
    const where = [placeId && `at ${this.audience.name(placeId)}`, this.sensed && shownRating(this.magic)];
    const notes = present([...details, ...where]);
    return notes.length ? `${bold(outcome)} (${notes.join(', ')})` : bold(outcome);
  }

  /** What follows a spell's name in a headline: " at the ogre", " on themself", or nothing. */
  aim(target: string | null | undefined): string {
    if (!target) return '';
    return this.isSelf(target) ? ' on themself' : ` at ${target}`;
  }

  /** Whether a typed target is the caster. */
  isSelf(target: string): boolean {
    return nameKey(target) === this.caster.key || /^(me|(my|him|her|them)?self)$/i.test(target);
  }

  /** Whether whoever is asking knows of another caster. A rule must treat any other as not being there. */
  knowsOf(other: Readonly<Caster>): boolean {
    return this.occasion.gm === true || this.audience.knowsOf(other);
  }

  /** The other loaded caster of that name, if the asker knows of one. A creature counts only at its own place, and first there. */
  other(name: string): Readonly<Caster> | undefined {
    const key = nameKey(name);
    const named = this.world.shelves.caster
      .all()
      .filter((other) => other.key === key && other.id !== this.caster.id && this.knowsOf(other));
    const creature = named.find((other) => isCreature(other) && other.placeId === this.caster.placeId);
    return creature ?? named.find((other) => !isCreature(other));
  }

  /** The names in a typed target, with each group of creatures here spelled out as those who still stand. */
  namesIn(target: string): string[] {
    const { placeId } = this.caster;
    const here = this.world.shelves.caster.where('placeId', placeId);
    return spelledOut(target, {
      isKnown: (name) => this.other(name) !== undefined || this.isSelf(name),
      creatures: here.filter((other) => isCreature(other) && other.id !== this.caster.id && this.knowsOf(other)),
      isMeant: ({ id }) => (this.of(id).asTarget().hitPoints()?.left ?? 1) > 0,
    });
  }

  /** The caster's own spells. */
  book<Stats extends object>(): Readonly<Spell<Stats>>[] {
    return this.world.shelves.spell.all().filter((spell) => spell.casterId === this.caster.id) as Spell<Stats>[];
  }

  /** The caster's own entry for a spell, else the campaign's. */
  spell<Stats extends object>(
    spellbook: Pick<Spellbook<Stats>, 'id' | 'version' | 'schema'>,
    name: string,
  ): Readonly<Spell<Stats>> | undefined {
    const entries = this.world.shelves.spell.all().filter((spell) => spell.system === spellbook.id);
    const of = (casterId: string | null) => entries.filter((spell) => spell.casterId === casterId);
    return spellNamed(name, [...of(this.caster.id), ...of(null)]) as Spell<Stats> | undefined;
  }

  /** Whether the caster's book has this spell, or room for it. A cast never fails for want of room. */
  canInscribe(name: string): boolean {
    const book = this.book();
    return book.length < LIMITS.spells || spellNamed(name, book) !== undefined;
  }

  /** Writes a spell into the caster's book, over any entry of that name. */
  inscribe<Stats extends object>(
    spellbook: Pick<Spellbook<Stats>, 'id' | 'version' | 'schema'>,
    name: string,
    level: number | null,
    stats: Stats,
  ): void {
    const naming = newName(name);
    const old = spellNamed(name, this.book());
    if (!old) demandWithinLimit('spell', this.book().length + 1);
    const entry = old ?? { ...this.world.fresh(), ...naming, casterId: this.caster.id, system: spellbook.id };
    this.world.shelves.spell.put({ ...entry, level, version: spellbook.version, stats });
  }
}
