import { withFewMarks } from '../../../text/names.js';

// A stat block is copied from a forum, a wiki, a web page or a PDF, and brings their markup along.

const HTML_BREAK = /<(?:br|\/p|\/div|\/tr|\/h\d|\/li|hr)\b[^<>]{0,200}>/gi;
const HTML_TAG = /<\/?[a-z][^<>]{0,500}>/gi;
const FORUM_TAG =
  /\[\/?(?:b|i|u|s|url|size|color|font|sup|center|spoiler|quote|code|hr|indent|list)(?:=[^\]\n]{0,300})?\]/gi;
const MARKDOWN_LINK = /\[([^[\]\n]{1,200})\]\((?:https?:|[/#])[^()\s]{0,500}\)/g;
const ENTITIES = new Map(
  Object.entries({ nbsp: ' ', amp: '&', mdash: '-', ndash: '-', minus: '-', rsquo: '’', times: '×', quot: '"' }),
);

/** What a creature is like out of a fight, or with other spells running, is not what the block states. */
const TACTICS = /^(?:before combat|during combat|morale|base statistics|when not raging)\b.*$/gim;

/** Lines of plain words, with one kind of dash. A tab is kept, since it parts the columns of a table. */
export function plainText(text: string): string {
  return withFewMarks(text)
    .normalize('NFKC')
    .replace(/\r\n?/g, '\n')
    .replace(HTML_BREAK, '\n')
    .replace(/<\/t[dh]>/gi, '\t')
    .replace(HTML_TAG, '')
    .replace(/&([a-z]{3,5});/g, (entity, name) => ENTITIES.get(name) ?? entity)
    .replace(FORUM_TAG, '')
    .replace(MARKDOWN_LINK, '$1')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<=\w)[*_]{1,6}(?=[a-z\d])/gi, ' ')
    .replace(/[*_`\p{Cf}]/gu, '')
    .replace(/[^\S\n\t]+/g, ' ')
    .split('\n')
    .map((line) => line.replace(/^[\s>#•]+|^-{3,}\s*$|^={3,}\s*$/g, '').trim())
    .join('\n')
    .replace(TACTICS, '');
}
