import { distance } from 'fastest-levenshtein';
import { LIMITS } from './limits.js';
import { refuse } from './refusal.js';
import { clipped, listedSome, quoted } from './words.js';

// Joiners stay, since emoji and several scripts need them.
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;

/** Normalising a run of accents takes time by its square, and no script has so many on one letter. */
export const withFewMarks = (text: string): string =>
  text.replace(/[\p{M}\uFF9E\uFF9F]{31,}/gu, (run) => [...run.slice(0, 60)].slice(0, 30).join(''));

/** One line of visible text. Everything that a user types or uploads passes through here. */
export function cleanText(text: string): string {
  if (/^[!-~]+( [!-~]+)*$/.test(text)) return text;
  return withFewMarks(text.replace(/\s/g, ' ').replace(INVISIBLE, '')).replace(/ +/g, ' ').trim().normalize('NFC');
}

/** Two names are the same when their keys are: case, spacing, accents, quotes and dashes do not count. */
export function nameKey(text: string): string {
  // Most names are plain, and each command compares many.
  if (/^[\w ,]*$/.test(text)) return text.toLowerCase().replace(/[ ,]+/g, ' ').trim();
  return text
    .replace(/['"`´‘’‚‛“”„ʼ′]/g, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[\s,\p{Pd}]+/gu, ' ')
    .trim();
}

export function checkLength(what: string, text: string, most: number): string {
  if (text.length <= most) return text;
  const length = [...text].length;
  return length > most ? refuse(`${what} can have at most ${most} characters; that one has ${length}.`) : text;
}

/** A name for something new, with its key. */
export function newName(text: string): { name: string; key: string } {
  const name = checkLength('A name', cleanText(text), LIMITS.name);
  const key = nameKey(name);
  return key ? { name, key } : refuse('A name needs at least one letter, digit or symbol.');
}

/** The known name that `text` most likely meant. */
export function nearest(text: string, known: Iterable<string>): string | undefined {
  const key = nameKey(text).slice(0, LIMITS.name);
  let best: { name: string; score: number } | undefined;
  for (const name of known) {
    const other = nameKey(name);
    const edits = distance(key, other);
    // The start or a part of a long name is a better guess than a short name that is merely near.
    const score = key.length > 2 && other.includes(key) ? Math.min(edits, 1.5 + edits / 100) : edits;
    if (!best || score < best.score) best = { name, score };
  }
  return best?.name;
}

/** The known word that `text` is a slip for or the start of. Short words are all near each other, so this is strict. */
export function closeTo(text: string, known: Iterable<string>): string | undefined {
  const typed = nameKey(text);
  const kin = [...known].filter((name) => nameKey(name)[0] === typed[0]);
  const name = typed.length > 2 ? nearest(typed, kin) : undefined;
  const meant = nameKey(name ?? '');
  return meant.startsWith(typed) || distance(typed, meant) <= Math.ceil(typed.length / 4) ? name : undefined;
}

/** " Did you mean X?", when a known name is close enough to be worth asking. */
export function didYouMean(text: string, known: Iterable<string>): string {
  const name = nearest(text, known);
  if (name === undefined) return '';
  const [typed, meant] = [nameKey(text), nameKey(name)];
  return meant.includes(typed) || distance(typed, meant) <= 1 + typed.length / 4 ? ` Did you mean ${name}?` : '';
}

/** The one thing of that name. A part of a name never matches, so Ash is not Ashley. */
export function named<T extends { name: string; key: string }>(
  what: string,
  text: string,
  things: readonly T[],
  wayForward = '',
): T {
  const key = nameKey(text);
  const names = () => things.map((thing) => thing.name);
  return (
    things.find((thing) => thing.key === key) ??
    refuse(`There is no ${what} named ${quoted(text)}.${didYouMean(text, names())} ${wayForward}`.trim())
  );
}

/** One of a fixed list of words. */
export function oneOf<T extends string>(what: string, text: string, words: readonly T[]): T {
  const key = nameKey(text);
  return (
    words.find((word) => nameKey(word) === key) ??
    refuse(`${quoted(text)} is not ${what}.${didYouMean(text, words)} The choices are ${listedSome(words, 25)}.`)
  );
}

/** Comma-separated names. With `known`, a name that has a comma in it is kept whole. */
export function splitNames(text: string, known: (name: string) => boolean = () => false): string[] {
  const pieces = text.split(/[,;，]/).flatMap((piece) => piece.trim() || []);
  const names: string[] = [];
  for (let at = 0; at < pieces.length; ) {
    const span = [3, 2].find((n) => at + n <= pieces.length && known(pieces.slice(at, at + n).join(', '))) ?? 1;
    names.push(pieces.slice(at, at + span).join(', '));
    at += span;
  }
  return names;
}

const AND = /^and | and | & /i;

/** The names in a list of targets: "Bo, Cy and the ogre". One that is `known` is kept whole, whatever is in it. */
export function targetNames(text: string, known: (name: string) => boolean): string[] {
  if (known(text)) return [text];
  return splitNames(text, known).flatMap((name) => (known(name) ? name : name.split(AND).filter(Boolean)));
}

/** Every name that `targetNames` might ask about. Those past the limit are only told, not looked up. */
export function possibleNames(text: string): string[] {
  const pieces = splitNames(text).slice(0, LIMITS.targets);
  const parts = pieces.flatMap((piece) => piece.split(AND).filter(Boolean)).slice(0, LIMITS.targets);
  return [...new Set([text, ...pieces, ...parts])];
}

/** A name that is taken gets a number. The one chosen joins `taken`. */
export function unusedName(wanted: string, taken: Set<string>): { name: string; key: string } {
  let naming = newName(wanted);
  for (let copy = 2; taken.has(naming.key); copy++) naming = newName(`${clipped(wanted, LIMITS.name - 6)} ${copy}`);
  taken.add(naming.key);
  return naming;
}
