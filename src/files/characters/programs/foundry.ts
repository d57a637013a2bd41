import { z } from 'zod';
import type { Casting, Character, ClassLevels } from '../../../engine/character.js';
import { ABILITIES, CASTING_ABILITIES } from '../../../engine/modifiers.js';
import { mapInSlices } from '../../../runtime/breathing.js';
import { LIMITS } from '../../../text/limits.js';
import { present } from '../../../text/maybe.js';
import { refuse } from '../../../text/refusal.js';
import { TO_FIRST_FAULT } from '../../../text/schemas.js';
import { className, kindOfCasting } from '../classes.js';
import { defencesIn } from '../defences.js';
import type { CharacterFormat } from '../reader.js';
import { numberIn } from '../text.js';

// An actor of Foundry VTT's D35E system, or a pack of them. Before Foundry 10, `system` was called `data`.

/** Whatever is missing, or of another shape, is taken as not said. */
const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const figure = z.unknown().transform(numberIn).optional();
const text = maybe(z.string());
const total = maybe(z.object({ total: figure }));
const byName = <T extends z.ZodType>(schema: T) => z.record(z.string(), maybe(schema)).catch({});
const traitList = maybe(z.object({ value: z.array(z.string()).catch([]), custom: text }));

const spellbookSchema = z.object({
  class: text,
  ability: maybe(z.enum(CASTING_ABILITIES)),
  spontaneous: maybe(z.boolean()),
  spellcastingType: text,
  cl: total,
  hasSpecialSlot: maybe(z.boolean()),
  specialSlots: byName(z.string()),
  spells: byName(z.object({ max: figure })),
});

const actorSchema = z.object({
  abilities: byName(z.object({ total: figure })),
  attributes: z.object({
    hp: maybe(z.object({ max: figure })),
    hd: total,
    init: total,
    bab: total,
    sr: total,
    ac: byName(z.object({ total: figure })),
    savingThrows: byName(z.object({ total: figure })),
    creatureType: text,
    spells: maybe(z.object({ spellbooks: byName(spellbookSchema) })),
  }),
  skills: byName(z.object({ mod: figure })),
  traits: maybe(z.object({ di: traitList, dv: traitList, dr: text, eres: text, regen: figure, fastHealing: figure })),
  energyResistance: maybe(z.array(z.unknown())),
});
type Actor = z.infer<typeof actorSchema>;

const itemSchema = z.object({ classType: text, levels: figure, level: figure, spellbook: text });
type Item = z.infer<typeof itemSchema> & { name: string; type: string };

const documentSchema = z.object({
  name: z.string(),
  type: z.string(),
  system: z.unknown().optional(),
  data: z.unknown().optional(),
});
const fileSchema = documentSchema.extend({ items: z.array(documentSchema) });
type File = z.infer<typeof fileSchema>;

const SKILLS = {
  spl: 'spellcraft',
  coc: 'concentration',
  kar: 'knowledge (arcana)',
  kre: 'knowledge (religion)',
  fog: 'forgery',
};

/** A domain or school slot is kept apart from the count. Every wizard has the box for one, and only a specialist fills it. */
function castingOf(name: string, actor: Actor, items: readonly Item[]): Casting | undefined {
  const books = Object.entries(actor.attributes.spells?.spellbooks ?? {});
  const [id, book] =
    books.find(([, one]) => className(one?.class ?? '').replace(/\W/g, '') === name.replace(/\W/g, '')) ?? [];
  if (!book) return undefined;
  const hasExtra = book.hasSpecialSlot && (name === 'cleric' || Object.values(book.specialSlots).some(Boolean));
  const slots = Array.from({ length: 10 }, (_, level) => {
    const count = book.spells[`spell${level}`]?.max ?? 0;
    return count + Number(Boolean(hasExtra) && level > 0 && count > 0);
  });
  return {
    kind: kindOfCasting(book.spellcastingType === 'divine', book.spontaneous === true),
    ability: book.ability,
    casterLevel: book.cl?.total || undefined,
    slots,
    domains: items.flatMap(
      (item) => (item.type === 'feat' && /^(.+) domain$/i.exec(item.name)?.[1]?.toLowerCase()) || [],
    ),
    spells: items
      .filter((item) => item.type === 'spell' && item.spellbook === id)
      .map(({ name, level }) => ({ name, level })),
  };
}

