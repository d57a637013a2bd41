import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';

const bot = useBot();

async function table(kind = 'class:wizard') {
  const server = await bot.server();
  const { ann, gm } = server;
  await ann.does(`/caster create name:Mira level:17 ${kind}`);
  const csv = (rows) => ({
    'spells.csv': `Name,Level\n${rows.map(([name, level]) => `"${name}",${level}`).join('\n')}`,
  });
  return {
    ...server,
    cast: (spell) => ann.does(`/cast spell:${spell} dice:19 19`),
    /** An import keeps each name as it is written. */
    own: (...rows) => ann.does('/spell import file:spells.csv', csv(rows)),
    everyone: (...rows) => gm.does('/spell import file:spells.csv', csv(rows)),
    book: async () => (await ann.exported()).spells.map(({ name, level }) => `${name} ${level}`),
  };
}

describe('a cast', () => {
  it.each(['vicious', 'blended'])('finds a built-in spell however it is written, in %s', async (system) => {
    const { cast } = await table(`system:${system}`);
    expect(await cast('Zorn’s Acid Arrow')).toContain('casts Acid Arrow (level 2');
    expect(await cast('Zorns Sword')).toContain("casts Mage's Sword (level 7");
    expect(await cast('Summon Monster 3')).toContain('casts Summon Monster III (level 3');
    expect(await cast('Dispel Magic, Greater')).toContain('casts Greater Dispel Magic (level 6');
  });

  it('finds entries of the book and of the campaign in the same way', async () => {
    const { cast, own, everyone } = await table();
    await own(['Ember Lance II', 2], ['Ember Lance III', 3]);
    await everyone(['Frost, Greater', 4]);
    expect(await cast('emberlance 3')).toContain('Ember Lance III (level 3');
    expect(await cast("Zorn's Ember Lance 2")).toContain('Ember Lance II (level 2');
    expect(await cast('Greater Frost')).toContain('(level 4');
  });

  it('prefers an exact name, and a whole one', async () => {
    const { cast, own, everyone } = await table();
    await own(['Ice Bolt', 1], ['Icebolt', 2], ['Endurance', 5], ["Zorn's Fireball", 6], ["Hunter's Sword", 1]);
    await everyone(['Ice-Bolt!', 3]);
    for (const [name, level] of [
      ['Ice Bolt', 1],
      ['Icebolt', 2],
      ['Ice-Bolt!', 3],
      ["Bear's Endurance", 2],
      ['Endurance', 5],
      ["Zorn's Fireball", 6],
      ['Fireball', 3],
      ["Mage's Sword", 7],
    ]) {
      expect(await cast(name)).toContain(`casts ${name} (level ${level}`);
    }
  });

  it('reaches an entry kept under another form of a built-in name', async () => {
    const { ann, cast, own } = await table();
    await own(['Restoration, Lesser', 3], ['CLW', 2], ["Zorn's Acid Arrow", 2]);
    expect(await cast('Lesser Restoration')).toContain('casts Lesser Restoration (level 3');
    expect(await cast('Restoration, Lesser')).toContain('casts Lesser Restoration (level 3');
    expect(await cast('Cure Light Wounds')).toContain('casts CLW (level 2');
    expect(await cast('Acid Arrow')).toContain("casts Zorn's Acid Arrow (level 2");
    expect((await ann('/spell list')).text).toContain('Lesser Restoration: level 3');
  });

  it('carries on a channeling under any form of its name', async () => {
    const { ann, cast } = await table();
    await ann.does("/channel spell:Zorn's Acid Arrow dice:19");
    await ann.does('/channel spell:acidarrow dice:19');
    expect(await cast('Zorns Acid Arrow')).toContain('+ 4 channeled');
  });
});

