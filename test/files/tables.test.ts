import { describe, expect, it } from 'vitest';
import { useBot } from '../support/game.js';
import { workbook, zipOf } from './samples.js';

const bot = useBot();

/** A GM's list, with a wizard 9 and a cleric 9 to cast from it. */
async function listed(file, options = '') {
  const server = await bot.server();
  const { ann, bob, gm } = server;
  await ann.does('/caster create name:Mira class:wizard level:9');
  await bob.does('/caster create name:Bran class:cleric level:9');
  const reply = await gm(`/spell import file:t ${options}`.trim(), { t: file });
  const levelOf = async (who, spell) =>
    Number(/\(level (\d)/.exec((await who(`/cast spell:${spell} dice:20 20`)).text)?.[1] ?? -1);
  const levels = async (spell) => [await levelOf(ann, spell), await levelOf(bob, spell)];
  return { ...server, reply, levels, list: async () => (await gm('/spell list campaign:True')).text };
}

describe('levels by class', () => {
  it.each([
    ['Name,Level\nSalt Ward,"Sor/Wiz 3, Brd 2, Clr 4"', [3, 4]],
    ['Name,Level\nSalt Ward,"sorcerer/wizard 3; witch 1; summoner (unchained) 2"', [3, -1]],
    ['Name,Sor,Wiz,Cleric,Bard\nSalt Ward,2,2,NULL,1', [2, -1]],
    ['Name,Level,Classes\nSalt Ward,2nd,"Cleric, Druid"', [-1, 2]],
    ['Name,Level,Wizard,Cleric\nSalt Ward,3,,x', [-1, 3]],
    ['Name,Level,Class\nSalt Ward,2,Cleric\nSalt Ward,3,Wizard', [3, 2]],
    ['Name,Level,Class\nSalt Ward,2,Wards', [2, 2]],
  ])('give each caster their own (%#)', async (table, expected) => {
    const { levels, ann } = await listed(table);
    expect(await levels('Salt Ward')).toEqual(expected);
    expect((await ann.suggest('/cast spell:salt')).includes('Salt Ward')).toBe(expected[0] >= 0);
  });

  it('leave a built-in spell as it is for the classes that are not named', async () => {
    const cleric = 'Name,Level,Class\nHold Person,1,Cleric\nSalt Ward,5,Cleric\nHaste,2,Wizard';
    const { levels, ann } = await listed(cleric);
    expect(await levels('Hold Person')).toEqual([3, 1]);
    expect(await ann.does('/spell import file:t', { t: cleric })).toMatch(
      /^1 spell.*2 rows are left out. Row 2: Hold Person is not on Mira’s class list/s,
    );
    expect((await ann.exported()).spells).toEqual([{ name: 'Haste', level: 2, stats: {}, version: 1 }]);
  });

  it('count a domain, and add up over several imports', async () => {
    const { levels, bob, gm, list } = await listed('Name,Level\nSalt Ward,"Clr 4, Water 2"');
    await gm.does('/spell import file:t', { t: 'Name,Wiz\nSalt Ward,1' });
    await bob.succeeds('/caster set stats:domain water');
    await bot.restart();
    expect([await levels('Salt Ward'), await list()]).toEqual([
      [1, 2],
      expect.stringContaining('cleric 4, water 2, wizard 1'),
    ]);
  });
});

describe('a spell’s cells', () => {
  it.each([
    ['School', 'Conjuration (Creation) [Acid]', 'conjuration'],
    ['Components', '"V, S, M/DF (a pinch of ash, or salt (coarse))"', 'V S M/DF'],
    ['Components', '"Verbal, Somatic, Divine Focus"', 'V S DF'],
    ['Cast Time', '10 minutes; see text', 'medium ritual'],
    ['Casting Time', 'One minute', 'short ritual'],
    ['Casting Time', '1 full-round action', 'full round'],
  ])('are read as books print them: %s %s', async (heading, cell, shown) => {
    const { list } = await listed(`Name,Level,${heading}\nSalt Ward,1,${cell}`);
    expect(await list()).toMatch(new RegExp(`Salt Ward: level 1, ${shown}$`));
  });

  it.each(['see text', '1 minute or longer', '1 standard action or immediate action'])(
    'leave out a casting time of %s',
    async (time) => {
      const { reply, list } = await listed(`Name,Level,Casting Time\nSalt Ward,1,${time}`);
      expect([reply.text, await list()]).toEqual([
        expect.stringContaining('“Casting Time” in row 2'),
        expect.stringMatching(/level 1$/),
      ]);
    },
  );
});

it('a row that cannot be used is left out, and a file tells of each', async () => {
  const rows = [
    'Ash,1,Evocation',
    'Bay,12,',
    ',2,',
    'ash,2,',
    'Cob, Greater,1,Illusion',
    'Total,9,',
    'Dew,,',
    'Elm,2,Cookery',
    'Ash,1,Evocation',
  ];
  const { reply } = await listed(['My spells', '', 'Name,Level,School', ...rows].join('\n'));
  expect(reply.text).toMatch(/^2 spells imported.*\nAsh and Elm.\n6 rows are left out/);
  expect(String(reply.files[0].data)).toMatch(
    /Row 5, column Level: .*not 12.*Row 6: The name is missing.*Row 7: ash is already in row 4.*Row 8: .*column 4 has no heading.*Row 9: .*totals.*Row 10: Give Dew a level.*Row 11, column School/s,
  );
});

describe('a heading', () => {
  it('can be named with columns', async () => {
    const { list } = await listed(
      'Title,SL,Level,Notes\nSeek Well,15,1,far',
      'system:gurps columns:title=name, SL = skill; level=none',
    );
    expect(await list()).toContain('Seek Well: skill 15, no cost yet');
  });

  it.each([
    ['columns:SL', 'Write it like'],
    ['columns:Levl=level', 'no column “levl”. Did you mean Level?'],
    ['columns:Level=colour', '“colour” is nothing that a column can be'],
  ])('is refused for %s', async (option, cause) => {
    expect((await listed('Name,Level\nAsh,1', option)).reply.text).toContain(cause);
  });

  it.each([
    ['It is skill', 'skill 14, no cost yet'],
    ['It is cost', 'default skill, cost 14'],
    ['Leave it out', 'default skill, no cost yet'],
  ])('that could mean two things is asked about: %s', async (label, entry) => {
    const { gm, bob, reply, list } = await listed('Word,Level,Upkeep\nLight,14,', 'system:gurps');
    expect([reply.refused, reply.labels, await list()]).toEqual([true, ['Word'], expect.stringContaining('None yet')]);
    expect(reply.text).toContain('“Upkeep” as upkeep');
    await bob.clickRefused(reply, 'Word');
    await gm.click(await gm.clickRefused(reply, 'Word'), label);
    expect(await list()).toContain(`Light: ${entry}`);
  });

  it('that looks misspelt is asked about', async () => {
    const { gm } = await bot.server();
    await gm.click(await gm('/caster import file:t', { t: 'Name,Spelcraft\nIda,3' }), 'It is spellcraft');
    expect((await gm.exported('Ida')).sheet.spellcraft).toBe(3);
  });
});

describe('a table of casters', () => {
  it.each([
    ['Class,Level,Con Mod', 'druid,3,+2', { con: 14 }],
    ['Class,Con Modifier,Wis Mod', 'druid,-1,10', { con: 8, ability: 10 }],
    ['Con,Con Mod', '15,2', { con: 15 }],
    ['Con Save,HP Bonus,Fort Save', '2,3,4', { con: 14, hp: null, fort: 4 }],
    [
      'Class,CL,Con,Fort,Ref,Will',
      'Druid,9,12,+7,+3,+9',
      { class: 'druid', level: 9, con: 12, fort: 7, ref: 3, will: 9 },
    ],
    ['Class,Level,CL', 'Druid,5,9', { level: 5, effectiveLevel: 9 }],
    ['Class', 'Druid 3', { class: 'druid', level: 3 }],
    ['Class,CL', 'Druid 3,4', { level: 3, effectiveLevel: 4 }],
    ['Class,Level', 'fighter,2', { class: 'fighter', level: 2 }],
    ['Stats', '"con 12, fort +2, ref +1, will +3, hp 20"', { con: 12, hp: 20, will: 3 }],
  ])('reads %s as %s', async (headings, cells, sheet) => {
    const { gm } = await bot.server({ plain: true });
    await gm.privately('/caster import file:t', { t: `Name,${headings}\nIda,${cells}` });
    expect((await gm.exported('Ida')).sheet).toMatchObject(sheet);
  });

  it('leaves out a cell or a row, and says so', async () => {
    const { gm } = await bot.server();
    const text = await gm.privately('/caster import file:t', {
      t: 'Name,Class,Con\nIda,wizard,high\nJon,pirate,9\nKay,bard,9',
    });
    expect(text).toMatch(/^2 NPCs.*Row 3: “pirate” is not.*“Con” in row 2.*not “high”/s);
  });
});

describe('a workbook', () => {
  it('is read from its first sheet with names', async () => {
    const spells = [['Spells'], [null], ['Name', 'Level', 'School', null], ['Salt Ward', 3, 'Abjuration', null]];
    const { reply, list } = await listed(workbook({ Notes: [['Hello']], Spells: spells, More: [['Name'], ['Ash']] }));
    expect([reply.text, await list()]).toEqual([
      expect.stringContaining('Left out: “Notes” and “More”'),
      expect.stringContaining('Salt Ward: level 3, abjuration'),
    ]);
  });

  it('is searched for a header through 8,000 filled cells, and no further', async () => {
    const notes = Array(25).fill(Array(8).fill(1));
    const sheets = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`Notes ${at}`, notes]));
    const table = (heading) => ({
      Spells: [
        [heading, 'Level'],
        ['Salt Ward', 3],
      ],
    });
    const replyTo = async (...parts) => (await listed(workbook(Object.assign({}, ...parts)))).reply.text;
    expect(await replyTo(sheets(39), table('Name'))).toContain('1 spell');
    expect(await replyTo(sheets(40), table('Name'))).toContain('no header row among its first 8000 cells');
    expect(await replyTo(table('Title'), sheets(40))).toContain('Which one holds the names?');
  });

  it('does not take a date for slots', async () => {
    const { gm } = await bot.server();
    const t = workbook({
      NPCs: [
        ['Name', 'Con', 'Slots'],
        ['Ida', 12, { date: 37_349 }],
      ],
    });
    expect(await gm.privately('/caster import file:t', { t })).toContain('“Slots” in row 2');
    expect((await gm.exported('Ida')).sheet).toMatchObject({ con: 12, slots: null });
  });

  const cellAt = (address, row) => `<row r="${row}"><c r="${address}"><v>1</v></c></row>`;

  it.each([
    [workbook({ A: cellAt('A999999', 999_999) }), 'past row 100000'],
    [workbook({ A: cellAt('XFD1', 1) }), 'more than 200 columns'],
    [workbook({ A: cellAt('GA9000', 9000) }), 'more than 500000 cells'],
    [workbook({ A: cellAt('A1', '1e9') }), 'damaged'],
    [workbook({ A: ' '.repeat(33 * 2 ** 20) }), 'unpacks to more than 32 MB'],
    [zipOf({ 'content.xml': '<a/>' }), 'no .xlsx workbook'],
  ])('past a limit is refused (%#)', async (t, cause) => {
    const { gm } = await bot.server({ plain: true });
    expect(await gm.refused('/spell import file:t', { t })).toContain(cause);
  });
});

