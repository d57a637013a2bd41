import { describe, expect, it } from 'vitest';
import { useBot } from '../support/game.js';
import { BOG_SERPENT, foundryActor, heroLab, MARSH_SEER, MYTH_WEAVERS, TWO_COLUMNS, zipOf } from './samples.js';

const bot = useBot();

async function imported(data, options = '') {
  const server = await bot.server();
  const file = typeof data === 'object' && !Buffer.isBuffer(data) ? JSON.stringify(data) : data;
  const { text } = await server.ann.succeeds(`/caster import file:sheet ${options}`.trim(), { sheet: file });
  const { sheet, spells, system } = await server.ann.exported();
  return { ...server, text, sheet, system, spells: spells.map(({ name, level }) => `${name} ${level}`).sort() };
}

describe('a character from another program', () => {
  it('takes a stat block’s numbers, and says what became of the rest', async () => {
    const { text, sheet, spells, ann } = await imported(MARSH_SEER);
    expect(sheet).toMatchObject({
      ...{ class: 'cleric', level: 5, con: 14, ability: 4, spellcraft: 7, concentration: 9, fort: 6, ref: 0, will: 8 },
      ...{ hp: 36, init: -1, attack: 2, slots: [99, 5, 4, 3], domains: ['plant', 'water'], feats: ['extend'] },
      spellFocus: { enchantment: 1 },
      defences: { touch: 9, sr: 14, immune: ['acid'], resist: { cold: 10, fire: 5 } },
    });
    expect(spells).toEqual(expect.arrayContaining(['Silence 2', 'Lesser Restoration 2', 'Reed Whisper 1']));
    expect(text).toMatch(/Read: class, level.*12 spells/);
    expect(text).toMatch(/Left out: .*AC 15, DR 2\/silver and spell-like abilities/);
    expect(await ann.does('/cast spell:reed whisper dice:19 19')).toContain('(level 1');
  });

  const block = (name, level, list) =>
    `Oda CR 5\nHuman ${name} ${level}\nN Medium humanoid\nInit +1\nAC 17, touch 11, flat-footed 16\nhp 42 (6d8+12)\nFort +3, Ref +3, Will +5\n${list}\n2nd (2/day)—zone of truth (DC 16)\nStr 10, Dex 12, Con 12, Int 10, Wis 8, Cha 19\n`;
  const ORACLE = block('oracle', 6, 'Oracle Spells Known (CL 6th; concentration +10)');

  it.each([
    ['an oracle', ORACLE],
    ['a Pathfinder paladin', block('paladin', 10, 'Paladin Spells Prepared (CL 7th; concentration +11)')],
  ])('has %s cast by Cha, and effects on Cha reach the DC', async (_, text) => {
    const { ann, gm, sheet } = await imported(text);
    expect(sheet).toMatchObject({ ability: 4, castsBy: 'cha' });
    await gm.does('/effect add name:Splendor on:Oda stats:cha +4');
    expect((await ann('/spell show name:Zone of Truth')).text).toContain('DC 18');
    await ann.does('/caster set stats:casts by auto');
    expect((await ann('/spell show name:Zone of Truth')).text).toContain('DC 16');
  });

  it('keeps an oracle’s Wis apart from her Cha, on a sheet with all six', async () => {
    const { ann, gm } = await bot.server();
    await gm.does('/system add example:overreach');
    await ann.succeeds('/caster import file:sheet system:overreach', { sheet: ORACLE });
    expect((await ann.exported()).sheet).toMatchObject({ ability: 4, scores: { wis: 8, cha: 19 } });
  });

  it('is refused with more in its Myth-Weavers boxes than any sheet has', async () => {
    const { ann } = await bot.server();
    const spells = Array.from({ length: 200 }, (_, at) => [`Spell${at}`, 'Sleep, '.repeat(100)]);
    const sheet = JSON.stringify({ ...MYTH_WEAVERS, ...Object.fromEntries(spells) });
    expect(await ann.refused('/caster import file:sheet', { sheet })).toContain('more than 100000 characters');
  });

  it('comes from Myth-Weavers, with bonus slots only for the levels reached', async () => {
    const { text, sheet, spells } = await imported(MYTH_WEAVERS);
    expect(sheet).toMatchObject({
      ...{ class: 'wizard', level: 3, effectiveLevel: 4, con: 13, ability: 3, spellcraft: 9, concentration: 7 },
      ...{ fort: 2, ref: 3, will: 3, hp: 17, init: 2, slots: [4, 4, 2], feats: ['still'] },
    });
    expect(spells).toEqual(['Daze 0', 'Ink Dart 1', 'Light 0', 'Web 2']);
    expect(text).toContain('1 row of the spell list that is no spell');
  });

  it.each([
    ['d20, which leaves out the domain slot', heroLab('Ansa'), [4, 4, 3]],
    ['Pathfinder, whose cantrips never run out', heroLab('Ansa', '+6'), [99, 3, 2]],
    ['a portfolio', zipOf({ 'index.xml': '<a/>', 'statblocks_xml/1_Ansa.xml': heroLab('Ansa', '+6') }), [99, 3, 2]],
  ])('comes from Hero Lab for %s', async (_, file, slots) => {
    const { sheet, spells } = await imported(file);
    expect(sheet).toMatchObject({
      class: 'cleric',
      level: 3,
      con: 13,
      spellcraft: 6,
      fort: 4,
      hp: 21,
      slots,
      domains: ['water'],
    });
    expect(sheet.defences).toMatchObject({ touch: 11, resist: { cold: 5 } });
    expect(spells).toEqual(['Bless 1', 'Lesser Restoration 2']);
  });

  it.each(['system', 'data'])('comes from Foundry, with its numbers under %s', async (key) => {
    const { text, sheet, spells } = await imported(foundryActor('Rook', key));
    expect(sheet).toMatchObject({
      class: 'druid',
      level: 2,
      con: 15,
      concentration: 7,
      fort: 8,
      hp: 33,
      init: 6,
      slots: [4, 3],
    });
    expect([spells, sheet.defences.immune]).toEqual([['Entangle 1'], ['electricity']]);
    expect(text).toMatch(/Left out: fighter 2.*spell-like abilities/);
  });

  it('may be one of a list, or of a pack with empty lines', async () => {
    const actors = ['Rook', 'Wren'].map((name) => JSON.stringify(foundryActor(name)));
    for (const text of [`\uFEFF [${actors}]\n`, `\r\n${actors.join('\r\n\r\n')}\r\n`]) {
      const { gm } = await bot.server();
      expect((await gm('/caster import file:p.json', { 'p.json': text })).text).toContain('Rook and Wren');
    }
  });

  it('may have hundreds of items that are full of lists', async () => {
    const { gm } = await bot.server();
    const actor = foundryActor('Rook');
    const loot = Array(700).fill({ name: 'Rope', type: 'loot', system: { changes: Array(20).fill([]) } });
    const files = { 'a.json': JSON.stringify({ ...actor, items: [...actor.items, ...loot] }) };
    expect((await gm.succeeds('/caster import file:a.json', files)).text).toContain('Rook is imported');
  });

  it('is refused with more items than can be read in one stretch', async () => {
    const { gm } = await bot.server();
    const actor = { ...foundryActor('Rook'), items: Array(10_001).fill({ name: 'Rope', type: 'loot' }) };
    const refusal = await gm.refused('/caster import file:a.json', { 'a.json': JSON.stringify(actor) });
    expect(refusal).toContain('more than 10000 items');
  });

  it('may be one of a pack', async () => {
    const { gm } = await bot.server();
    const pack = { 'p.db': ['Rook', 'Wren'].map((name) => JSON.stringify(foundryActor(name))).join('\n') };
    expect(await gm.privately('/caster import file:p.db name:wren', pack)).toMatch(/^wren is imported/i);
    const { text, files } = await gm('/caster import file:p.db', pack);
    expect([text, String(files[0].data)]).toEqual([
      expect.stringContaining('Rook and Wren 2'),
      expect.stringContaining('fighter 2'),
    ]);
  });

  it.each(['vicious', 'channeled', 'blended'])(
    'of a class that %s lacks is of its kind, and is told so',
    async (system) => {
      const { text, sheet } = await imported(MARSH_SEER.replace(/cleric/gi, 'Witch'), `system:${system}`);
      expect([text, sheet.class]).toEqual([
        expect.stringContaining(`has no witch, so they count as ${sheet.class}`),
        expect.stringMatching(/prepared|arcane/),
      ]);
    },
  );

  it('with two casting classes is asked about', async () => {
    const { ann } = await bot.server();
    const block = MARSH_SEER.replace('Reeds 5', 'Reeds 5/wizard 1').replace(
      'TACTICS',
      'Wizard Spells Prepared (CL 1st)\n1st—shield\nTACTICS',
    );
    const question = await ann('/caster import file:b.txt', { 'b.txt': block });
    expect([question.refused, question.labels]).toEqual([true, ['Cleric 5', 'Wizard 1']]);
    await bot.restart();
    await ann.click(question, 'Wizard 1');
    expect(await ann.exported()).toMatchObject({
      sheet: { class: 'wizard', level: 1, ability: 0 },
      spells: [{ name: 'Shield' }],
    });
  });

  it('can be pasted into a form', async () => {
    const { ann } = await bot.server();
    const [block, more] = BOG_SERPENT.split('\nEnvironment');
    const reply = await ann.submit(await ann('/caster import'), { block, more: `Environment${more}` });
    expect(reply.text).toMatch(/^Bog Serpent is imported \(sorcerer 4/);
  });

  it.each([
    ['PCGVERSION:2.0\nCHARACTERNAME:Bo', 'PCGen.*export a stat block'],
    ['{"type":"character","version":1,"IQ":13}', 'old GURPS Character Sheet.*current GCS'],
    ['<?xml version="1.0"?><character version="3"><IQ>13</IQ></character>', 'old GURPS Character Sheet'],
    [JSON.stringify(foundryActor('Rook')).replace('"coc"', '"per"'), 'Foundry’s pf1.*stat block'],
    [JSON.stringify({ ...MYTH_WEAVERS, Level: 'high' }), 'Class and Level boxes'],
    [zipOf({ 'herolab/portfolio.xml': '<a/>' }), 'saved without stat blocks'],
    [heroLab('A').replace('<document>', '<!DOCTYPE d [<!ENTITY a "aaaa">]><document>'), 'entities'],
    [heroLab('A').replace('<public>', '<a>'.repeat(50)), 'nested more than 40'],
    [heroLab('A').replace('<public>', '<a/>'.repeat(100_001)), 'more than 100000 XML elements'],
    [heroLab('A').slice(0, -30), 'not valid XML'],
    [zipOf({ 'statblocks_xml/1.xml': ' '.repeat(33 * 2 ** 20) }), 'unpacks to more than 32 MB'],
    [zipOf({ 'statblocks_xml/1.xml': heroLab('A') }).subarray(0, 300), 'damaged'],
  ])('is refused by name if it cannot be read (%#)', async (file, cause) => {
    const { ann } = await bot.server({ plain: true });
    expect(await ann.refused('/caster import file:f', { f: file })).toMatch(new RegExp(cause));
    expect((await ann('/caster list')).text).toContain('None yet');
  });
});

describe('an update', () => {
  const stronger = {
    'b.txt': MARSH_SEER.replace('Reeds 5', 'Reeds 6').replace('hp 36', 'hp 44').replace('bless', 'bane'),
  };

  async function hurt() {
    const server = await imported(MARSH_SEER);
    await server.ann.does('/cast spell:Bless dice:19 19');
    await server.gm.succeeds('/adjust caster:Marsh Seer stats:con damage 3');
    return server;
  }

  async function expectUpdated(ann) {
    const { sheet, state, spells } = await ann.exported('Marsh Seer');
    expect([sheet.level, sheet.hp, state.conDamage, state.slots[1]]).toEqual([6, 44, 3, 4]);
    expect(spells.map(({ name }) => name)).toEqual(expect.arrayContaining(['Bane', 'Bless']));
    expect((await ann('/caster list')).text).not.toContain('Seer 2');
  }

  it('refreshes the sheet and the book, and keeps the state of play', async () => {
    const { ann } = await hurt();
    expect(await ann.does('/caster import file:b.txt update:True', stronger)).toMatch(
      /is updated.*New in the book: Bane/s,
    );
    await expectUpdated(ann);
  });

  it('is offered when the name is already the player’s', async () => {
    const { ann } = await hurt();
    await ann.click(await ann('/caster import file:b.txt', stronger), 'Update');
    await expectUpdated(ann);
  });

  it('is never of another’s caster', async () => {
    const { ann, bob } = await hurt();
    await bob.refused('/caster import file:b.txt update:True', stronger);
    expect((await bob('/caster import file:b.txt', stronger)).labels).not.toContain('Update');
    expect((await ann.exported()).sheet.level).toBe(5);
  });

  it('takes a .gcs file too', async () => {
    const { ann, gm } = await bot.server();
    const gcs = (iq) => ({
      't.gcs': JSON.stringify({
        profile: { name: 'Tam' },
        attributes: [
          { attr_id: 'iq', calc: { value: iq } },
          { attr_id: 'fp', calc: { value: 12 } },
        ],
      }),
    });
    await ann.does('/caster import file:t.gcs', gcs(13));
    await gm.succeeds('/adjust caster:Tam stats:fatigue 7');
    await ann.does('/caster import file:t.gcs update:True', gcs(14));
    expect(await ann.exported()).toMatchObject({ sheet: { iq: 14 }, state: { fatigue: 7 } });
  });
});

describe('a stat block in an encounter', () => {
  const hound = TWO_COLUMNS.replace(/\t[^\t\n]*$/gm, '');

  it('makes creatures, or an NPC who casts', async () => {
    const { gm } = await bot.server();
    await gm.succeeds('/encounter start');
    await gm.succeeds('/encounter add name:Hound count:2 file:h.txt', { 'h.txt': hound });
    expect((await gm.exported('Hound 2')).sheet).toMatchObject({ hp: 13, init: 2, fort: 5 });
    await gm.succeeds('/encounter add name:Seer file:s.txt', { 's.txt': MARSH_SEER });
    expect(await gm.exported('Seer')).toMatchObject({ npc: true, sheet: { class: 'cleric', hp: 36 } });
  });

  it('can be pasted for a name that the SRD lacks', async () => {
    const { gm } = await bot.server();
    await gm.succeeds('/encounter start');
    const form = await gm.click(await gm('/encounter add name:Reedling'), 'Paste a stat block');
    expect((await gm.submit(form, { block: hound })).text).toMatch(/^Reedling joins/);
  });
});

describe('a file made to be slow', () => {
  it('is read on a thread when it is long, with its run of accents cut short', async () => {
    const { sheet } = await imported(`${MARSH_SEER}\n\nx${'\u0301'.repeat(50_000)}${'\u0323'.repeat(50_000)}`);
    expect(sheet).toMatchObject({ class: 'cleric', level: 5, hp: 36 });
  });

  it('is refused with more classes than a character can have', async () => {
    const { ann } = await bot.server();
    const classes = '<class name="Wizard" level="1"/>'.repeat(21);
    const sheet = `<document signature="Hero Lab"><public><character name="Ada"><classes>${classes}</classes><saves><save abbr="Fort" save="1"/></saves></character></public></document>`;
    expect(await ann.refused('/caster import file:sheet', { sheet })).toContain('at most 20 classes');
  });

  it('is refused with more in its lists than a GCS library has', async () => {
    const { gm } = await bot.server();
    const library = JSON.stringify({ rows: Array(10_001).fill({ name: 'Light', casting_cost: '1' }) });
    expect(await gm.refused('/spell import file:a.spl', { 'a.spl': library })).toContain('more than 10000 items');
  });
});
