import { sum } from '../../../dice/dice.js';
import type { Casting, Character, ClassLevels } from '../../../engine/character.js';
import { ABILITIES } from '../../../engine/modifiers.js';
import { LIMITS } from '../../../text/limits.js';
import { present } from '../../../text/maybe.js';
import { refuse } from '../../../text/refusal.js';
import { textOf } from '../../upload.js';
import { attributesAt, elementsAt, isXml, parseXml, type XmlElement } from '../../xml.js';
import { unzipped } from '../../zip.js';
import { className, kindOfCasting } from '../classes.js';
import { defencesIn } from '../defences.js';
import type { CharacterFormat } from '../reader.js';
import { numberIn, spellsIn, withoutBrackets } from '../text.js';

// Hero Lab Classic's XML for d20 and Pathfinder. A portfolio is a zip that holds one such file for each character.

type Attributes = XmlElement['attributes'];

const specialsOf = (hero: XmlElement, group: string): string[] =>
  attributesAt(hero, `${group}/special`).map(({ shortname, name = '' }) => shortname ?? name);

/** Pathfinder's counts take in the domain slot, and its cantrips never run out. d20's leave the domain slot out. */
function slotsOf(table: XmlElement | undefined, isPathfinder: boolean, hasDomainSlot: boolean): Casting['slots'] {
  const slots: NonNullable<Casting['slots']> = [];
  for (const { level, maxcasts, unlimited } of table ? attributesAt(table, 'spelllevel') : []) {
    const [at = 0, count = 0] = [numberIn(level), numberIn(maxcasts)];
    if (at < 0 || at > 9) continue;
    const extra = Number(!isPathfinder && hasDomainSlot && at > 0 && count > 0);
    slots[at] = unlimited === 'yes' || (isPathfinder && at === 0 && count > 0) ? 'at will' : count + extra;
  }
  return slots.some(Boolean) ? Array.from(slots, (count) => count ?? 0) : undefined;
}

function castingOf(hero: XmlElement, name: string, of: Attributes): Casting | undefined {
  const isOwn = (written = ''): boolean => className(written) === name;
  const table = elementsAt(hero, 'spellclasses/spellclass').find(({ attributes }) => isOwn(attributes.name));
  const slots = slotsOf(table, of.concentrationcheck !== undefined, name === 'cleric');
  if (!slots) return undefined;
  // An oracle's later spells are listed from the first level on.
  const highest = numberIn(table?.attributes.maxspelllevel) ?? 9;
  const spells = ['spellsknown', 'spellsmemorized', 'spellbook']
    .flatMap((list) => attributesAt(hero, `${list}/spell`))
    .filter((spell) => isOwn(spell.class || name) && (numberIn(spell.level) ?? 0) <= highest)
    .map((spell) => ({
      name: present(spellsIn(spell.name ?? '').map((one) => one.name)).join(', '),
      level: numberIn(spell.level),
    }));
  const domains = attributesAt(hero, 'otherspecials/special').flatMap((special) => {
    const [, owner, domain] = /^(\w+) Domain \(([^()]+)\)/.exec(special.name ?? '') ?? [];
    return domain && isOwn(owner) ? domain.toLowerCase() : [];
  });
  return {
    kind: kindOfCasting(of.castersource === 'Divine', of.spells === 'Spontaneous'),
    casterLevel: numberIn(of.casterlevel) || undefined,
    concentration: numberIn(of.concentrationcheck),
    slots,
    domains,
    spells,
  };
}

const classesOf = (hero: XmlElement): ClassLevels[] =>
  attributesAt(hero, 'classes/class')
    .slice(0, LIMITS.classes + 1)
    .map((of) => {
      const name = className(of.name ?? '');
      return { name, level: numberIn(of.level) ?? 1, casting: castingOf(hero, name, of) };
    });

function scoresOf(hero: XmlElement): Character['scores'] {
  const scores = elementsAt(hero, 'attributes/attribute').flatMap((attribute) => {
    const ability = ABILITIES.find((one) => attribute.attributes.name?.toLowerCase().startsWith(one));
    const { text, modified } = attributesAt(attribute, 'attrvalue')[0] ?? {};
    return ability ? [[ability, text === '-' ? null : numberIn(modified)]] : [];
  });
  return Object.fromEntries(scores);
}

