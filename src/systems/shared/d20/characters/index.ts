import type { Casting, Character, ClassLevels } from '../../../../engine/character.js';
import { ABILITIES } from '../../../../engine/modifiers.js';
import type { SheetReading, SheetRules } from '../../../../engine/system.js';
import { code } from '../../../../text/marks.js';
import { present } from '../../../../text/maybe.js';
import { abilityModifier, type Vocabulary } from '../../../../text/phrases.js';
import { refuse } from '../../../../text/refusal.js';
import { capitalised, signed } from '../../../../text/words.js';
import { casterLevel, MOST_SLOTS } from '../caster.js';
import { CLASSES, type ClassOrKind, highestByClass, LISTED_CLASSES } from '../classes.js';
import { FEATS } from '../metamagic.js';
import type { CastingAbility } from '../stats/abilities.js';
import { MOST_DOMAINS } from '../stats/specialties.js';
import { castingClasses, type Manner, mannerOf, plainClass } from './classes.js';
import { takeSpells } from './spells.js';
import { Taking, takeBody } from './taking.js';

// From another program's character to the `stats` of a d20 caster.

/** What differs between the d20 systems. */
interface Fit {
  phrases: Vocabulary;
  /** The class that stands in for one that the system lacks. */
  classFor(manner: Manner): string;
  /** The ability that gives the casting modifier, if that is not the character's own. */
  castsBy?(name: string): CastingAbility;
  /** V1: a divine caster rolls Knowledge (religion), and a spontaneous one adds Charisma. */
  skillByKind?: boolean;
}

const modifierOf = (score: number | null | undefined): number | undefined =>
  typeof score === 'number' ? abilityModifier(score) : undefined;

function takeAbilities(taking: Taking, { scores }: Character, castsBy: CastingAbility): void {
  if (scores.con === null) taking.remarks.push('They have no Constitution, so Con has its default.');
  else taking.number('Con', 'con', scores.con);
  taking.bonus(capitalised(castsBy), 'ability', modifierOf(scores[castsBy]));
  if (!taking.has('str')) return;
  const others = ABILITIES.filter((one) => one !== 'con' && scores[one]);
  taking.take('the other abilities', ...others.map((one) => `${one} ${scores[one]}`));
}

const USED_SKILLS = /^(spellcraft|concentration|forgery|knowledge \((arcana|religion)\)|profession \(scribe\))$/;

/** Gives the `stats` that would base a spontaneous caster's Spellcraft on Charisma. */
function takeSkills(taking: Taking, character: Character, chosen: ClassLevels, fit: Fit): string | undefined {
  const { skills, scores } = character;
  const { spellcraft, concentration, 'knowledge (religion)': religion } = skills;
  const kind = fit.skillByKind && mannerOf(chosen).kind;
  if (kind === 'divine' && religion !== undefined) taking.bonus('Knowledge (religion)', 'spellcraft', religion);
  else taking.bonus(kind === 'divine' ? 'Spellcraft for Knowledge (religion)' : 'Spellcraft', 'spellcraft', spellcraft);
  taking.bonus('Concentration', 'concentration', chosen.casting?.concentration ?? concentration);
  taking.bonus('Knowledge (arcana)', 'arcana', skills['knowledge (arcana)']);
  const scribing = [skills.forgery, skills['profession (scribe)']].filter((skill) => skill !== undefined);
  taking.bonus('scribing', 'scribe', scribing.length ? Math.max(...scribing) : undefined);

  if (Object.keys(skills).some((name) => !USED_SKILLS.test(name))) taking.leftOut.push('their other skills');

  const [int, cha] = [modifierOf(scores.int), modifierOf(scores.cha)];
  if (kind !== 'spontaneous' || spellcraft === undefined || int === undefined || cha === undefined || int === cha)
    return undefined;
  const advice = `spellcraft ${signed(spellcraft - int + cha)}`;
  taking.remarks.push(`Here their Spellcraft goes by Cha. If the file’s goes by Int, it should be ${code(advice)}.`);
  return advice;
}

/** A prestige class, or a class of another kind, reaches spells that the table of its stand-in does not. */
function takeHighest(taking: Taking, { level, casting }: ClassLevels, name: string): void {
  const highest = casting?.slots?.findLastIndex(Boolean) ?? -1;
  if (highest < 0 || !taking.has('highest')) return;
  const isUsual = highest === highestByClass(name as ClassOrKind, level);
  taking.take('highest spell level', `highest ${isUsual ? 'auto' : highest}`);
}