describe('a GCS library', () => {
  const spell = {
    name: 'Mist Step',
    spell_class: 'Regular',
    casting_cost: '2',
    maintenance_cost: '-',
    casting_time: '2 sec',
    duration: '1 min',
  };
  const library = JSON.stringify({
    version: 5,
    rows: [
      { name: 'Air', children: [spell] },
      { name: 'Water', children: [spell] },
    ],
  });

  it('is for the campaign’s GURPS casters', async () => {
    const { reply, list, ann } = await listed(library);
    expect(reply.text).toBe('1 spell imported for the campaign’s gurps casters\nMist Step.');
    expect(await list()).toContain('Mist Step: default skill, cost 2, Regular, time 2 sec, lasts 1 min');
    expect(await ann.refused('/spell import file:t', { t: library })).toContain('for gurps casters');
  });

  it.each([
    ['<?xml version="1.0"?><spell_list/>', 'current GCS'],
    ['{"version":5,"rows":[{"name":"Climbing"}]}', 'no list of spells'],
  ])('is refused if it is old, or of something else', async (t, cause) => {
    expect((await listed(t)).reply.text).toContain(cause);
  });
});

it('updates each caster in their own system, from a table that names none', async () => {
  const { gm } = await bot.server();
  for (const [name, system] of [
    ['Vic', 'vicious'],
    ['Chan', 'channeled'],
  ])
    await gm.succeeds(`/caster create name:${name} system:${system} npc:True`);
  await gm.succeeds('/caster import file:t update:True', { t: 'Name,Level\nVic,6\nChan,7\nNew,2' });
  const all = await Promise.all(['Vic', 'Chan', 'New'].map((name) => gm.exported(name)));
  expect(all.map(({ system, sheet }) => `${system} ${sheet.level}`)).toEqual(['vicious 6', 'channeled 7', 'blended 2']);
});

it('refuses a workbook with more text than a file may have', async () => {
  const { gm } = await bot.server();
  const rows = Array.from({ length: 120 }, (_, at) => [`Spell ${at}`, '1', 'x'.repeat(90_000)]);
  const t = workbook({ Spells: [['Name', 'Level', 'Description'], ...rows] });
  expect(await gm.refused('/spell import file:t', { t })).toContain('more than 10 MB of text');
});
