import { z } from 'zod';
import type { Check } from '../../engine/check.js';
import type { Modifier, Save } from '../../engine/modifiers.js';
import type { Scene } from '../../engine/scene.js';
import type { Caster } from '../../engine/world/records.js';
import { amount, sheetNumber } from '../../text/schemas.js';
import { d20Sheet, d20State } from '../shared/d20/caster.js';
import { CLASS_NAMES, CLASSES, HIGHEST_SPELL_LEVEL, highestByClass } from '../shared/d20/classes.js';
import { type CastingAbility, castingAbilityOf, castsBySchema } from '../shared/d20/stats/abilities.js';

export const sheetSchema = d20Sheet.extend({
  class: z.enum(CLASS_NAMES),
  con: sheetNumber.min(1),
  /** The highest spell level. Null follows the class and level. */
  highest: z.int().min(0).max(HIGHEST_SPELL_LEVEL).nullable(),
  castsBy: castsBySchema,
});

export const stateSchema = d20State.extend({
  /** V10: Con damage that is not from spellcasting, such as poison's. */
  otherDamage: amount,
  /** V9: saves made since falling to Con 0. */
  willSaves: amount,
  /** V3: counted only for a divine caster. */
  botches: amount,
});

export type ViciousSheet = z.infer<typeof sheetSchema>;
export type ViciousCaster = Caster<ViciousSheet, z.infer<typeof stateSchema>>;
export type ViciousScene = Scene<ViciousCaster>;

export const highestLevel = (sheet: ViciousSheet): number => sheet.highest ?? highestByClass(sheet.class, sheet.level);

export const isDivine = (sheet: ViciousSheet): boolean => CLASSES[sheet.class].casting === 'divine';

export const castingSkill = (sheet: ViciousSheet): string => (isDivine(sheet) ? 'Knowledge (religion)' : 'Spellcraft');

export const castingAbility = (sheet: Pick<ViciousSheet, 'class' | 'castsBy'>): CastingAbility =>
  castingAbilityOf(sheet.class, sheet);

/** One of the saving throws that every vicious sheet has. */
export const ownSave = (scene: ViciousScene, save: Save, situation?: readonly Modifier[]): Check =>
  scene.save(save, situation) as Check;
