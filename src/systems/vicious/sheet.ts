import type { Facts } from '../../engine/facts.js';
import type { Fresh, SheetRules } from '../../engine/system.js';
import { code } from '../../text/marks.js';
import type { Lines } from '../../text/maybe.js';
import { didYouMean, nameKey } from '../../text/names.js';
import { DOUBTFUL_FROM, number, orNone, type Phrase, type Phrases } from '../../text/phrases.js';
import { refuse } from '../../text/refusal.js';
import { capitalised, counted, listed, quoted, signed } from '../../text/words.js';
import { characterRules } from '../shared/d20/characters/index.js';
import {
  CASTER_KINDS,
  CLASS_NAMES,
  CLASSES,
  type ClassOrKind,
  classLevel,
  classPhrase,
  DEFAULT_ABILITY,
  DEFAULT_CON,
  HIGHEST_SPELL_LEVEL,
  LISTED_CLASSES,
} from '../shared/d20/classes.js';
import {
  applyStats,
  copyTyped,
  D20_BONUSES,
  D20_STATS,
  d20StatsOf,
  describeForFights,
  describeSlotsAndFeats,
  fairD20Sheet,
  LOOSE_COLUMNS,
  RARER_STATS,
} from '../shared/d20/sheet.js';
import {
  abilityRemarks,
  abilityStats,
  applyCastsBy,
  CASTS_BY_STAT,
  castsByStats,
  typedAbility,
} from '../shared/d20/stats/abilities.js';
import { levelGains } from '../shared/d20/stats/gains.js';
import { CON_STAT } from '../shared/d20/stats/scores.js';
import {
  castingAbility,
  castingSkill,
  highestLevel,
  sheetSchema,
  stateSchema,
  type ViciousCaster,
  type ViciousScene,
  type ViciousSheet,
} from './caster.js';
import { conLeft, dieOrWake, type StatusChange } from './con.js';
import { DEATH } from './tables.js';

const classOrKind: Phrase<ClassOrKind> = {
  ...classPhrase(CLASS_NAMES),
  read: (value) =>
    CLASS_NAMES.find((name) => name === nameKey(value).replace(/ caster$/, '')) ??
    refuse(
      `${quoted(value)} is not a class of this system.${didYouMean(value, CLASS_NAMES)} The choices are ${listed(LISTED_CLASSES)}. Type any other class as its kind: ${listed(CASTER_KINDS.map(code), 'or')}.`,
    ),
};

export const STATS = {
  con: CON_STAT,
  ...D20_STATS,
  highest: orNone(
    number('highest spell level, or auto', {
      min: 0,
      max: HIGHEST_SPELL_LEVEL,
      example: 3,
      aliases: ['highest level', 'highest spell level'],
    }),
  ),
  class: classOrKind,
  ...abilityStats(DOUBTFUL_FROM),
  ...RARER_STATS,
  ...CASTS_BY_STAT,
};

type Stats = Phrases<typeof STATS>;

/** The numbers of an ordinary caster of that class, level, Con and casting modifier. */
function fairSheet(given: Pick<ViciousSheet, 'class' | 'level' | 'con' | 'ability' | 'castsBy'>): ViciousSheet {
  const fair = fairD20Sheet({ ...given, like: given.class, castsBy: castingAbility(given) });
  return { ...fair, class: given.class, con: given.con, highest: null };
}

const FIRST_SHEET = sheetSchema
  .pick({ class: true, level: true, con: true, spellcraft: true, concentration: true, fort: true, will: true })
  .loose();

/** Version 1 had no casting modifier, and none of the numbers for a fight. */
function upgrade({ sheet, state }: { sheet: unknown; state: unknown }): { sheet: unknown; state: unknown } {
  const old = FIRST_SHEET.parse(sheet);
  return { sheet: { ...fairSheet({ ...old, ability: DEFAULT_ABILITY }), ...old }, state };
}