function defensiveText({ traits }: Actor, feats: readonly string[]): string {
  const list = (trait: z.infer<typeof traitList>): string =>
    present([...(trait?.value ?? []), trait?.custom])
      .join(', ')
      .replaceAll(';', ',')
      .replace(/\belectric\b/g, 'electricity');
  return [
    `immune ${list(traits?.di)}`,
    `vulnerable ${list(traits?.dv)}`,
    `resist ${traits?.eres}`,
    `DR ${traits?.dr}`,
    `regeneration ${traits?.regen}`,
    `fast healing ${traits?.fastHealing}`,
    ...feats.filter((feat) => feat.includes('evasion')),
  ].join('\n');
}

function characterOf(file: File): Character {
  const actor = actorSchema.safeParse(file.system ?? file.data).data;
  if (!actor?.skills.coc) {
    const game =
      actor?.skills.per && actor.skills.spl ? 'pf1 system, which saves no totals' : 'system for another game';
    refuse(
      `It is an actor of Foundry’s ${game}. Leyline reads those of D35E. Export a stat block of it, and paste that.`,
    );
  }
  const items = file.items.map(
    ({ name, type, system, data }): Item => ({ ...itemSchema.safeParse(system ?? data).data, name, type }),
  );
  const feats = items.filter(({ type }) => type === 'feat').map(({ name }) => name.toLowerCase());
  const classes = items
    .filter(({ type, classType }) => type === 'class' && /^(base|prestige)$/.test(classType ?? ''))
    .map(
      ({ name, levels = 1 }): ClassLevels => ({
        name: className(name),
        level: levels,
        casting: castingOf(className(name), actor, items),
      }),
    );
  const { hp, hd, init, bab, sr, ac, savingThrows, creatureType } = actor.attributes;
  const defences = defencesIn(defensiveText(actor, feats));
  return {
    ...defences,
    name: file.name,
    classes,
    hitDice: hd?.total,
    // A creature with no such ability has a score of 0.
    scores: Object.fromEntries(
      ABILITIES.map((one) => [one, actor.abilities[one]?.total === 0 ? null : actor.abilities[one]?.total]),
    ),
    numbers: {
      hp: hp?.max,
      init: init?.total,
      fort: savingThrows.fort?.total,
      ref: savingThrows.ref?.total,
      will: savingThrows.will?.total,
      ac: ac.normal?.total,
      touch: ac.touch?.total,
      sr: sr?.total,
      'base attack': bab?.total,
    },
    skills: Object.fromEntries(
      Object.entries(SKILLS).flatMap(([id, name]) =>
        actor.skills[id]?.mod === undefined ? [] : [[name, actor.skills[id].mod]],
      ),
    ),
    feats,
    undead: creatureType === 'undead',
    leftOut: present([
      ...defences.leftOut,
      items.some(({ spellbook }) => spellbook === 'spelllike') && 'spell-like abilities',
      Boolean(actor.energyResistance?.length) && 'its list of energy resistances',
    ]),
  };
}

function fileIn(json: unknown): File | undefined {
  const items: unknown = Reflect.get(Object(json), 'items');
  if (Array.isArray(items) && items.length > LIMITS.foreignItems)
    refuse(`It has more than ${LIMITS.foreignItems} items.`);
  return fileSchema.safeParse(json, TO_FIRST_FAULT).data;
}

export const FOUNDRY: CharacterFormat = {
  name: 'a Foundry D35E actor',
  async read({ json }) {
    const files = await mapInSlices([json].flat(), fileIn);
    const actors = present(files);
    return actors.length ? mapInSlices(actors, characterOf) : undefined;
  },
};