function numbersOf(hero: XmlElement): Character['numbers'] {
  const at = (path: string, name: string): number | undefined => numberIn(attributesAt(hero, path)[0]?.[name]);
  const save = (abbr: string): number | undefined =>
    numberIn(attributesAt(hero, 'saves/save').find((one) => one.abbr === abbr)?.save);
  return {
    hp: at('health', 'hitpoints'),
    init: at('initiative', 'total'),
    fort: save('Fort'),
    ref: save('Ref'),
    will: save('Will'),
    ac: at('armorclass', 'ac'),
    touch: at('armorclass', 'touch'),
    'base attack': at('attack', 'baseattack'),
    attack: at('melee/weapon', 'attack') ?? at('ranged/weapon', 'attack'),
  };
}

/** Each special by the wording of a stat block. */
function defensiveText(hero: XmlElement): string {
  const names = (group: string): string[] =>
    attributesAt(hero, `${group}/special`).map(({ name = '' }) => name.replace(/[()]/g, ''));
  return [
    ...[...names('defensive'), ...names('resistances'), ...names('otherspecials')].filter((name) =>
      /^(improved evasion|evasion|spell resistance|regeneration|fast healing)/i.test(name),
    ),
    ...specialsOf(hero, 'damagereduction').map((name) => `DR ${name}`),
    ...specialsOf(hero, 'immunities').map((name) => `immune ${name}`),
    ...specialsOf(hero, 'resistances').map((name) => `resist ${name.replace(/^Energy Resistance,|[()]/g, '')}`),
    ...specialsOf(hero, 'weaknesses'),
  ].join('\n');
}

function characterOf(hero: XmlElement): Character {
  const { sr, ...defences } = defencesIn(defensiveText(hero));
  const numbers = { ...numbersOf(hero), sr };
  if (numbers.fort === undefined)
    refuse('It is from Hero Lab, but for a game other than d20 or Pathfinder’s first edition.');
  const skills = attributesAt(hero, 'skills/skill').filter(({ usable, value }) => usable !== 'no' && value);
  const hitDice = attributesAt(hero, 'health')[0]?.hitdice?.match(/\d+(?=d\d)/g);
  const hasPowers = elementsAt(hero, 'spelllike/special').length > 0;
  return {
    ...defences,
    name: hero.attributes.name,
    classes: classesOf(hero),
    hitDice: hitDice ? sum(hitDice.map(Number)) : undefined,
    scores: scoresOf(hero),
    numbers,
    skills: Object.fromEntries(
      skills.map(({ name = '', value }) => [name.toLowerCase().replace(/: (.*)/, ' ($1)'), numberIn(value) ?? 0]),
    ),
    feats: attributesAt(hero, 'feats/feat').map(({ name = '' }) => name.toLowerCase()),
    undead: attributesAt(hero, 'types/type').some(({ name }) => name === 'Undead'),
    leftOut: present([
      ...defences.leftOut,
      hasPowers && 'spell-like abilities',
      ...attributesAt(hero, 'minions/character').map(({ name = '' }) => `their companion ${withoutBrackets(name)}`),
    ]),
  };
}

async function charactersIn(xml: string): Promise<Character[]> {
  return elementsAt(await parseXml(xml), 'public/character').map(characterOf);
}

export const HERO_LAB_XML: CharacterFormat = {
  name: 'Hero Lab XML',
  async read({ text = '' }) {
    if (!isXml(text) || !text.includes('Hero Lab')) return undefined;
    const characters = await charactersIn(text);
    return characters.length
      ? characters
      : refuse('It is from Hero Lab, but holds no totals. Send the portfolio, or its XML output.');
  },
};

export const HERO_LAB_PORTFOLIO: CharacterFormat = {
  name: 'a Hero Lab portfolio',
  async read(file) {
    if (file.text !== undefined) return undefined;
    const parts = await unzipped(file, (path) => /^(herolab\/portfolio|statblocks_xml\/.*)\.xml$/.test(path));
    if (!parts.size) return undefined;
    const characters: Character[] = [];
    for (const [name, bytes] of [...parts].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))) {
      if (name.startsWith('statblocks')) characters.push(...(await charactersIn(textOf({ name, bytes }, ''))));
    }
    return characters.length
      ? characters
      : refuse(
          'It is a Hero Lab portfolio that was saved without stat blocks. Save it again in a current Hero Lab Classic, or paste its stat block.',
        );
  },
};
