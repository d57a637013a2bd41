import type { Casting, Character, ClassLevels } from '../../../engine/character.js';
import { ABILITIES } from '../../../engine/modifiers.js';
import { LIMITS } from '../../../text/limits.js';
import { present } from '../../../text/maybe.js';
import { refuse } from '../../../text/refusal.js';
import { capitalised, counted, quoted } from '../../../text/words.js';
import { classesIn, className, mayCast } from '../classes.js';
import { defencesIn } from '../defences.js';
import type { CharacterFormat } from '../reader.js';
import { itemsIn, numberIn, spellsIn, withoutBrackets } from '../text.js';

// The 3.5 and Pathfinder sheets of Myth-Weavers: one flat list of boxes, in which players type what they like.

type Boxes = ReadonlyMap<string, string>;

function boxesOf(json: unknown): Boxes | undefined {
  if (typeof json !== 'object' || !json || !('_meta_sheet_data_version' in json || 'Skill01Mod' in json))
    return undefined;
  const boxes = new Map<string, string>();
  let size = 0;
  for (const name in json) {
    const text = String(Reflect.get(json, name) ?? '')
      .slice(0, 1000)
      .trim();
    size += name.length + text.length;
    if (size > LIMITS.sheetCharacters) refuse(`Its boxes hold more than ${LIMITS.sheetCharacters} characters.`);
    boxes.set(name, text);
  }
  return boxes;
}

/** The filled ones whose names fit, in the order of the sheet. */
const rowsOf = (boxes: Boxes, name: RegExp): string[] =>
  [...boxes]
    .filter(([key, text]) => name.test(key) && text)
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, text]) => text);

/** "Wizard 5/Rogue 2" in one box, or "Wizard/Rogue" and "5/2" in two. The classes of a gestalt all have the one level. */
function classesOf(boxes: Boxes): ClassLevels[] {
  const [written = '', level = ''] = [boxes.get('Class'), boxes.get('Level')];
  const withLevels = classesIn(written);
  if (withLevels.length) return withLevels;
  const names = present(
    withoutBrackets(written)
      .split(/[/|,]+/)
      .map(className),
  );
  const levels = withoutBrackets(level)
    .split('/')
    .flatMap((part) => numberIn(part) ?? []);
  const isGestalt = /\|\||\/\/|gestalt/i.test(written + level);
  if (!levels.length || (levels.length !== names.length && !isGestalt)) return [];
  return names.map((name, at) => ({ name, level: levels[isGestalt ? 0 : at] ?? 1 }));
}

const LEVEL_MARK =
  /^\W*(?:(?:level|lvl?) ?)?(\d|cantrips|orisons)(?:st|nd|rd|th)?(?:[ -](?:level|lvl))?(?: spells)?\s*(?:[:)\]\p{Pd}=]+|$)/iu;
