import { z } from 'zod';
import { LIMITS } from '../../../text/limits.js';
import { cleanText } from '../../../text/names.js';
import { refuse } from '../../../text/refusal.js';

// The character files of GURPS Character Sheet. It leaves out whatever is zero or empty.

const figure = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^-?\d+(\.\d+)?$/)
      .transform(Number),
  ])
  .nullish();
const text = z
  .union([z.string(), z.number().transform(String)])
  .transform(cleanText)
  .nullish();
/** What a caster can do without is left out if it is of another shape. */
const extra = text.catch(null);

/** A trait, skill, spell or piece of equipment, or a container of them. */
const entry = z.object({
  name: text,
  description: text,
  disabled: z.boolean().nullish(),
  levels: figure,
  points: figure,
  casting_cost: text,
  maintenance_cost: extra,
  casting_time: extra,
  duration: extra,
  resist: extra,
  spell_class: text,
  modifiers: z
    .array(z.object({ name: text, disabled: z.boolean().nullish() }))
    .nullish()
    .catch(null),
  type: text,
  calc: z.object({ level: figure, current_level: figure, points: figure }).nullish(),
  get children() {
    return z.array(entry).nullish();
  },
});
export type Entry = z.infer<typeof entry>;

export const entries = z.array(entry).nullish();
export const character = z.object({
  settings: z
    .object({ attributes: z.array(z.object({ id: text, type: text, name: text, full_name: text })).nullish() })
    .nullish()
    .catch(null),
  profile: z.object({ name: text, religion: text }).nullish(),
  attributes: z.array(
    z.object({ attr_id: text, adj: figure, damage: figure, calc: z.object({ value: figure }).nullish() }),
  ),
  traits: entries,
  /** What traits were called before version 5 of the program. */
  advantages: entries,
  skills: entries,
  spells: entries,
  equipment: entries,
});
export type Character = z.infer<typeof character>;

/** Before it is checked, which takes far longer than counting. */
export function demandFewItems(json: unknown): void {
  let items = 0;
  const count = (value: unknown): void => {
    if (Array.isArray(value)) items += value.length;
    if (items > LIMITS.foreignItems) refuse(`Its lists have more than ${LIMITS.foreignItems} items.`);
    if (typeof value === 'object' && value) for (const inner of Object.values(value)) count(inner);
  };
  count(json);
}

export const looksLikeOne = z.object({
  attributes: z
    .array(z.looseObject({ attr_id: z.unknown().nonoptional() }))
    .min(1)
    .max(LIMITS.foreignItems),
});

/** Disabling a container disables all that is in it. */
export function leaves(list: readonly Entry[] | null | undefined): Entry[] {
  return (list ?? [])
    .filter(({ disabled }) => !disabled)
    .flatMap((one) => (one.children || one.type?.endsWith('container') ? leaves(one.children) : [one]));
}

export const whole = (n: number | null | undefined): number | undefined =>
  typeof n === 'number' ? Math.floor(n) : undefined;
