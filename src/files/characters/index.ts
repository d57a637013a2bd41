import { sum } from '../../dice/dice.js';
import type { Character } from '../../engine/character.js';
import { mapInSlices } from '../../runtime/breathing.js';
import { offThread } from '../../runtime/off-thread.js';
import { LIMITS } from '../../text/limits.js';
import { cleanText } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { clipped } from '../../text/words.js';
import { readLargeJson, readLargeList } from '../large-json.js';
import { checkFileSize, textOf, type Upload, unpacked } from '../upload.js';
import { isZip } from '../zip.js';
import { PROGRAM_FORMATS } from './programs/index.js';
import type { CharacterFormat, OpenedFile } from './reader.js';
import { STAT_BLOCK } from './stat-block/index.js';

/** In the order that they are tried. */
export const CHARACTER_FORMATS: readonly CharacterFormat[] = [...PROGRAM_FORMATS, STAT_BLOCK];

const ADVICE = 'Save it again in UTF-8; a spreadsheet calls that “CSV UTF-8”.';
/** A stat block from a forum can begin with a tag such as [b]. */
const JSON_START = /^\s*(\{|\[(?![a-z]))/i;

/** A Foundry pack has one value a line. */
function isOneALine(bytes: Buffer): boolean {
  const end = bytes.indexOf('\n', bytes.indexOf('{'));
  return end > 0 && /\}\r?\n\s*\{/.test(bytes.toString('utf8', end - 2, end + 100));
}

function asList(file: Upload): Upload {
  const lines = textOf(file, ADVICE)
    .split('\n', LIMITS.casters + 2)
    .filter((line) => line.trim());
  if (lines.length > LIMITS.casters) refuse(`It has more than ${LIMITS.casters} lines.`);
  return { name: file.name, bytes: Buffer.from(`[${lines}]`) };
}

export async function opened(upload: Upload): Promise<OpenedFile> {
  const file = await unpacked(upload);
  if (isZip(file)) return file;
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const opening = JSON_START.exec(bytes.toString('utf8', 0, 1000))?.[1];
  // Only an export may be larger than an upload.
  if (opening === '{' && !isOneALine(bytes)) return { ...file, text: '', json: (await readLargeJson(file)).json };
  checkFileSize('Unpacked, it', bytes.length);
  if (!opening) return { ...file, text: textOf(file, ADVICE) };
  return { ...file, text: '', json: await readLargeList(opening === '[' ? file : asList(file)) };
}

const LONGEST_TEXT = 200;

/** Any text of theirs may be shown in a reply. */
const cleaned = (character: Character): Character =>
  JSON.parse(JSON.stringify(character), (_, value) =>
    typeof value === 'string' ? clipped(cleanText(value), LONGEST_TEXT) : value,
  );

function demandFew(characters: readonly Character[]): void {
  if (characters.length > LIMITS.casters) refuse(`It has more than ${LIMITS.casters} characters.`);
  for (const { classes } of characters) {
    if (classes.length > LIMITS.classes) refuse(`A character can have at most ${LIMITS.classes} classes.`);
    if (sum(classes.map(({ casting }) => casting?.spells.length ?? 0)) > LIMITS.tableRows)
      refuse(`A character can list at most ${LIMITS.tableRows} spells.`);
  }
}

export async function readCharacters(file: OpenedFile): Promise<Character[] | undefined> {
  for (const { read } of CHARACTER_FORMATS) {
    const characters = await read(file);
    if (!characters) continue;
    demandFew(characters);
    return mapInSlices(characters, cleaned);
  }
  return undefined;
}

/** More than a form can hold. */
const SHORT_TEXT = 8100;

/** The readers of texts and portfolios search all that they are given, so a long one gets a thread. */
export function charactersIn(file: OpenedFile): Promise<Character[] | undefined> {
  const isShort = file.text !== undefined && file.text.length < SHORT_TEXT;
  return isShort
    ? readCharacters(file)
    : offThread<typeof readCharacters>('files/characters/index.js', 'readCharacters', file);
}
