import { z } from 'zod';
import { refuse } from '../text/refusal.js';
import { type Systems, versionOf } from './systems.js';
import { withDefaults } from './world/kinds.js';
import { isSame } from './world/plain-data.js';
import type { Caster, Channeling, Effect, GameKind, GameRecords, Spell } from './world/records.js';
import type { World } from './world/world.js';

// Whatever is read from the store, a snapshot or a file passes through here, and so does whatever is written, so that
// nothing is kept that would not open again.

function needsUpgrade(stored: number, current: number): boolean {
  if (stored > current) refuse('This was saved by a newer Leyline. The bot needs an upgrade to open it.');
  return stored < current;
}

function validCaster(systems: Systems, caster: Caster, stored?: Caster | null): Caster {
  const system = systems.of(caster);
  const version = versionOf(system);
  const { sheet, state } =
    (needsUpgrade(caster.version, version) && system.sheet.upgrade?.(caster, caster.version)) || caster;
  // Most actions leave the sheet alone and many the state, and checking them is most of the work.
  const checked = stored?.system === caster.system ? stored : undefined;
  return {
    ...caster,
    version,
    sheet: checked && isSame(checked.sheet, sheet) ? checked.sheet : system.sheet.schema.parse(sheet),
    state: checked && isSame(checked.state, state) ? checked.state : system.sheet.stateSchema.parse(state),
  };
}

function validSpell(systems: Systems, spell: Spell): Spell {
  const book = systems.spellbookNamed(spell.system);
  const stats =
    (needsUpgrade(spell.version, book.version) && book.upgrade?.(spell.stats, spell.version)) || spell.stats;
  return { ...spell, version: book.version, stats: book.schema.parse(stats) };
}

function validChanneling({ channeling: rules }: Systems, channeling: Channeling): Channeling {
  needsUpgrade(channeling.version, rules.version);
  return { ...channeling, work: rules.schema.parse(channeling.work) };
}

function validEffect(systems: Systems, effect: Effect): Effect {
  if (!effect.system) return effect;
  const { terms = NO_TERMS } = systems.of({ system: effect.system }).effects ?? {};
  needsUpgrade(effect.version, 1);
  return { ...effect, terms: terms.parse(effect.terms) };
}

const NO_TERMS = z.object({});

/** A place's marks or a campaign's lore. What no system claims is dropped. */
function validNotes(systems: Systems, part: 'marks' | 'lore', notes: Record<string, unknown>): Record<string, unknown> {
  const schemas = systems.withShell.flatMap(({ id, world }) => {
    const schema = id in notes && world?.[part]?.schema;
    return schema ? [[id, schema] as const] : [];
  });
  // Parsed as one object, so that a fault's path names the system.
  return schemas.length ? z.object(Object.fromEntries(schemas)).parse(notes) : {};
}

const VALIDATORS: {
  [Kind in GameKind]?: (
    systems: Systems,
    record: GameRecords[Kind],
    stored?: GameRecords[Kind] | null,
  ) => GameRecords[Kind];
} = {
  campaign: (systems, campaign) => ({ ...campaign, lore: validNotes(systems, 'lore', campaign.lore) }),
  caster: validCaster,
  spell: validSpell,
  channeling: validChanneling,
  effect: validEffect,
  place: (systems, place) => ({ ...place, marks: validNotes(systems, 'marks', place.marks) }),
};

/** A record with the JSON that a system owns upgraded and checked. Throws zod's error if that is not as it should be. */
export function validRecord<Kind extends GameKind>(
  systems: Systems,
  kind: Kind,
  record: GameRecords[Kind],
  /** The record as the store has it, which has passed already. */
  stored?: GameRecords[Kind] | null,
): GameRecords[Kind] {
  const whole = withDefaults(kind, record);
  return VALIDATORS[kind]?.(systems, whole, stored) ?? whole;
}

/** Refuses a channeling from a file unless it and its casters agree. */
export function demandSoundChanneling(systems: Systems, world: World, channeling: Readonly<Channeling>): void {
  const holdsIt = (casterId: string): boolean => {
    const caster = world.shelves.caster.get(casterId);
    return caster?.channelingId === channeling.id && systems.of(caster).channeling !== undefined;
  };
  if (!channeling.casterIds.every(holdsIt) || !systems.channeling.isSound(channeling))
    refuse('Its channeling does not fit its casters or its spell.');
}
