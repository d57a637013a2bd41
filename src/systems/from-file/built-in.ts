import { sum } from '../../dice/dice.js';
import { bonusOf, type Check } from '../../engine/check.js';
import { totalBonus } from '../../engine/effects/reach.js';
import { ABILITIES, type Ability, type Save } from '../../engine/modifiers.js';
import { bonusWith, modifierNow } from '../../engine/numbers.js';
import type { Magic } from '../../engine/world/places.js';
import { PLANES } from '../../engine/world/records.js';
import { abilityModifier } from '../../text/phrases.js';
import { casterLevel } from '../shared/d20/caster.js';
import { castingCheck, concentrationCheck, initiativeCheck } from '../shared/d20/checks.js';
import { CLASS_NAMES, CLASSES, highestByClass } from '../shared/d20/classes.js';
import { addedLevels, FEATS } from '../shared/d20/metamagic.js';
import { type SpellToCast, usesFeat } from '../shared/d20/spell.js';
import { classSlots } from '../shared/d20/stats/class-slots.js';
import { SCHOOLS } from '../shared/d20/stats/specialties.js';
import { castingAbility, classOf, type FileScene, type FileSheet } from './caster.js';

// The names that a file's formulas may use without declaring them.

export interface BuiltIn<From> {
  of(from: From): number;
  /** It stands for one of these. */
  words?: readonly string[];
}

interface SheetNumber extends BuiltIn<FileSheet> {
  /** With what effects add, for an action. */
  inPlay?(scene: FileScene): number;
}

const word = <From>(words: readonly string[], of: (from: From) => string | null): BuiltIn<From> => ({
  words,
  of: (from) => words.indexOf(of(from) ?? '') + 1,
});

const named = <T>(record: Record<string, T>): ReadonlyMap<string, T> => new Map(Object.entries(record));

const save = (name: Save): SheetNumber => ({
  of: (sheet) => sheet[name],
  inPlay: (scene) => bonusOf(scene.save(name) as Check),
});

function abilityNames(name: Ability): [string, SheetNumber][] {
  const score = (scene: FileScene): number => scene.caster.sheet.scores[name] + totalBonus(scene.effects, name);
  const modifier: SheetNumber = {
    of: ({ scores }) => abilityModifier(scores[name]),
    inPlay: (scene) => abilityModifier(score(scene)),
  };
  return [
    [name, { of: ({ scores }) => scores[name], inPlay: score }],
    [`${name} mod`, modifier],
    [`${name} modifier`, modifier],
  ];
}

/** The sheet's own, or else its class's. */
const slotsOf = (sheet: FileSheet): number[] =>
  sheet.slots ?? classSlots(classOf(sheet), sheet.level, sheet.ability, sheet.class === 'cleric');

const INIT: SheetNumber = { of: ({ init }) => init, inPlay: (scene) => bonusOf(initiativeCheck(scene)) };

const PLAIN_SHEET = named<SheetNumber>({ 'caster level': { of: ({ level }) => level }, init: INIT });

const D20_SHEET = named<SheetNumber>({
  'caster level': { of: casterLevel },
  'class level': { of: ({ level }) => level },
  class: word(CLASS_NAMES, classOf),
  casting: word(['prepared', 'spontaneous', 'divine'], (sheet: FileSheet) => CLASSES[classOf(sheet)].casting),
  ability: {
    of: ({ ability }) => ability,
    inPlay: (scene) => modifierNow(scene, scene.caster.sheet.ability, castingAbility(scene.caster.sheet)),
  },
  spellcraft: { of: ({ spellcraft }) => spellcraft, inPlay: (scene) => bonusOf(castingCheck(scene, '')) },
  concentration: { of: ({ concentration }) => concentration, inPlay: (scene) => bonusOf(concentrationCheck(scene)) },
  fort: save('fort'),
  ref: save('ref'),
  will: save('will'),
  attack: { of: ({ attack }) => attack, inPlay: (scene) => bonusWith(scene, scene.caster.sheet.attack, 'attack') },
  init: INIT,
  'highest level': { of: (sheet) => sheet.highest ?? highestByClass(classOf(sheet), sheet.level) },
  'slot levels': { of: (sheet) => sum(slotsOf(sheet).map((count, level) => count * level)) },
  ...Object.fromEntries(ABILITIES.flatMap(abilityNames)),
});

export const sheetNames = (d20: boolean): ReadonlyMap<string, SheetNumber> => (d20 ? D20_SHEET : PLAIN_SHEET);

export const PLACE_NAMES = named<BuiltIn<Magic>>({
  rating: { of: ({ rating }) => rating },
  node: { of: ({ node }) => Number(node) },
  wild: { of: ({ wild }) => Number(wild) },
  plane: word(PLANES, ({ plane }: Magic) => plane),
});

export const SPELL_LEVEL = 'spell level';
/** Only for a table to go by. */
export const SPELL = 'spell';
export const TARGETS = 'targets';

export const D20_SPELL_NAMES = named<BuiltIn<SpellToCast>>({
  [SPELL_LEVEL]: { of: ({ level, metamagic }) => level + addedLevels(metamagic) },
  'base level': { of: ({ level }) => level },
  school: word([...SCHOOLS, 'universal'], ({ school }: SpellToCast) => school),
  'no slot': { of: ({ noSlot }) => Number(noSlot) },
  ...Object.fromEntries(FEATS.map((feat) => [feat, { of: (spell: SpellToCast) => Number(usesFeat(spell, feat)) }])),
});

/** The command's own options. */
export const MODIFIER = 'modifier';
export const GIVEN_DC = 'given dc';

export const IN_ENCOUNTER = 'in encounter';
