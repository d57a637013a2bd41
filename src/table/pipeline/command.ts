import type { Upload } from '../../files/upload.js';
import { LIMITS } from '../../text/limits.js';
import { code } from '../../text/marks.js';
import { checkLength, cleanText, oneOf } from '../../text/names.js';
import { inRange, wholeNumber } from '../../text/phrases.js';
import { refuse } from '../../text/refusal.js';
import type { Reply } from './reply.js';
import type { Table } from './table.js';

/** What each type of option holds. */
interface Values {
  text: string;
  integer: number;
  boolean: boolean;
  user: { id: string; name: string };
  role: string;
  channel: { id: string; name: string };
  file: Upload;
}

export type OptionValue = Values[keyof Values];
export type RawOptions = Readonly<Record<string, OptionValue | undefined>>;

export interface Suggestion {
  value: string;
  /** Shown in place of the value. */
  label?: string;
  about?: string;
}

export type Suggester = (table: Table, typed: string, options: RawOptions) => Suggestion[] | Promise<Suggestion[]>;

export interface Option<Type extends keyof Values = keyof Values> {
  type: Type;
  about: string;
  required?: boolean;
  /** Only buttons set it. */
  hidden?: boolean;
  /** The history leaves it out. */
  unlogged?: boolean;
  /** Its text is taken as it is, with its lines. Whoever reads it must clean what they keep. */
  verbatim?: boolean;
  /** A number's range, or the most characters of a text. */
  min?: number;
  max?: number;
  choices?: readonly string[];
  suggest?: Suggester;
}

export type OptionSet = Readonly<Record<string, Option>>;

export type Given<Set extends OptionSet> = {
  [Name in keyof Set as Set[Name]['required'] extends true ? Name : never]: Values[Set[Name]['type']];
} & { [Name in keyof Set]?: Values[Set[Name]['type']] };

export interface Command<Set extends OptionSet = OptionSet> {
  /** With its group's: "caster create". */
  name: string;
  about: string;
  options: Set;
  /** `gm`: a GM of this campaign. `server gm`: of the whole server. `manager`: has Manage Server. */
  access?: 'gm' | 'server gm' | 'manager';
  /** Changes nothing, and answers privately unless it says otherwise. */
  readOnly?: boolean;
  /** May change something, but most often answers privately. */
  usuallyPrivate?: boolean;
  /** Erases: what it changes must leave no snapshot in history. */
  unrecorded?: boolean;
  /** Works in a direct message too. */
  anywhere?: boolean;
  run(table: Table, options: Given<Set>): Reply | Promise<Reply>;
}

export interface Group {
  name: string;
  about: string;
  subcommands: readonly Command[];
}

/** The commands that people type, and those that only buttons reach. */
export interface Catalogue {
  slash: readonly (Command | Group)[];
  buttons: readonly Command[];
  /** Runs after every command that may change something, in the same entry, and may add to its reply. */
  following(table: Table, reply: Reply): Promise<Reply>;
}

export const command = <Set extends OptionSet>(definition: Command<Set>): Command => definition as unknown as Command;

export const commandsOf = (entries: Catalogue['slash']): Command[] =>
  entries.flatMap((entry) => ('subcommands' in entry ? entry.subcommands : entry));

type Extras = Pick<Option, 'max' | 'choices' | 'suggest'>;

export const text = (about: string, extras: Extras = {}): Option<'text'> => ({
  type: 'text',
  about,
  max: LIMITS.name,
  ...extras,
});
export const integer = (about: string, min: number, max: number): Option<'integer'> => ({
  type: 'integer',
  about,
  min,
  max,
});
export const option = <Type extends keyof Values>(type: Type, about: string): Option<Type> => ({ type, about });
export const required = <O extends Option>(spec: O): O & { required: true } => ({ ...spec, required: true });
export const hidden = <Type extends keyof Values>(type: Type): Option<Type> => ({ type, about: '', hidden: true });

/** What a form or a button carries whole: a pasted text, or a file as it was read. */
export const CARRIED: Option<'text'> = { ...hidden('text'), verbatim: true, unlogged: true };

/** A form lists phrases one to a line. */
export function fieldOptions({ options }: Command, fields: Readonly<Record<string, string>>): RawOptions {
  const read = (name: string, typed: string): string =>
    options[name]?.verbatim
      ? typed
      : typed
          .split('\n')
          .flatMap((line) => line.trim() || [])
          .join('; ');
  return Object.fromEntries(Object.entries(fields).map(([name, typed]) => [name, read(name, typed)]));
}

/** Autocomplete's notes are set in these marks. A phone sends them back when a suggestion is edited, so they are dropped. */
export const withoutNotes = (typed: string): string => cleanText(typed).replace(/ ?‹[^‹›]*›/g, '');

function validValue(name: string, spec: Option, value: OptionValue): OptionValue | undefined {
  if (typeof value === 'number') return inRange(code(name), value, spec.min ?? -Infinity, spec.max ?? Infinity);
  if (typeof value !== 'string') return value;
  if (spec.verbatim) return value || undefined;
  const typed = checkLength(code(name), withoutNotes(value), spec.max ?? Infinity);
  if (!typed) return undefined;
  // A form's fields are all text.
  if (spec.type === 'integer') return wholeNumber(code(name), typed, spec.min, spec.max);
  return spec.choices ? oneOf(`a choice for ${code(name)}`, typed, spec.choices) : typed;
}

/** Limits are checked here and not by Discord's client, so that every front end gives the same reasons. */
export function validOptions(specs: OptionSet, raw: RawOptions): Given<OptionSet> {
  const given: Record<string, OptionValue> = {};
  for (const [name, spec] of Object.entries(specs)) {
    const value = raw[name] === undefined ? undefined : validValue(name, spec, raw[name]);
    if (value !== undefined) given[name] = value;
    else if (spec.required) refuse(`${code(name)} is needed: ${spec.about.toLowerCase()}.`);
  }
  return given;
}

/** Discord shows none that is longer, so nothing is looked for once more than this is typed. */
export const LONGEST_SUGGESTION = 100;