describe('a typed level', () => {
  it('counts once where a list gives this caster a level', async () => {
    const { cast, own, everyone, book } = await table();
    await own(['Ember', 1]);
    await everyone(['Frost', 2]);
    for (const [typed, name, level] of [
      ['Fireball', 'Fireball', 3],
      ['Ember', 'Ember', 1],
      ['Frost', 'Frost', 2],
      ["Zorn's Acid Arrow", 'Acid Arrow', 2],
    ]) {
      expect(await cast(`${typed} level:4`)).toMatch(new RegExp(`\\(level 4.*${name} stays level ${level}`, 's'));
      expect(await cast(typed)).toContain(`(level ${level}`);
    }
    expect(await cast('Fireball level:3')).not.toMatch(/remembered|stays/);
    expect(await book()).toEqual(['Ember 1']);
  });

  it('is remembered otherwise', async () => {
    const { cast, book } = await table();
    expect(await cast('clw level:2')).toContain('Cure Light Wounds is remembered as level 2.');
    await cast("Zorn's Fireball level:5");
    await cast("Hunter's Trap level:1");
    expect(await book()).toEqual(['Cure Light Wounds 2', "Hunter's Trap 1", "Zorn's Fireball 5"]);
  });

  it('is cast from a full book, and not remembered', async () => {
    const { cast, own, book } = await table();
    await own(...Array.from({ length: 5000 }, (_, at) => [`Ward ${at}`, 1]));
    expect(await cast('Ember level:2')).toMatch(/^Mira casts Ember.*book is full, so Ember is not remembered/s);
    expect(await book()).toHaveLength(5000);
  });
});

