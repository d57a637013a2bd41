import { type Dice, sum } from '../../../../dice/dice.js';
import type { Rolled } from '../../../../engine/check.js';
import { shownBonus } from '../../../../engine/effects/bonuses.js';
import { beginEffect, type EffectEnded } from '../../../../engine/effects/lasting.js';
import type { Facts } from '../../../../engine/facts.js';
import { ownerOfSecrets } from '../../../../engine/target.js';
import { resolvePlace } from '../../../../engine/world/places.js';
import { LIMITS } from '../../../../text/limits.js';
import { type Maybe, present } from '../../../../text/maybe.js';
import { clipped } from '../../../../text/words.js';
import { type Worked, workedOut } from '../block/working-out.js';
import type { D20Scene } from '../caster.js';
import { dealtTo, type Mark, marksOf } from './bearing.js';
import { type DispelChecked, dispel, effectsLabelled } from './dispel.js';
import { dispelBonus, type Flight, type Hit, originOf, reach, rollAttack } from './reach.js';
import { lastingOf, type RolledDamage, rollDamage, rollSpell, type SpellRolls } from './rolls.js';
import type { Blow, Landing } from './stored.js';

// A spell that has been cast takes effect.

/** The spell's own rolls and numbers. */
export interface Landed {
  kind: 'landed';
  landing: Landing;
  spell: Worked;
  rolls: SpellRolls;
  lasting: Blow['lasting'];
  /** The names of those on whom it lasts. */
  bearers: string[];
  /** Somebody may roll its save, so its DC matters. */
  isOpposed: boolean;
  /** Those named beyond what it can reach. */
  leftOut: string[];
}

/** The numbers for a target that we do not keep, or for none. */
export interface ForTheGm {
  kind: 'forTheGm';
  label: string | undefined;
  landing: Landing;
  spell: Worked;
  attacks: Rolled<boolean>[];
  /** For each shot. */
  damage: number[];
  savedRoll: RolledDamage | undefined;
  heals: number | undefined;
}

/** The rolls of a target whose numbers the table may not know. */
export interface HitInFull {
  kind: 'hitInFull';
  hit: Hit;
  onlyFor: string | null;
}

/** What the spell's formulas cannot say. */
export interface LeftToGm {
  kind: 'leftToGm';
  spell: Worked;
}

export type LandedFact = Landed | LeftToGm | Hit | HitInFull | ForTheGm | DispelChecked | EffectEnded;

export function hitFacts(hit: Hit): Facts<LandedFact> {
  const { target, struck } = hit;
  return [
    hit,
    !target.followed && { kind: 'hitInFull', hit, onlyFor: ownerOfSecrets(target) },
    ...(struck?.sequels ?? []),
  ];
}

/** A caster who is at no place bears what would have lain there. Its bonuses are nobody's, so they are only noted. */
function leaveAtPlace({ scene, landing }: Flight, lasting: Blow['lasting'], label: string | null): Maybe<EffectEnded> {
  if (!lasting) return undefined;
  const placeId = resolvePlace(scene.world, landing.placeId)?.id;
  const where = placeId ? { placeId } : { bearerId: scene.caster.id };
  const note = clipped(present([...lasting.bonuses.map(shownBonus), lasting.note]).join(', '), LIMITS.description);
  const effect = { ...originOf(scene, landing), ...lasting, ...where, label, bonuses: [], note: note || null };
  return beginEffect(scene.world, effect).gaveWay;
}

function leaveToGm(flight: Flight, mark: Mark | undefined): Facts<LandedFact> {
  const { scene, dice, landing, spell, rolls } = flight;
  const shots = mark?.shots ?? [...spell.shots.keys()];
  const attacks = spell.attack && !spell.harmless ? shots.map(() => rollAttack(flight, undefined)) : [];
  const damage = shots.flatMap((shot) => {
    const parts = rolls.shots[shot] ?? [];
    return parts.length ? sum(parts.map(({ total }) => dealtTo(mark, total))) : [];
  });
  const savedRoll = spell.saved && rollDamage(dice, spell.saved, landing.shaping.feats);
  const bonus = dispelBonus(landing, spell);
  const labelled = mark && bonus !== null ? effectsLabelled(scene.world, landing.placeId, mark.name) : [];
  return [
    { kind: 'forTheGm', label: mark?.name, landing, spell, attacks, damage, savedRoll, heals: rolls.heals?.total },
    ...dispel(scene.world, dice, labelled, bonus ?? 0),
    leaveAtPlace(flight, flight.lasting, mark?.name ?? null),
  ];
}

/** A spell that lasts on its caster or its place, whomever it strikes. */
function leaveApart(flight: Flight, lasting: Blow['lasting'], marks: readonly Mark[]): Maybe<EffectEnded> {
  const { scene, landing, spell } = flight;
  if (!lasting || !spell.on) return undefined;
  if (spell.on === 'place') return leaveAtPlace(flight, lasting, marks.find(({ target }) => !target)?.name ?? null);
  return beginEffect(scene.world, { ...originOf(scene, landing), ...lasting, bearerId: scene.caster.id }).gaveWay;
}

export function land(scene: D20Scene, landing: Landing, dice: Dice): Facts<LandedFact> {
  const { feats } = landing.shaping;
  const spell = workedOut(landing.block, landing.casterLevel, landing.shaping);
  const { marks, leftOut } = marksOf(scene, landing, spell);
  const undead = marks.map(({ target }) => target?.defences().undead ?? false);
  const rolls = rollSpell(dice, spell, feats, undead);
  const lasting = lastingOf(spell, rolls, feats);
  const flight: Flight = { scene, dice, landing, spell, rolls, lasting: spell.on ? null : lasting, usedUp: [] };

  const outcomes = marks.flatMap((mark) =>
    mark.target ? hitFacts(reach(flight, mark.target, mark)) : leaveToGm(flight, mark),
  );
  const facts = present(marks.length ? outcomes : leaveToGm(flight, undefined));
  const hits = facts.filter((fact) => fact.kind === 'hit');
  const bearers = hits.filter(({ blow, struck }) => blow?.lasting && struck?.affected).map(({ target }) => target.name);
  const isOpposed = hits.some(({ blow }) => blow?.save) || (!spell.harmless && hits.length < Math.max(1, marks.length));
  return [
    { kind: 'landed', landing, spell, rolls, lasting, bearers, isOpposed, leftOut },
    ...facts,
    { kind: 'leftToGm', spell },
    ...flight.usedUp,
    leaveApart(flight, lasting, marks),
  ];
}
