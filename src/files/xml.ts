import { breathe } from '../runtime/breathing.js';
import { LIMITS } from '../text/limits.js';
import { refuse } from '../text/refusal.js';

/** An element, without its text: the files that Leyline reads keep their numbers in attributes. */
export interface XmlElement {
  tag: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: XmlElement[];
}

const CHUNK = 64 * 1024;

export const isXml = (text: string): boolean => /^\s*<(\?xml\b|(document|character)[\s>])/.test(text.slice(0, 1000));

/** The root element. The library expands no entity that a file declares, and fetches nothing. */
export async function parseXml(text: string): Promise<XmlElement> {
  const parser = (await import('sax')).default.parser(true);
  const file: XmlElement = { tag: '', attributes: {}, children: [] };
  const open = [file];
  let count = 0;
  parser.onerror = () => refuse(`It is not valid XML, at line ${parser.line + 1}.`);
  parser.ondoctype = (declared) => {
    if (declared.includes('<!ENTITY')) refuse('It declares XML entities, which no character file needs.');
  };
  parser.onopentag = ({ name, attributes }) => {
    if (open.length > LIMITS.fileDepth) refuse(`It is nested more than ${LIMITS.fileDepth} deep.`);
    if (++count > LIMITS.xmlElements) refuse(`It has more than ${LIMITS.xmlElements} XML elements.`);
    const element = { tag: name, attributes: attributes as Record<string, string>, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  };
  parser.onclosetag = () => open.pop();
  for (let at = 0; at < text.length; at += CHUNK) {
    parser.write(text.slice(at, at + CHUNK));
    await breathe();
  }
  parser.close();
  return file.children[0] ?? refuse('It is XML with nothing in it.');
}

/** Those at a path such as "classes/class". */
export const elementsAt = (from: XmlElement, path: string): XmlElement[] =>
  path
    .split('/')
    .reduce((found, tag) => found.flatMap(({ children }) => children.filter((one) => one.tag === tag)), [from]);

export const attributesAt = (from: XmlElement, path: string): XmlElement['attributes'][] =>
  elementsAt(from, path).map(({ attributes }) => attributes);
