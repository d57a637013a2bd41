import { z } from 'zod';
import { ABILITIES } from '../../engine/modifiers.js';
import type { Scene } from '../../engine/scene.js';
import { PlaceMarks } from '../../engine/world/notes.js';
import { type Caster, SECRECIES } from '../../engine/world/records.js';
import { LIMITS } from '../../text/limits.js';
import { amount, descriptionText, nameText } from '../../text/schemas.js';
import { d20Sheet, d20State } from '../shared/d20/caster.js';
import { CLASS_NAMES, type ClassOrKind, HIGHEST_SPELL_LEVEL } from '../shared/d20/classes.js';
import { landingSchema } from '../shared/d20/landing/stored.js';
import { type CastingAbility, castingAbilityOf, castsBySchema } from '../shared/d20/stats/abilities.js';
import { HIGHEST_SCORE } from '../shared/d20/stats/scores.js';
import { MOST } from './rules.js';

// The casters of every file are stored in one shape, so that they open without it, and outlive any change to it.
// A file that does not ask for the d20 sheet leaves most of that unused.

const number = z.int().min(-MOST.number).max(MOST.number);

const MOST_KEYS = 500;

const byName = <T extends z.ZodType>(value: T) =>
  z.record(nameText, value).refine((all) => Object.keys(all).length <= MOST_KEYS, 'has too many names');

export const sheetSchema = d20Sheet.extend({
  class: nameText,
  scores: z.record(z.enum(ABILITIES), z.int().min(1).max(HIGHEST_SCORE)),
  /** The highest spell level. Null follows the class and level. */
  highest: z.int().min(0).max(HIGHEST_SPELL_LEVEL).nullable(),
  castsBy: castsBySchema,
  /** Only those of the file's stats that were typed. The rest follow their defaults. */
  stats: byName(z.union([number, nameText])),
  /** The dice of those defaults, which are rolled once. */
  faces: byName(z.array(z.int().min(1).max(LIMITS.sides)).max(LIMITS.dice)),
});

/** What a command asked of an action, with its spell looked up. */
const askedSchema = z.object({
  /** "Fireball", or "a level 3 spell". */
  spell: nameText.nullable(),
  /** For the headline: "level 3", "maximize". */
  details: z.array(nameText).max(50),
  target: z
    .string()
    .max(2 * LIMITS.description)
    .nullable(),
  /** The values of the names that come from the command. */
  numbers: byName(number),
  /** The level of the slot that it would take. */
  slot: amount.nullable(),
  /** Of a d20 spell. One that is cast by its level alone has nothing to land. */
  saveDc: landingSchema.pick({ dc: true, dcBoosts: true }).nullable(),
  landing: landingSchema.nullable(),
});
export type Asked = z.infer<typeof askedSchema>;

export const stateSchema = d20State.extend({
  pools: byName(number),
  /** Those that are kept for each spell: how far each is from rested. */
  spellPools: z
    .array(z.object({ pool: nameText, spell: nameText, used: number, clocks: byName(amount).default({}) }))
    .max(LIMITS.spells),
  /** For each recovery by passing time, the seconds toward the next. */
  clocks: byName(amount),
  /** Those that held when last looked at. */
  conditions: z.array(nameText).max(MOST_KEYS),
  /** A step made them unconscious, until they rest. */
  fainted: z.boolean(),
  /** An action that has stopped to offer a choice. */
  waiting: z
    .object({
      edition: nameText,
      verb: nameText,
      at: amount,
      variables: byName(number),
      outcome: descriptionText.nullable(),
      asked: askedSchema,
      secrecy: z.enum(SECRECIES),
    })
    .nullable(),
});

export type FileSheet = z.infer<typeof sheetSchema>;
export type FileState = z.infer<typeof stateSchema>;
export type FileCaster = Caster<FileSheet, FileState>;
export type FileScene = Scene<FileCaster>;

/** A file that had no d20 sheet may have let any class be typed. */
export const classOf = (sheet: Pick<FileSheet, 'class'>): ClassOrKind =>
  CLASS_NAMES.find((name) => name === sheet.class) ?? 'wizard';

export const castingAbility = (sheet: Pick<FileSheet, 'class' | 'castsBy'>): CastingAbility =>
  castingAbilityOf(classOf(sheet), sheet);

/** Stands for all files, among a place's marks. */
export const FILES_ID = 'from-file';

const placeSchema = z.object({ used: byName(number), clocks: byName(amount) });
export type PlacePools = z.infer<typeof placeSchema>;

/** By system, how far each of its pools at a place is from rested. A change of rating then keeps what is spent. */
export const PLACE_POOLS = new PlaceMarks<Record<string, PlacePools>>(FILES_ID, z.record(nameText, placeSchema), {});