function apply(caster: Fresh<ViciousCaster>, stats: Stats): void {
  const { sheet } = caster;
  copyTyped(sheet, stats, ['class', 'con', 'highest']);
  applyCastsBy(sheet, stats);
  sheet.ability = typedAbility(stats, castingAbility(sheet)) ?? sheet.ability;
  applyStats(caster, stats, sheet.class);
}

function create(typed: { class?: string; level?: number; stats: Stats }): Fresh<ViciousCaster> {
  const { stats } = typed;
  const name = stats.class ?? STATS.class.read(typed.class ?? 'wizard', 'class');
  const level = classLevel(stats.level ?? typed.level ?? 1);
  const build = { class: name, castsBy: stats['casts by'] ?? undefined };
  const ability = typedAbility(stats, castingAbility(build)) ?? DEFAULT_ABILITY;
  const fresh = {
    sheet: fairSheet({ ...build, level, con: stats.con ?? DEFAULT_CON, ability }),
    state: { slots: null, hpDamage: 0, picks: null, unlanded: null, otherDamage: 0, willSaves: 0, botches: 0 },
  };
  apply(fresh, stats);
  return fresh;
}

function edit(scene: ViciousScene, stats: Stats): Facts<StatusChange> {
  const { caster } = scene;
  const { sheet } = caster;
  apply(caster, stats);
  if (caster.status !== 'dead' && conLeft(scene) <= DEATH) {
    refuse(`With Con ${sheet.con} and the damage taken, ${caster.name} would be dead. Rest first, or ask a GM.`);
  }
  return [stats.con !== undefined && dieOrWake(scene)];
}

function gains({ level }: ViciousSheet, sheet: ViciousSheet, typed: Stats): string[] {
  const [from, to] = [fairSheet({ ...sheet, level }), fairSheet(sheet)];
  return levelGains({ sheet, from, to, typed, like: sheet.class, con: sheet.con }, D20_BONUSES);
}

function describe({ caster: { sheet, state } }: ViciousScene): Lines {
  const { casting } = CLASSES[sheet.class];
  const highest = highestLevel(sheet);
  const skill = `${castingSkill(sheet)}${casting === 'spontaneous' ? ' (Cha)' : ''}`;
  return [
    `${skill} ${signed(sheet.spellcraft)} · Concentration ${signed(sheet.concentration)} · Fortitude ${signed(sheet.fort)} · Will ${signed(sheet.will)}`,
    ...describeForFights(sheet, [
      `${capitalised(castingAbility(sheet))} ${signed(sheet.ability)}`,
      `Reflex ${signed(sheet.ref)}`,
    ]),
    `A ${casting} caster, ${highest < 0 ? 'with no spells before level 4' : `of spells up to level ${highest}`}.`,
    ...describeSlotsAndFeats(sheet),
    state.botches > 0 && `${counted(state.botches, 'botched prayer')}, for the GM to weigh.`,
  ];
}

export const SHEET: SheetRules<ViciousCaster, StatusChange, typeof STATS> = {
  schema: sheetSchema,
  stateSchema,
  version: 2,
  upgrade,
  phrases: STATS,
  looseColumns: [...LOOSE_COLUMNS, 'ability', 'int', 'wis', 'cha'],
  classes: CLASS_NAMES,
  ...characterRules({ phrases: STATS, classFor: ({ kind }) => kind, skillByKind: true }),
  create,
  edit,
  gains,
  remarks: (sheet, stats) => abilityRemarks(stats, castingAbility(sheet)),
  describe,
  statsOf: (sheet) =>
    d20StatsOf(sheet, [`con ${sheet.con}`, `highest ${sheet.highest ?? 'auto'}`, ...castsByStats(sheet)]),
  title: (sheet) => `${sheet.class}${CASTER_KINDS.includes(sheet.class) ? ' caster' : ''} ${sheet.level}`,
  exported: ({ caster }) => ({ conDamage: caster.conDamage, status: caster.status }),
};
