import { refuse } from '../../../text/refusal.js';
import { type Heading, headingBefore, SIZE_AND_TYPE } from './heading.js';
import { INITIATIVE, SAVES, SCORES } from './numbers.js';

// Finding the stat blocks in a text: one under another, or side by side as the SRD prints them.

export interface Block extends Heading {
  /** All that is under its name. */
  text: string;
  leftOut: string[];
}

/** No real one is half as long, and whatever is after that is prose. */
const LONGEST_BLOCK = 20_000;
const HIT_DICE = /\b(?:Hit Dice|HD):?\s+[\d/]+ ?d\d/gi;
const LINE_OF_NUMBERS = /^(?:Hit Dice|HD|hp|hit points|AC|Armou?r Class|Str(?:ength)?|Fort(?:itude)?):?\s*[+-]?\d/im;
/** How far above its initiative a block may have other numbers. */
const NEAR = 400;

/** Each block has one initiative, with its saves somewhere under that and perhaps its Hit Dice just above. */
function topsOf(text: string): number[] {
  const initiatives = [...text.matchAll(new RegExp(INITIATIVE, 'gi'))].map(({ index }) => index);
  return initiatives.flatMap((at, n) => {
    if (!SAVES.test(text.slice(at, Math.min(at + LONGEST_BLOCK, initiatives[n + 1] ?? text.length)))) return [];
    const from = Math.max(0, at - NEAR, initiatives[n - 1] ?? 0);
    const hitDice = [...text.slice(from, at).matchAll(HIT_DICE)].at(-1);
    return hitDice ? from + hitDice.index : at;
  });
}

/** Where the heading of a single block ends. One that was typed by hand has its numbers in any order. */
function topOf(text: string): number {
  const [usual] = topsOf(text);
  const from = Math.max(0, (usual ?? 0) - NEAR);
  const first = text.slice(from, usual).search(LINE_OF_NUMBERS);
  if (first < 0) return usual ?? Math.max(0, text.search(/\b(?:hp|AC|Str|Fort)\b/i));
  return usual !== undefined && SIZE_AND_TYPE.test(text.slice(from + first, usual)) ? usual : from + first;
}

/** A table has a column for each creature. The prose under it could be about any of them. */
function columnsOf(text: string): string[] {
  const count = /^Hit Dice.*/im.exec(text)?.[0].match(/\d ?hp\)/gi)?.length ?? 1;
  if (count < 2) return [text];
  const rows = text
    .slice(0, LONGEST_BLOCK)
    .split('\n')
    .map((line) => line.split(/ ?\t[\t ]*/));
  if (!rows.some((cells) => /^Hit Dice/i.test(cells[0] ?? '') && cells.length > count)) {
    refuse('It has several creatures side by side, and nothing parts their columns. Keep the numbers of one.');
  }
  const end = rows.findIndex(([label]) => /^(Environment|Challenge Rating)/i.test(label ?? ''));
  return Array.from({ length: count }, (_, column) =>
    rows
      .slice(0, end < 0 ? undefined : end)
      .flatMap((cells) => {
        if (cells.length > count) return `${cells[0]} ${cells[column + 1]}`;
        return cells.length === count && !cells[0]?.endsWith(':') ? (cells[column] as string) : cells.join(' ');
      })
      .join('\n'),
  );
}

function blocksUnderOneAnother(text: string): string[] {
  const tops = topsOf(text);
  const starts = tops.slice(1).map((top, n) => {
    const above = text.slice(tops[n], top);
    const ends = [SAVES, SCORES]
      .map((part) => part.exec(above))
      .map((found) => (found ? found.index + found[0].length : 0));
    return headingBefore(text, top, (tops[n] ?? 0) + Math.max(...ends)).from;
  });
  return [0, ...starts].map((from, n) => text.slice(from, starts[n]));
}

function blockOf(text: string, leftOut: string[]): Block {
  const heading = headingBefore(text, topOf(text), 0);
  const own = text
    .slice(heading.from, heading.from + LONGEST_BLOCK)
    .replaceAll('\t', ' ')
    .replace(/ +/g, ' ');
  return { ...heading, text: own.replace(heading.name ?? '', ''), leftOut };
}

export function* blocksIn(text: string): Generator<Block> {
  for (const whole of blocksUnderOneAnother(text)) {
    const columns = columnsOf(whole);
    const leftOut = columns.length > 1 && /Spells (Prepared|Known)/i.test(whole) ? ['the spells under the table'] : [];
    for (const column of columns) yield blockOf(column, leftOut);
  }
}
