import type { Pool as DicePool, Formula } from '../../dice/formula.js';
import type { Bonus } from '../../engine/effects/bonuses.js';
import { LIMITS } from '../../text/limits.js';

// A GM's system file once it has been read and checked. docs/system-files.md says what each part means.

/** Of one file. The manual lists them. */
export const MOST = {
  bytes: LIMITS.systemFileBytes,
  depth: 24,
  aliases: 50,
  /** Keys, values and items, with aliases written out. */
  parts: 10_000,
  name: 30,
  text: 300,
  stats: 30,
  pools: 12,
  conditions: 30,
  values: 60,
  phrases: 20,
  words: 25,
  effects: 30,
  tables: 20,
  spells: 500,
  spellsInTables: 1000,
  actions: 12,
  /** In one action, with its tables written out. */
  steps: 600,
  variables: 40,
  choices: 5,
  counts: 4,
  recoveries: 5,
  /** In a stat's default, or a night's recovery. */
  fewDice: 100,
  /** No number goes past this, above zero or below. */
  number: 1_000_000_000,
} as const;

export interface Span {
  from: number;
  to: number;
}

export type Sign = '<' | '<=' | '=' | '!=' | '>=' | '>';

export type Comparison =
  { left: Formula; sign: Sign; right: Formula } | { left: Formula; among: Span[]; negated: boolean };

/** Rows are in order. A number beyond them gets `otherwise`, or else the nearest row. */
export interface Rows<T> {
  rows: (Span & { result: T })[];
  otherwise?: T;
}

/** Anything that comes to a number. A test comes to 1 or 0, and a word to its place in its list, from 1. */
export type Value = {
  line: number;
  /** As it was written, for /rules. */
  text: string;
  names: readonly string[];
} & (
  | { kind: 'formula'; formula: Formula }
  /** It holds if all of any one list hold. */
  | { kind: 'test'; any: Comparison[][] }
  | ({ kind: 'table'; by: Formula } & Rows<Value>)
);

export const BLANKS = ['name', 'spell', 'target'] as const;

/** Words, with what goes into each pair of angle brackets. */
export type Text = (string | { blank: (typeof BLANKS)[number] } | { value: Value; words?: readonly string[] })[];

/** Something that a player types: a stat, or a phrase of `with`. */
export interface Input {
  name: string;
  about: string;
  kind: 'number' | 'flag' | 'word';
  words: readonly string[];
  usual: Value;
  lowest: number;
  highest: number;
}

export interface Recovery {
  /** As it was written: "hour asleep". */
  text: string;
  during: 'any time' | 'rest' | 'sleep' | 'light' | 'night' | 'encounter';
  seconds: number;
  amount: Value | 'all';
}

/** With no `full` it is a tally, which counts up from 0. A ladder of conditions is a tally with `rungs`. */
export interface Pool {
  name: string;
  label: string;
  on: 'caster' | 'place' | 'spell';
  /** Of one on a spell: all the spells of a level share it. */
  byLevel?: boolean;
  full?: Value;
  start?: Value;
  lowest: number;
  highest: number;
  /** What a tally is shown against. */
  limit?: Value;
  rungs?: readonly string[];
  recoveries: Recovery[];
}

export interface Roll {
  label: string;
  formula: Formula;
  /** Its first dice, which give `natural` and the counts. */
  first: DicePool | undefined;
  target?: { value: Value; under: boolean };
  succeedsOn: Span[];
  failsOn: Span[];
  counts: { name: string; faces: Span[] }[];
  /** The dice of an amount or a table, which leave `total` and the like as they were. */
  aside: boolean;
  /** The command's `modifier` is added to it. */
  isMain?: boolean;
}

export const ROLL_NAMES = ['total', 'natural', 'margin', 'success', 'failure'] as const;
/** What a roll of plain dice gives besides. */
export const FACE_NAMES = ['most alike', 'highest die', 'lowest die'] as const;

/** Whether its first dice all count as they fall, so that their faces can be asked about. */
export const hasPlainDice = ({ first, aside }: Pick<Roll, 'first' | 'aside'>): boolean =>
  !aside && first !== undefined && !first.explodes && !first.keeping && first.sides !== 'F';

/** Where a roll that is `aside` leaves its total. No name in a file can have a #. */
export const ASIDE = '#rolled';

/** What the `spell` step can change. Each is kept in the variable `boostName` gives. */
export const BOOSTS = ['save dc', 'caster level', 'against resistance', 'extra dice', 'damage times'] as const;
export const boostName = (boost: string): string => `#${boost}`;
export const isBoost = (variable: string): boolean => variable !== ASIDE && variable.startsWith('#');

/** An action is one list of these. Each `to` is a later step, so nothing can loop. */
export type Step = { line: number } & (
  | { kind: 'require'; test: Value; message: Text }
  | { kind: 'unless'; test: Value; to: number }
  | { kind: 'jump'; to: number }
  | ({ kind: 'pick'; by: Value } & Rows<number>)
  | { kind: 'ask'; text: Text; choices: { label: string; to: number }[] }
  | { kind: 'roll'; roll: Roll }
  | { kind: 'change'; how: 'pay' | 'lose' | 'gain' | 'set'; pool: string; amount: Value | 'all' }
  | { kind: 'keep'; name: string; value: Value; adds?: boolean }
  | { kind: 'say'; text: Text; toGm: boolean }
  | { kind: 'effect'; name: string; lasts: { amount: Value; seconds: number } | 'encounter' | undefined }
  | { kind: 'fall'; status: 'unconscious' | 'dead' }
  | { kind: 'outcome'; name: string; ends: boolean }
);

export interface FileAction {
  verb: string;
  label: string;
  about: string;
  line: number;
  steps: Step[];
  /** For each step, and the end: the names whose values can still change how the action comes out. */
  deciding: (readonly string[])[];
  /** For each step, about how much arithmetic it takes. */
  weights: number[];
  /** Every name that its steps read or change, through other values too. */
  uses: ReadonlySet<string>;
  usesSpell: boolean;
  usesPlace: boolean;
  /** It goes by them, and does not merely change them. */
  readsHitPoints: boolean;
  /** The outcomes on which the spell takes effect. */
  landsOn: readonly string[];
  /** For /rules. */
  told: string[];
}

export interface Rules {
  name: string;
  about: string;
  credit: string;
  notes: string[];
  /** Differs for any other text. */
  edition: string;
  /** It has the d20 sheet, and the d20 spells with their effects. */
  d20: boolean;
  spells: { name: string; key: string; level: number }[];
  /** Those that have a row in a table `by: spell`. */
  spellsInTables: readonly string[];
  stats: ReadonlyMap<string, Input>;
  /** What a new caster has for numbers that every sheet keeps. */
  starting: ReadonlyMap<string, Value>;
  phrases: ReadonlyMap<string, Input>;
  pools: ReadonlyMap<string, Pool>;
  /** The named values, and the test of each condition. */
  values: ReadonlyMap<string, Value>;
  conditions: readonly string[];
  effects: ReadonlyMap<string, Bonus[]>;
  /** For /rules. */
  tables: { label: string; told: string[] }[];
  actions: FileAction[];
}

/** Two pools that every file has without declaring them. */
export const HIT_POINTS = 'hp';
export const SLOT = 'slot';
export const fullName = (pool: string): string => `full ${pool}`;

/** "3 points", "1 point" */
export const amountOf = (n: number, label: string): string =>
  `${n} ${n === 1 ? label.replace(/(?<![isu])s$/, '').replace(/(?<=\b[Dd]i)ce$/, 'e') : label}`;
