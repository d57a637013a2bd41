import { code } from '../../text/marks.js';
import { cleanText, didYouMean, nameKey } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { clipped, listedSome, quoted } from '../../text/words.js';
import type { Grid, GridRow } from './grid.js';

// Finding a table's header, and what the user says that its headings mean.

const NAME_HEADINGS = [
  'name',
  'spell name',
  'spell',
  'npc name',
  'caster name',
  'character name',
  'npc',
  'caster',
  'character',
];
const LONGEST_HEADING = 100;
/** Filled cells: the tops of some twenty sheets, or all of the widest one's. */
const MOST_SEARCHED = 8000;

export const headingKey = (heading: string): string => nameKey(heading.replace(/[_:*=;]/g, ' '));

/** By a heading's key, the key of what it means. */
export type Renames = ReadonlyMap<string, string>;

/** The `columns` option: "title=name, SL=skill". */
export function renamesIn(columns = ''): Renames {
  const pairs = columns.split(/[,;]/).filter((piece) => piece.trim());
  return new Map(
    pairs.map((pair) => {
      const [heading, meaning, more] = pair.split(/=>?|->|→|:/).map(headingKey);
      if (heading && meaning && !more) return [heading, meaning];
      return refuse(
        `${quoted(pair.trim())} does not say what a column is. Write it like ${code('columns:title=name, SL=skill')}.`,
      );
    }),
  );
}

export interface Header {
  grid: Grid;
  number: number;
  headings: string[];
  /** Nothing, if no column is known to hold the names. */
  nameAt: number | undefined;
}

function headerAt(grid: Grid, { number, cells }: GridRow, renames: Renames): Header {
  const headings = cells.map((cell) => clipped(cleanText(cell.trim().slice(0, 2 * LONGEST_HEADING)), LONGEST_HEADING));
  const keys = headings.map(headingKey);
  const told = keys.findIndex((key) => renames.get(key) === 'name');
  const usual = NAME_HEADINGS.map((heading) => (renames.has(heading) ? -1 : keys.indexOf(heading)));
  return { grid, number, headings, nameAt: [told, ...usual].find((at) => at >= 0) };
}

export const widthOf = ({ headings }: Header): number => headings.filter(Boolean).length;

/** The widest row near the top that has a Name column, of the first sheet with one. Else the widest that could be a header. */
export function findHeader(grids: readonly Grid[], renames: Renames): Header | undefined {
  let cells = 0;
  const rows = grids.flatMap((grid) =>
    grid.top.flatMap((row) => {
      cells += row.cells.filter(Boolean).length;
      return cells > MOST_SEARCHED ? [] : headerAt(grid, row, renames);
    }),
  );
  const named = rows.filter(({ nameAt }) => nameAt !== undefined);
  const couldBe = (header: Header): boolean =>
    widthOf(header) > 1 && header.grid.top.some(({ number, cells }) => number > header.number && cells.length > 1);
  const found = named.length ? named : rows.filter(couldBe);
  const ofOneSheet = found.filter(({ grid }) => grid.title === found[0]?.grid.title);
  const isWords = ({ headings }: Header): boolean =>
    headings.every((heading) => heading.length < 40 && !/^\d+$/.test(heading));
  const rank = (header: Header): number => (named.length || isWords(header) ? widthOf(header) : 0);
  const [best] = ofOneSheet.sort((a, b) => rank(b) - rank(a) || a.number - b.number);
  const isCutShort = cells > MOST_SEARCHED && grids.some(({ title }) => title);
  if (isCutShort && !(best && rank(best)))
    refuse(`It has no header row among its first ${MOST_SEARCHED} cells. Put the table’s sheet first.`);
  return best;
}

export function demandHeadings({ headings }: Header, renames: Renames): void {
  const missing = [...renames.keys()].find((key) => !headings.some((heading) => headingKey(heading) === key));
  if (missing === undefined) return;
  const known = headings.filter(Boolean);
  refuse(
    `It has no column ${quoted(missing)}.${didYouMean(missing, known)} It has ${listedSome(known.map(quoted), 12)}.`,
  );
}