const SPELL_NAME = /^\p{L}[\p{L}'’/, -]{1,40}$/u;

/** A row is a class's heading, a level's heading, a spell, or a level and its spells. Anything else is counted. */
function spellsOf(
  boxes: Boxes,
  classes: readonly ClassLevels[],
): { byClass: Map<string, Casting['spells']>; unread: number } {
  const byClass = new Map(classes.map(({ name }): [string, Casting['spells']] => [name, []]));
  let [owner, unread] = [classes[0]?.name, 0];
  let level: number | undefined;
  for (const row of rowsOf(boxes, /^Spell\d+$/)) {
    const heading = classes.find(({ name }) => row.toLowerCase().replace(/^\W+/, '').startsWith(name));
    const mark = LEVEL_MARK.exec(row);
    if (heading) [owner, level] = [heading.name, undefined];
    if (mark) level = numberIn(mark[1]) ?? 0;
    if (heading || /^[#=*_-]{3}/.test(row)) continue;
    const names = spellsIn(row.slice(mark?.[0].length))
      .map(({ name }) => name)
      .filter((name) => /\p{L}/u.test(name));
    if (!names.every((name) => SPELL_NAME.test(name)) || !owner) unread += 1;
    else byClass.get(owner)?.push(...names.map((name) => ({ name, level })));
  }
  return { byClass, unread };
}

/** "4+1" has a domain slot in it. */
function slotsOf(boxes: Boxes): number[] | undefined {
  const count = (name: string): number =>
    (boxes.get(name) ?? '').split('+').reduce((total, part) => total + (numberIn(part) ?? 0), 0);
  const slots = Array.from({ length: 10 }, (_, level) => {
    const base = count(`SpellPerDay${level}`);
    // The sheet fills in bonus spells for levels that are not reached yet.
    return base && base + count(`BonusSpells${level}`);
  });
  return slots.some(Boolean) ? slots : undefined;
}

function withCasting(boxes: Boxes, classes: ClassLevels[], leftOut: string[]): ClassLevels[] {
  const casters = classes.filter(mayCast);
  const { byClass, unread } = spellsOf(boxes, casters);
  if (unread)
    leftOut.push(
      counted(unread, 'row of the spell list that is no spell', 'rows of the spell list that are no spells'),
    );
  const slots = slotsOf(boxes);
  const casterLevel = numberIn(boxes.get('CasterLevel')?.replace(/^CL/i, ''));
  return classes.map((one) => {
    const spells = byClass.get(one.name) ?? [];
    const casts = spells.length > 0 || (slots && one === casters[0]);
    return casts ? { ...one, casting: { casterLevel, slots, spells } } : one;
  });
}

function skillsOf(boxes: Boxes): Character['skills'] {
  const skills = [...boxes].flatMap(([key, name]) => {
    const bonus = /^Skill\d+$/.test(key) && name ? numberIn(boxes.get(`${key}Mod`)) : undefined;
    return bonus === undefined ? [] : [[name.toLowerCase(), bonus]];
  });
  return Object.fromEntries(skills);
}

/** Players put a level before a feat, and its effect after it: "LVL 3) Empower Spell - half as much again". */
const featsOf = (boxes: Boxes): string[] =>
  rowsOf(boxes, /^Feat(xtra)?x?\d+$/).flatMap((row) =>
    itemsIn(row.replace(/^[^():.]{1,12}[):.] /, '').split(/ \p{Pd}/u)[0] ?? '').map((feat) => feat.toLowerCase()),
  );

function characterOf(boxes: Boxes): Character {
  const number = (name: string): number | undefined => numberIn(boxes.get(name));
  if (!boxes.has('Fort') && !boxes.has('Reflex'))
    refuse('It is a Myth-Weavers sheet, but not that of 3.5 or Pathfinder.');
  const classes = classesOf(boxes);
  const written = `${boxes.get('Class') ?? ''} ${boxes.get('Level') ?? ''}`.trim();
  if (!classes.length) {
    refuse(
      `Its Class and Level boxes say ${quoted(written)}. Write each class with its level, as in “Wizard 5/Rogue 2”, and export it again.`,
    );
  }
  const { leftOut } = defencesIn(`DR ${boxes.get('DamageRed')?.replace(/^DR ?/i, '')}`);
  const score = (name: string): number | undefined => number(`${name}Temp`) || number(name);
  return {
    name: boxes.get('Name'),
    classes: withCasting(boxes, classes, leftOut),
    scores: Object.fromEntries(ABILITIES.map((one) => [one, score(capitalised(one))])),
    numbers: {
      hp: number('HP'),
      init: number('Init'),
      fort: number('Fort'),
      ref: number('Reflex'),
      will: number('Will'),
      ac: number('AC'),
      touch: number('ACTouch'),
      sr: number('SpellResist'),
      'base attack': number('MABBase') ?? number('BAB'),
      attack: number('Weapon1AB'),
    },
    skills: skillsOf(boxes),
    feats: featsOf(boxes),
    leftOut,
  };
}

export const MYTH_WEAVERS: CharacterFormat = {
  name: 'Myth-Weavers JSON',
  async read({ json }) {
    const boxes = boxesOf(json);
    return boxes && [characterOf(boxes)];
  },
};
