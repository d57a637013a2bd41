import { ABILITIES } from '../../engine/modifiers.js';
import type { Fresh } from '../../engine/system.js';
import { code } from '../../text/marks.js';
import type { Lines } from '../../text/maybe.js';
import { abilityModifier, inRange, type Phrases, type Vocabulary } from '../../text/phrases.js';
import { refuse } from '../../text/refusal.js';
import { capitalised, signed } from '../../text/words.js';
import { classLevel, DEFAULT_ABILITY, DEFAULT_CON } from '../shared/d20/classes.js';
import {
  applyStats,
  copyTyped,
  D20_BONUSES,
  D20_STATS,
  d20StatsOf,
  describeForFights,
  fairD20Sheet,
} from '../shared/d20/sheet.js';
import { applyCastsBy, castsByStats } from '../shared/d20/stats/abilities.js';
import { levelGains } from '../shared/d20/stats/gains.js';
import { AVERAGE_SCORE, HIGHEST_SCORE, SCORE_STATS, scoreFor } from '../shared/d20/stats/scores.js';
import { STATS as VICIOUS_STATS } from '../vicious/sheet.js';
import { castingAbility, classOf, type FileCaster, type FileSheet } from './caster.js';

// The part of a sheet that a file does not declare: a level and what a fight needs, or a whole d20 sheet.

const D20_PHRASES = { ...VICIOUS_STATS, ...SCORE_STATS };
export type BaseStats = Phrases<typeof D20_PHRASES>;

const PLAIN_PHRASES = {
  level: { ...D20_STATS.level, about: 'the caster’s level' },
  hp: D20_STATS.hp,
  init: D20_STATS.init,
};

export const basePhrases = (d20: boolean): Vocabulary => (d20 ? D20_PHRASES : PLAIN_PHRASES);

/** Those that a file may give a default of its own. */
export const startingNames = (d20: boolean): readonly string[] =>
  d20 ? ['hp', 'ability', ...D20_BONUSES, ...ABILITIES] : ['hp', 'init'];

/** The class of a caster who has none. */
export const NO_CLASS = 'caster';

/** The casting ability and its score are one number, so either can be typed. */
function applyScores(sheet: Pick<FileSheet, 'class' | 'castsBy' | 'scores' | 'ability'>, stats: BaseStats): void {
  const own = castingAbility(sheet);
  copyTyped(sheet.scores, stats, ABILITIES);
  if (stats.ability !== undefined && stats.ability !== abilityModifier(sheet.scores[own])) {
    if (stats[own])
      refuse(`${code('ability')} and ${code(own)} both give the casting modifier, and they differ. Keep one.`);
    sheet.scores[own] = scoreFor(
      inRange(code('ability'), stats.ability, abilityModifier(1), abilityModifier(HIGHEST_SCORE)),
    );
  }
  sheet.ability = abilityModifier(sheet.scores[own]);
}

export function applyBase(caster: Fresh<FileCaster>, stats: BaseStats): void {
  const { sheet } = caster;
  copyTyped(sheet, stats, ['class', 'highest']);
  applyCastsBy(sheet, stats);
  applyScores(sheet, stats);
  applyStats(caster, stats, classOf(sheet));
}

/** The numbers of the class's table at that level, with what the abilities add. */
function fairSheet(build: Pick<FileSheet, 'class' | 'castsBy' | 'level' | 'scores' | 'ability'>): FileSheet {
  const { level, scores, ability } = build;
  const castsBy = castingAbility(build);
  const fair = fairD20Sheet({ like: classOf(build), level, con: scores.con, ability, castsBy });
  const dex = abilityModifier(scores.dex);
  const will = fair.will + (castsBy === 'wis' ? 0 : abilityModifier(scores.wis));
  return {
    ...fair,
    ref: fair.ref + dex,
    init: dex,
    will,
    class: build.class,
    scores,
    highest: null,
    stats: {},
    faces: {},
  };
}

export function createBase(
  d20: boolean,
  typed: { class?: string; level?: number },
  stats: BaseStats,
): Fresh<FileCaster> {
  const name =
    stats.class ?? (d20 ? D20_PHRASES.class.read(typed.class ?? 'wizard', 'class') : (typed.class ?? NO_CLASS));
  const scores = Object.fromEntries(ABILITIES.map((ability) => [ability, AVERAGE_SCORE])) as FileSheet['scores'];
  const manner = { class: name, castsBy: stats['casts by'] ?? undefined };
  Object.assign(scores, { con: DEFAULT_CON, [castingAbility(manner)]: scoreFor(DEFAULT_ABILITY) });
  const build = { ...manner, level: classLevel(stats.level ?? typed.level ?? 1), scores, ability: DEFAULT_ABILITY };
  applyScores(build, stats);
  const d20State = { slots: null, hpDamage: 0, picks: null, unlanded: null };
  const fresh = {
    sheet: fairSheet(build),
    state: { ...d20State, pools: {}, spellPools: [], clocks: {}, conditions: [], fainted: false, waiting: null },
  };
  applyBase(fresh, stats);
  return fresh;
}

export function baseGains({ level }: FileSheet, sheet: FileSheet, typed: BaseStats): string[] {
  const [from, to] = [fairSheet({ ...sheet, level }), fairSheet(sheet)];
  return levelGains({ sheet, from, to, typed, like: classOf(sheet), con: sheet.scores.con }, D20_BONUSES);
}

export function baseStatsOf(d20: boolean, sheet: FileSheet): string[] {
  if (!d20) return [`level ${sheet.level}`, `hp ${sheet.hp ?? 'none'}`, `init ${signed(sheet.init)}`];
  const own = [
    ...ABILITIES.map((name) => `${name} ${sheet.scores[name]}`),
    `highest ${sheet.highest ?? 'auto'}`,
    ...castsByStats(sheet),
  ];
  return d20StatsOf({ ...sheet, class: classOf(sheet) }, own).filter((stat) => !stat.startsWith('ability '));
}

export function describeBase(d20: boolean, sheet: FileSheet): Lines {
  if (!d20) return [sheet.init !== 0 && `Initiative ${signed(sheet.init)}`];
  const { spellcraft, concentration, fort, ref, will, scores } = sheet;
  return [
    ABILITIES.map((name) => `${capitalised(name)} ${scores[name]}`).join(' · '),
    `Spellcraft ${signed(spellcraft)} · Concentration ${signed(concentration)} · Fortitude ${signed(fort)} · Reflex ${signed(ref)} · Will ${signed(will)}`,
    ...describeForFights(sheet, [`Casting ability ${signed(sheet.ability)}`]),
  ];
}
