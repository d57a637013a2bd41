import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { sum } from '../../dice/dice.js';
import { LIMITS } from '../../text/limits.js';
import { refuse } from '../../text/refusal.js';
import { megabytes, type Upload } from '../upload.js';
import { unzipped } from '../zip.js';

// The library unpacks whatever it is given, and fills in every gap between two cells. So it is given a new zip, of
// parts whose size and whose cells' addresses have been checked.

const EMPTY_CELL = /<c\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;
const ADDRESS = /\sr\s*=\s*["']([^"']*)/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** How many cells a sheet has, with its gaps. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, address = ''] of xml.matchAll(ADDRESS)) {
    const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? refuse('It is damaged.');
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
  }
  if (rows > LIMITS.tableLines) refuse(`It has a cell past row ${LIMITS.tableLines}.`);
  if (columns > LIMITS.tableColumns) refuse(`It has more than ${LIMITS.tableColumns} columns.`);
  return rows * columns;
}

/** Without the cells that have only a style, which may run to the end of a sheet. */
async function checkedZip(file: Upload): Promise<Buffer> {
  const parts = await unzipped(file, (path) => /^xl\/(?!theme|drawings|charts|calcChain).*\.(xml|rels)$/.test(path));
  if (!parts.has('xl/workbook.xml')) refuse('It is a zip, but no .xlsx workbook. Save it as that, or as “CSV UTF-8”.');
  let cells = 0;
  for (const [path, part] of parts) {
    if (!part.includes('sheetData')) continue;
    const xml = part.toString('latin1').replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    cells += areaOf(xml);
    parts.set(path, part.subarray(0, part.write(xml, 'latin1')));
  }
  if (cells > LIMITS.workbookCells) refuse(`Its sheets have more than ${LIMITS.workbookCells} cells.`);
  const zip = zipSync(Object.fromEntries(parts), { level: 0 });
  return Buffer.from(zip.buffer, zip.byteOffset, zip.length);
}

/** A spreadsheet turns 4/3/2 into a date, which must not pass for a number. */
const asText = (cell: unknown): string =>
  cell instanceof Date ? `the date ${cell.toJSON()?.slice(0, 10)}` : String(cell ?? '');

export async function sheetsOf(file: Upload): Promise<{ title: string; cells: string[][] }[]> {
  const sheets = await readWorkbook(await checkedZip(file)).catch(() => refuse('It is damaged.'));
  if (sheets.some(({ data }) => data.filter((row) => row.some(Boolean)).length > LIMITS.tableRows)) {
    refuse(`It has more than ${LIMITS.tableRows} rows.`);
  }
  const all = sheets.map(({ sheet, data }) => ({ title: sheet, cells: data.map((row) => row.map(asText)) }));
  // Any number of cells can share one text, which leaving this thread would copy for each.
  const sizes = all.flatMap(({ cells }) => cells.map((row) => sum(row.map(({ length }) => length))));
  if (sizes.some((size) => size > LIMITS.tableRow)) refuse(`A row has more than ${LIMITS.tableRow} characters.`);
  if (sum(sizes) > LIMITS.fileBytes) refuse(`Its cells hold more than ${megabytes(LIMITS.fileBytes)} of text.`);
  return all;
}
