import type { Character } from '../../engine/character.js';
import { mapInSlices } from '../../runtime/breathing.js';
import { LIMITS } from '../../text/limits.js';
import { cleanText } from '../../text/names.js';
import { refuse } from '../../text/refusal.js';
import { clipped } from '../../text/words.js';
import { CASTER_FORMAT, isFormat } from '../formats.js';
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

async function objectIn(file: Upload): Promise<unknown> {
  const { json, items } = await readLargeJson(file);
  if (items > LIMITS.foreignItems && !isFormat(json, CASTER_FORMAT))
    refuse(`It is no export of a Leyline caster, and its lists have more than ${LIMITS.foreignItems} items.`);
  return json;
}

export async function opened(upload: Upload): Promise<OpenedFile> {
  const file = await unpacked(upload);
  if (isZip(file)) return file;
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const opening = JSON_START.exec(bytes.toString('utf8', 0, 1000))?.[1];
  // Only an export may be larger than an upload.
  if (opening === '{' && !isOneALine(bytes)) return { ...file, text: '', json: await objectIn(file) };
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

export async function charactersIn(file: OpenedFile): Promise<Character[] | undefined> {
  for (const { read } of CHARACTER_FORMATS) {
    const characters = await read(file);
    if (characters) return mapInSlices(characters, cleaned);
  }
  return undefined;
}