function takeSlots(taking: Taking, { slots }: Partial<Casting>): void {
  if (slots?.includes('at will')) taking.remarks.push(`Spells that are cast at will get ${MOST_SLOTS} slots.`);
  const counts = slots?.map((count) => (count === 'at will' ? MOST_SLOTS : count));
  const highest = counts?.findLastIndex(Boolean) ?? -1;
  taking.number('slots', 'slots', highest >= 0 && counts?.slice(0, highest + 1).join('/'));
}

/** The metamagic feats of other books, which a sheet knows only as `other`. */
const OTHER_METAMAGIC = /^(?!natural |sudden |innate |preferred )\S+ spell\b(?! (focus|penetration|mastery|list))/;

function takeFeats(taking: Taking, { feats }: Character): void {
  if (!feats) return;
  const metamagic = feats.filter((feat) => OTHER_METAMAGIC.test(feat) && !feat.startsWith('greater '));
  const known = metamagic.map((feat) => FEATS.find((one) => feat.startsWith(`${one} `)) ?? 'other');
  taking.take('metamagic feats', ...[...new Set(known.length ? known : ['none'])].map((feat) => `feat ${feat}`));
  const foci = feats.flatMap((feat) => {
    const [, name, schools] = /^((?:greater )?spell focus) ?[(:[] ?([^)\]]*)/.exec(feat) ?? [];
    return schools?.split(/, ?| and /).map((school) => `${name} ${school}`) ?? [];
  });
  taking.take('Spell Focus', ...foci);
  taking.take('Spell Penetration', ...feats.filter((feat) => /^(greater )?spell penetration$/.test(feat)));
}

function takeClass(taking: Taking, { classes }: Character, chosen: ClassLevels, name: string): void {
  const { level, casting = { spells: [] } } = chosen;
  if (name !== plainClass(chosen))
    taking.remarks.push(`Leyline has no ${chosen.name}, so they count as ${code(name)}.`);
  const { ability } = mannerOf(chosen);
  const castsBy =
    taking.has('casts by') && `casts by ${ability === CLASSES[name as ClassOrKind].ability ? 'auto' : ability}`;
  taking.take('class', `class ${name}`, ...present([castsBy]));
  taking.number('level', 'level', level);
  // Where it is the class's own, it goes on following the level.
  const isUsual = casting.casterLevel === casterLevel({ class: name, level, effectiveLevel: null });
  taking.number('caster level', 'effective level', isUsual ? 'auto' : casting.casterLevel);
  takeSlots(taking, casting);
  takeHighest(taking, chosen, name);
  taking.take('domains', ...(casting.domains ?? []).slice(0, MOST_DOMAINS).map((domain) => `domain ${domain}`));
  taking.leftOut.push(...(casting.domains ?? []).slice(MOST_DOMAINS).map((domain) => `the ${domain} domain`));
  taking.leftOut.push(...classes.filter((one) => one !== chosen).map((one) => `${one.name} ${one.level}`));
}

function readCaster(character: Character, chosen: ClassLevels | undefined, fit: Fit): SheetReading {
  if (!chosen) refuse(`${character.name ?? 'Its character'} has no class that casts spells.`);
  const taking = new Taking(fit.phrases);
  const manner = mannerOf(chosen);
  const name = LISTED_CLASSES.find((one) => one === plainClass(chosen)) ?? fit.classFor(manner);
  takeClass(taking, character, chosen, name);
  takeAbilities(taking, character, fit.castsBy?.(name) ?? manner.ability);
  const advice = takeSkills(taking, character, chosen, fit);
  takeBody(taking, character);
  const [base, dex] = [character.numbers['base attack'], modifierOf(character.scores.dex)];
  taking.bonus('touch attack (base attack and Dex)', 'attack', base === undefined ? undefined : base + (dex ?? 0));
  takeFeats(taking, character);
  return { ...taking.reading(takeSpells(taking, chosen.casting?.spells ?? [], name)), advice };
}

export const characterRules = (fit: Fit): Pick<SheetRules, 'character' | 'castingClasses'> => ({
  castingClasses,
  character: (character, chosen) => readCaster(character, chosen, fit),
});