describe('a typo', () => {
  it.each([
    ['Firebal', ['Fireball']],
    ['Hsate', ['Haste']],
    ['Summon Monstr 3', ['Summon Monster III']],
    ["Zorn's Acid Arow", ['Acid Arrow']],
    ['Greter Invisibility', ['Greater Invisibility']],
    ['Endurance', ["Bear's Endurance", "Mass Bear's Endurance"]],
    ['Summon Monster 10', []],
    ['Mass Haste', []],
    ['Hellball', []],
  ])('such as %s is offered %j', async (typed, labels) => {
    const reply = await (await table()).ann(`/cast spell:${typed}`);
    expect(reply).toMatchObject({ refused: true, labels });
    expect(reply.text.includes('level:')).toBe(labels.length === 0);
  });

  it('is cast as meant by the button, with the rest of the request, and is not saved', async () => {
    const { ann, book, everyone } = await table();
    await everyone(['Frost Lance', 2]);
    const refusal = await ann('/cast spell:Frost Lanse target:the ogre with:extend dice:19 19');
    expect((await ann.click(refusal, 'Frost Lance')).text).toMatch(
      /^Mira casts Frost Lance at the ogre \(level 2, extend/,
    );
    expect(await book()).toEqual([]);
  });

  it('is named in the odds', async () => {
    expect((await (await table()).ann('/odds spell:Firebal')).text).toContain('Did you mean Fireball?');
  });
});

describe('a spellbook', () => {
  it('adds, changes and removes one entry under any form of its name', async () => {
    const { ann, book } = await table();
    await ann.does("/spell add name:Zorn's Tiny Hut");
    await ann.does('/spell add name:Invisibility (Greater)');
    expect(await ann.does('/spell add name:invisibility greater level:5')).toContain('Greater Invisibility is changed');
    await ann.does("/spell add name:Zorn's Tiny Hut level:9");
    expect(await book()).toEqual(['Greater Invisibility 5', 'Tiny Hut 3', "Zorn's Tiny Hut 9"]);
    for (const name of ['Greater Invis', 'Zorns Tiny Hut', 'Quills Tiny Hut'])
      await ann.does(`/spell remove name:${name}`);
    expect(await book()).toEqual([]);
  });

  it('lets an import update an entry that is written otherwise, but never twice', async () => {
    const { own, book } = await table();
    await own(['Frost, Greater', 1], ['Ice Bolt', 1]);
    await own(['Greater Frost', 2], ['Icebolt', 3], ['Ice Bolt', 4]);
    expect(await book()).toEqual(['Frost, Greater 2', 'Ice Bolt 4', 'Icebolt 3']);
  });

  it('is prepared from under any form, and a list is never read as one name', async () => {
    const { ann, own } = await table('system:channeled');
    await own(['Invisibility, Greater', 4]);
    await ann.does("/prepare spells:Tongues, Fireball, Zorn's Acid Arrow, SM3, Greater Invisibility with:take 20");
    expect((await ann.state()).prepared).toHaveLength(5);
    expect(await ann.does('/channel spell:Invisibility (greater) dice:19')).toContain('Greater Invisibility');
  });
});

describe('autocomplete', () => {
  it.each([
    ['greater dispel magic', 'Greater Dispel Magic'],
    ['magic greater disp', 'Greater Dispel Magic'],
    ['summon monster 3', 'Summon Monster III'],
    ['monster 1', 'Summon Monster I'],
    ['fire ball', 'Fireball'],
    ["Zorn's acid ar", 'Acid Arrow'],
    ['Zorns Sword', "Mage's Sword"],
    ["Zorn's Trap", 'Phantom Trap'],
    ['clw', 'Cure Light Wounds'],
  ])('offers for “%s” %s first', async (typed, name) => {
    expect((await (await table()).ann.suggest(`/cast spell:${typed}`))[0]).toBe(name);
  });

  it('looks for nothing once more is typed than a suggestion could show', async () => {
    const { ann } = await table();
    expect(await ann.suggest(`/cast spell:${'fire '.repeat(19)}ball`)).toContain('Fireball');
    expect(await ann.suggest(`/cast spell:${'fire '.repeat(20)}ball`)).toEqual([]);
  });

  it('offers an entry in place of the built-in spell that it stands for', async () => {
    const { ann, own } = await table('class:cleric');
    await own(['Restoration, Lesser', 2]);
    expect(await ann.suggest('/cast spell:lesser rest')).toEqual(['Restoration, Lesser']);
    expect(await ann.suggest('/spell remove name:lesser rest')).toEqual(['Restoration, Lesser']);
    expect(await ann.suggest('/cast spell:clw')).toEqual(['Cure Light Wounds', 'Mass Cure Light Wounds']);
  });

  it('offers the built-in spells of the game’s system to someone with no caster', async () => {
    const { ann, gm } = await bot.server();
    expect(await ann.suggest('/cast spell:fireb')).toEqual(['Fireball', 'Delayed Blast Fireball']);
    expect(await ann.suggest('/cast spell:goodb')).toEqual(['Goodberry']);
    await gm.does('/settings set name:system value:gurps');
    expect(await ann.suggest('/cast spell:seek ley')).toEqual(['Seek Ley Line']);
  });
});

describe('a name that is not quite a spell’s', () => {
  it('is asked its number, if it is that of a series', async () => {
    const { ann } = await table();
    const asked = await ann('/cast spell:Summon Monster dice:19 19');
    expect(asked.labels).toEqual(
      ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'].map((number) => `Summon Monster ${number}`),
    );
    expect((await ann.click(asked, 'Summon Monster IV')).text).toContain('casts Summon Monster IV (level 4');
  });

  it('is remembered with its level, and told how to be forgotten if it looks like a typo', async () => {
    const { ann, book } = await table();
    expect(await ann.does('/cast spell:Firebal level:3')).toContain(
      'Firebal is remembered as level 3. If it was meant for Fireball: /spell remove name:Firebal.',
    );
    expect(await ann.does('/cast spell:Firewall level:5')).not.toContain('If it was meant');
    await ann.does('/spell remove name:Firebal');
    expect(await book()).toEqual(['Firewall 5']);
  });

  it('is told when the book takes it for another', async () => {
    const { ann } = await table();
    expect(await ann.does('/spell add name:Dragon’s Fear level:4')).toContain('is read as that spell');
    expect(await ann.does('/spell add name:fireball')).not.toContain('is read as');
  });

  it('is completed from the whole list while only a wizard’s name is typed', async () => {
    const { ann } = await table();
    expect(await ann.suggest('/cast spell:Zorn’s')).toContain('Acid Arrow');
  });
});
