import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { code } from '../../../text/marks.js';
import { cleanText } from '../../../text/names.js';
import { refuse } from '../../../text/refusal.js';
import { clipped } from '../../../text/words.js';
import { MOST } from '../rules.js';
import { type At, demandFew, fault, faultUnknown, shown } from './faults.js';

// A file's YAML as texts, lists and maps that know their lines. Every value stays text, so `no` and `01` mean what they say.

export type Node = At &
  ({ kind: 'text'; text: string } | { kind: 'list'; items: Node[] } | { kind: 'map'; entries: Entry[] });

export interface Entry extends At {
  /** As it was written. */
  label: string;
  key: string;
  value: Node;
}

/** Case and spacing do not count, and a dash or an underscore between words is a space. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\p{L})[_\p{Pd}](?=\p{L})/gu, ' ')
    .trim();

/** Word processors and phones change quotes, spaces and dashes, and a chat adds fences. No line moves. */
const asMeant = (source: string): string =>
  source
    .replace(/\r(?!\n)/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```\w*/gm, '')
    .replace(/^( *)[–—•](?= )/gm, '$1-')
    .replace(/(?<=: |- )[“„]([^“”"\\\n]*)[”“](?= *\r?$)/gm, '"$1"');

const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'indent with spaces, not tabs.',
  BLOCK_AS_IMPLICIT_KEY: `either the line below is indented too far, or a text has ${code(': ')} in it and needs "quotes" around it.`,
  MULTILINE_IMPLICIT_KEY: `a line here needs a colon and a space after its first word, as in ${code('pay: 3 mana')}.`,
  BAD_INDENT: 'its indentation does not line up with the lines beside it.',
  MULTIPLE_DOCS: `a file holds one system, so it can have no second ${code('---')}.`,
  RESOURCE_EXHAUSTION: `it is nested more than ${MOST.depth} deep.`,
};

/** What each alias stands for. The library would search the whole file for every one. */
function meaningsIn(document: Document): Map<Alias, unknown> {
  const [anchors, meanings] = [new Map<string, unknown>(), new Map<Alias, unknown>()];
  visit(document, {
    Alias: (_, alias) => void meanings.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
  });
  return meanings;
}

class Builder {
  private parts = 0;
  private aliases = 0;

  constructor(
    private readonly meanings: ReadonlyMap<Alias, unknown>,
    private readonly lines: LineCounter,
  ) {}

  /** `outer` is where a value that was left blank would have been. */
  node(given: unknown, outer: At, depth: number): Node {
    const yaml = isScalar(given) || isSeq(given) || isMap(given) || isAlias(given) ? given : undefined;
    const isBlank = !yaml?.range || (isScalar(yaml) && !yaml.source);
    const at = { line: isBlank ? outer.line : this.lines.linePos(yaml.range?.[0] ?? 0).line };
    demandFew(at, ++this.parts, MOST.parts, 'keys and values in a file, with its aliases written out');
    if (depth > MOST.depth) fault(at, `it is nested more than ${MOST.depth} deep.`);
    if (isAlias(yaml)) {
      demandFew(at, ++this.aliases, MOST.aliases, 'aliases');
      const meant =
        this.meanings.get(yaml) ?? fault(at, `a text that begins with ${code('*')} needs "quotes" around it.`);
      return this.node(meant, at, depth + 1);
    }
    if (yaml?.tag) fault(at, `a text that begins with ${code('!')} needs "quotes" around it. A file has no tags.`);
    if (isSeq(yaml)) return { ...at, kind: 'list', items: yaml.items.map((item) => this.node(item, at, depth + 1)) };
    if (isMap(yaml)) return { ...at, kind: 'map', entries: this.entries(yaml.items, at, depth + 1) };
    return { ...at, kind: 'text', text: cleanText(String(yaml?.value ?? '')) };
  }

  private entries(pairs: readonly { key: unknown; value: unknown }[], outer: At, depth: number): Entry[] {
    const lines = new Map<string, number>();
    return pairs.map((pair) => {
      const name = this.node(pair.key, outer, depth);
      const label = name.kind === 'text' ? name.text : fault(name, 'what comes before a colon must be plain text.');
      const [key, { line }] = [keyOf(label), name];
      if (lines.has(key)) fault(name, `${shown(label)} is on line ${lines.get(key)} already.`);
      lines.set(key, line);
      return { line, label, key, value: this.node(pair.value, name, depth) };
    });
  }
}

export function treeOf(source: string): Node {
  if (Buffer.byteLength(source) > MOST.bytes) refuse(`A system file can be at most ${MOST.bytes / 1024} KB.`);
  // The library reads a file in one stretch, and these are most of its work.
  demandFew({ line: 1 }, source.match(/[[\]{},]/g)?.length ?? 0, MOST.parts, 'brackets and commas in a file');
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(asMeant(source), {
    schema: 'failsafe',
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error) {
    const cause =
      ADVICE[error.code] ??
      `this is not YAML (${clipped(cleanText(error.message), 120)}). Check its indentation and quotes.`;
    fault(lineCounter.linePos(error.pos[0]), cause);
  }
  return new Builder(meaningsIn(document), lineCounter).node(document.contents, { line: 1 }, 1);
}

const isBlank = (node: Node): boolean => node.kind === 'text' && !node.text;

/** The one line after a key. */
export function textOf({ label, value }: Entry): string {
  if (value.kind !== 'text')
    fault(
      value,
      `${shown(label)} takes one line of text. If it begins with a bracket or has ${code(': ')} in it, put "quotes" around it.`,
    );
  return value.text || fault(value, `${shown(label)} needs something after it.`);
}

/** The `name: value` lines under a key. */
export function entriesOf({ label, value }: Pick<Entry, 'label' | 'value'>): Entry[] {
  if (isBlank(value)) return [];
  if (value.kind === 'map') return value.entries;
  // A dash before each is an easy slip, and can mean nothing else.
  if (value.kind === 'list' && value.items.every((item) => item.kind === 'map'))
    return value.items.flatMap((item) => entriesOf({ label, value: item }));
  return fault(value, `${shown(label)} needs indented lines under it, each a name, a colon, a space and a value.`);
}

/** Entries by their keys, which must be among `known`. */
export function fieldsOf<Key extends string>(
  entries: readonly Entry[],
  what: string,
  known: readonly Key[],
): Partial<Record<Key, Entry>> {
  const fields: Partial<Record<Key, Entry>> = {};
  for (const entry of entries) {
    const key = known.find((one) => one === entry.key) ?? faultUnknown(entry, entry.label, what, known);
    if (fields[key]) fault(entry, `${shown(entry.label)} is on line ${fields[key].line} already.`);
    fields[key] = entry;
  }
  return fields;
}

/** A list, or one line with commas between. */
export function itemsOf(entry: Entry): string[] {
  const { value } = entry;
  if (value.kind !== 'list')
    return textOf(entry)
      .split(/[,;]/)
      .flatMap((item) => item.trim() || []);
  return value.items.map((item) => textOf({ ...entry, value: item }));
}
