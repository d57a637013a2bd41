import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';
import { nextFaces } from '../../support/landing.js';
import { tableWith, withSteps } from './table.js';

const bot = useBot();

const BARGAIN = withSteps(
  `
- roll: d6
- if: total >= 4
  end: cast
- set: price to 6 - total
- ask: Pay <price>?
  choices:
    Pay:
      - pay: price mana
    Gamble:
      - if: total is 1
        fall: dead
    Give up:
      - lose: 1 mana
      - end: failed`,
  'spells: d20\npools:\n  mana: 4',
);

describe('a choice after a roll', () => {
  it('waits through a restart, lands the spell when it is made, and is made once', async () => {
    const { ann, bob, gm, pools } = await tableWith(bot, BARGAIN);
    await gm.does('/encounter start');
    await gm.does('/encounter add name:Ogre');
    const asked = await ann.succeeds('/cast spell:Magic Missile target:Ogre dice:2');
    expect(asked.text).toMatch(/is casting Magic Missile at Ogre.*Pay 4\?/s);
    await bot.restart();
    await bob.clickRefused(asked, 'Pay');
    nextFaces(bot, 3);
    expect((await ann.click(asked, 'Pay')).text).toMatch(/casts Magic Missile at Ogre.*Ogre: 4, hurt/s);
    await ann.clickRefused(asked, 'Give up');
    expect(await pools()).toEqual({ mana: 0 });
    expect((await gm.succeeds('/undo')).labels).toContain('Gamble');
  });

  it('refuses one that cannot be paid, and warns of one that kills', async () => {
    const { ann } = await tableWith(bot, BARGAIN);
    const asked = await ann.succeeds('/cast level:1 dice:1');
    expect((await ann.clickRefused(asked, 'Pay')).text).toContain('has 4 mana left, and that takes 5');
    const warning = await ann.clickRefused(asked, 'Gamble');
    expect(warning.text).toContain('The chance of death is 100%');
    expect((await ann.click(warning, 'Go ahead')).text).toContain('Mira is dead');
  });

  it('warns of death though another roll would be refused, and only refuses if every roll would', async () => {
    const steps = `
- require: modifier < 999
  else: Too much.
- roll: 1d6
- if: total = 1
  fall: dead
- if: total = 6
  then:
    - roll: (1 + 2 * max(0, modifier))d2`;
    const { ann } = await tableWith(bot, withSteps(steps));
    expect(await ann.refused('/cast modifier:600')).toMatch(/could kill Mira.*the odds cannot be given/);
    expect(await ann.refused('/cast modifier:999')).toBe('Too much.');
  });

  it.each([
    ['ann', '/cast level:1 dice:6'],
    ['ann', '/rest hours:1'],
    ['gm', '/time rounds:1'],
  ])('takes the last when %s types %s', async (who, line) => {
    const table = await tableWith(bot, BARGAIN);
    await table.ann.does('/cast level:1 dice:2');
    expect(await table[who].does(line)).toContain('With no choice made: Give up.');
    expect(await table.pools()).toEqual({ mana: 3 });
  });

  it('has odds for each answer, in which one that cannot be paid is the last', async () => {
    const { ann } = await tableWith(bot, BARGAIN);
    const odds = await ann.privately('/odds level:1');
    // A 3 costs 3 and a 2 costs 4. A 1 would cost 5, so it is given up for 1.
    expect(odds).toContain('Casting, with Pay: cast 83.3% · failed 16.7%. Expect 1.33 mana.');
    expect(odds).toContain('Casting, with Gamble: cast 100%. Dead 16.7%.');
    expect(odds).toContain('Casting, with Give up: cast 50% · failed 50%. Expect 0.5 mana.');
  });

  it('stays secret after a secret cast, and is not offered after a blind one', async () => {
    const { ann, bob, pools } = await tableWith(bot, BARGAIN);
    const stub = await ann.succeeds('/cast level:1 dice:3 secret:True');
    await bob.clickRefused(stub, 'View');
    expect((await ann.click(await ann.click(stub, 'View'), 'Pay')).text).toBe('Mira acts in secret');
    await ann.does('/cast level:1 dice:3 blind:True');
    expect([await pools(), (await ann('/caster show')).labels]).toEqual([{ mana: 0 }, ['Edit']]);
  });
});

describe('the warning of death', () => {
  it('comes where high dice are the fatal ones, with the exact chance', async () => {
    const head = 'pools:\n  life: 10\nconditions:\n  dead: life <= 0';
    const { ann } = await tableWith(bot, withSteps('- lose: (spell level)d6 life', head));
    nextFaces(bot, 1);
    await ann.does('/cast level:1');
    // 2d6 of 9 or more is 10 in 36.
    expect(await ann.refused('/cast level:2')).toContain('The chance of death is 27.8%');
  });
});

describe('a tally for each spell', () => {
  const FILE = withSteps(
    '- pay: spell level + uses mana\n- gain: 1 uses',
    'spells:\n  Spark: 1\npools:\n  mana: 20\n  uses:\n    on: spell\n    recover:\n      night: 1',
  );

  it('is kept by spell however it is typed, recovers, and can be adjusted', async () => {
    const { ann, gm, pools } = await tableWith(bot, FILE);
    expect(await ann.suggest('/cast spell:spa')).toEqual(['Spark']);
    for (const spell of ['Spark', 'SPARK', 'Glow level:2', 'spark']) await ann.does(`/cast spell:${spell}`);
    expect(await pools()).toEqual({ mana: 20 - 1 - 2 - 2 - 3 });
    await ann.does('/rest');
    expect(await ann.privately('/caster show')).toMatch(/Uses: 2 for Spark$/m);
    await gm.does('/adjust caster:Mira stats:uses 0 for spark');
    expect(await ann.does('/cast spell:Spark')).toContain('Pays 1 mana');
    expect(await ann.does('/cast spell:glow')).toContain('Pays 2 mana');
  });
});

describe('stats and phrases', () => {
  const FILE = withSteps(
    `
- set:
    size:
      by: path
      white, grey: 1
      black: 3
- if: path is white or grey and not ritual
  say: <path> <size> <power> <element>
  else:
    say: Other <size + push>`,
    `stats:
  path:
    choices: white, grey, black
  gifted: no
  hp: 4 * caster level
  power:
    by: caster level
    1-4: 1 + gifted
    5 or more:
      by: path
      black: 9
      otherwise: 5
with:
  ritual: no
  push:
    highest: 3
  element:
    choices: fire, ice`,
  );

  it.each([
    ['', '', 'white 1 1 fire'],
    ['stats:Path: GREY; gifted', 'with:element ice', 'grey 1 2 ice'],
    ['level:7', '', 'white 1 5 fire'],
    ['level:7 stats:power 2', '', 'white 1 2 fire'],
    ['', 'with:ritual, push', 'Other 2'],
    ['stats:path black', 'with:push 3', 'Other 6'],
  ])('with “%s” and “%s”, says %s', async (sheet, options, said) => {
    const { ann } = await tableWith(bot, FILE, sheet);
    expect((await ann.does(`/cast level:1 ${options}`.trim())).split('\n')[1]).toBe(said);
  });

  it('are suggested, checked, rolled by name and sent back by the Edit form', async () => {
    const { ann } = await tableWith(bot, FILE, 'level:5 stats:power 2');
    expect(await ann.suggest('/cast with:elem')).toEqual(['element fire', 'element ice']);
    expect(await ann.refused('/cast level:1 with:push 4')).toContain('from 0 to 3');
    expect(await ann.refused('/caster set stats:path red')).toContain('white, grey and black');
    await ann.does('/caster set stats:power auto');
    expect(await ann.does('/roll what:d6+power dice:1')).toContain('= 6');
    const shown = await ann('/caster show');
    expect(shown.text).toContain('20/20');
    const form = await ann.click(shown, 'Edit');
    expect((await ann.submit(form, {})).text).toContain('already says');
  });
});

describe('effects and hit points', () => {
  const FILE = withSteps(
    `
- if: drained
  pay: 5 hp
- effect: drained
  lasts: spell level rounds
- pay: slot
- save: will
  against: 10`,
    'spells: d20\neffects:\n  drained: saves -2',
  );

  it('reach later rolls, run down, and are not the player’s to end', async () => {
    const { ann, gm, effects } = await tableWith(bot, FILE, 'stats:hp 8, will 3, slots 3/3');
    await ann.does('/cast level:1 dice:10');
    await ann.refused('/effect end name:drained');
    expect(await ann.does('/cast level:1 dice:10')).toMatch(/Pays 5 hp.*\+ 1 will = 11.*3\/8.*1\/3 at level 1/s);
    expect(await ann.refused('/cast level:1')).toBe('Mira has 3 hp, and cannot spare 5.');
    await gm.does('/time rounds:1');
    expect(await effects()).toEqual([]);
    await ann.does('/cast level:1 dice:10');
    await gm.does('/time rounds:1');
    expect(await ann.refused('/cast level:1')).toContain('no level 1 slot free');
  });
});

describe('recovery', () => {
  it('goes by rounds and by the end of an encounter, and can drain or be rolled', async () => {
    const head = `pools:
  focus:
    full: 6
    recover:
      round: 1
  nerve:
    full: 3
    recover:
      encounter: all
  hunger:
    recover:
      day: -1
  mana:
    full: 20
    recover:
      night: 1d6`;
    const { ann, gm, pools } = await tableWith(
      bot,
      withSteps('- lose:\n    focus: all\n    nerve: 2\n    mana: 15', head),
    );
    await gm.does('/encounter start');
    await gm.does('/encounter next');
    await ann.does('/cast level:1');
    await ann.does('/encounter done');
    expect(await pools()).toEqual({ focus: 1, nerve: 1, hunger: 0, mana: 5 });
    await gm.does('/encounter end');
    expect((await pools()).nerve).toBe(3);
    nextFaces(bot, 1, 2, 4);
    await ann.does('/rest hours:24');
    expect(await pools()).toEqual({ focus: 6, nerve: 3, hunger: 1, mana: 12 });
  });
});

describe('what a file says', () => {
  it('stays text', async () => {
    const text = '@everyone <@123> **bold** [a](https://example.com)';
    const { ann } = await tableWith(bot, withSteps(`- say: "${text}"`, `about: "${text}"`));
    for (const reply of [await ann('/cast level:1'), await ann('/rules'), await ann('/rules rule:trial cast')]) {
      expect(reply.text).toContain(text);
      expect(reply.content).not.toMatch(/@everyone|<@123|\*\*bold|:\/\//);
    }
  });

  it('does not give an NPC’s numbers away', async () => {
    const { gm } = await tableWith(bot, 'spell-points');
    await gm.succeeds('/caster create name:Vex system:spell-points npc:True');
    const { text, whisper } = await gm.succeeds('/cast caster:Vex level:4');
    expect(text).not.toMatch(/fatigued|2\/6/);
    expect(whisper.text).toMatch(/fatigued.*2\/6/s);
  });
});

describe('doubles', () => {
  const MAGIC_DICE = withSteps(
    `
- roll: (dice)d6
- say: From <lowest die> to <highest die>.
- when:
    most alike >= 3:
      end: doom
    most alike is 2:
      end: mishap`,
    'with:\n  dice: 1',
  );

  it('are found among plain dice, in a system whose spells have no levels', async () => {
    const { ann } = await tableWith(bot, MAGIC_DICE);
    expect(await ann.does('/cast spell:Fog with:dice 3 dice:5 2 5')).toMatch(/Fog: mishap.*From 2 to 5\./s);
    expect(await ann.does('/cast with:dice 3 dice:1 2 6')).toContain('Mira casts a spell');
  });

  // Of 1,296 hands of four, 360 are all different, and 6 + 6 × 5 × 4 have three or more alike.
  it('have exact odds', async () => {
    const { ann } = await tableWith(bot, MAGIC_DICE);
    const odds = await ann.privately('/odds with:dice 4');
    for (const chance of ['cast 27.8%', 'mishap 62.5%', 'doom 9.7%']) expect(odds).toContain(chance);
  });
});

describe('recharging', () => {
  const RECHARGE = withSteps(
    `
- require: wait is 0 and pause is 0
- gain: minutes to wait
- if: minutes is 0
  gain: 2 to pause`,
    `spells: d20
values:
  minutes:
    by: spell
    Blur, bulls strength: 5
    Alarm: 240
    otherwise: 0
pools:
  wait:
    on: spell
    recover:
      minute: 1
  pause:
    on: spell level
    recover:
      round: 1`,
  );

  it('counts each spell’s time from its own cast', async () => {
    const { ann, gm } = await tableWith(bot, RECHARGE, 'level:5');
    await ann.does('/cast spell:Alarm');
    await gm.does('/time rounds:9');
    expect(await ann.does('/cast spell:Bull’s Strength')).toContain('Wait +5');
    await gm.does('/time rounds:49');
    await ann.refused('/cast spell:Bull’s Strength');
    expect(await gm.does('/time rounds:1')).toContain("Wait is back to 0 for Bull's Strength.");
    await ann.does('/cast spell:Bull’s Strength');
  });

  it('keeps one pool for all the spells of a level', async () => {
    const { ann, gm } = await tableWith(bot, RECHARGE, 'level:5');
    expect(await ann.does('/cast spell:Sleep')).toContain('2 for level 1');
    await ann.refused('/cast spell:Grease');
    await ann.does('/cast spell:Web');
    await gm.does('/adjust caster:Mira stats:pause 0 for 1');
    await ann.does('/cast spell:Grease');
  });

  it.each([
    ['Alarm', 'Alram', 'did you mean Alarm?'],
    ['    otherwise: 0\n', '', 'no row for any other spell'],
  ])('refuses a table by spell whose %j is %j', async (right, wrong, cause) => {
    const { gm } = await bot.server();
    expect(await gm.refused('/system add file:r.yaml', { 'r.yaml': RECHARGE.replace(right, wrong) })).toContain(cause);
  });
});

describe('what the table is told of a file’s caster', () => {
  const WEARY = withSteps(
    '- pay: 4 mana\n- roll: d6 + (10 - mana) / 2',
    'pools:\n  mana: 10\nconditions:\n  fatigued: mana < 7',
  );

  it('has the roll of an NPC without her pools', async () => {
    const { ann, gm } = await tableWith(bot, WEARY);
    await gm.succeeds('/caster create name:Vex system:trial npc:True');
    expect(await ann.does('/cast dice:3')).toContain('d6 (3) + (10 - 6 mana) / 2 = 5');
    expect(await gm.does('/cast caster:Vex dice:3')).toContain('d6 (3) + 2 = 5');
  });

  it.each([
    ['secret:True', 'd20 (10) - 1 = 9'],
    ['', 'd20 (10) + 0 - 1 fatigued = 9'],
  ])('names a condition only if it came in the open (%s)', async (secret, roll) => {
    const { ann, gm } = await tableWith(bot, WEARY);
    await ann.succeeds(`/cast dice:3 ${secret}`.trim());
    nextFaces(bot, 10);
    expect(await gm.does('/encounter start')).toContain(roll);
  });
});

describe('a spell that an action changes or holds back', () => {
  it('has odds with the steps before any roll, and says that there may be more', async () => {
    const steps = '- spell:\n    extra dice: 2\n- roll: d6\n- if: total is 6\n  spell:\n    damage times: 2';
    const { ann } = await tableWith(bot, withSteps(steps, 'spells: d20'), 'level:5');
    expect(await ann.privately('/odds spell:Fireball')).toMatch(/Expect 24.5 damage.*can change the spell/s);
  });

  it('lands with the faces that were typed before the choice', async () => {
    const { ann } = await tableWith(bot, BARGAIN);
    const asked = await ann.succeeds('/cast spell:Magic Missile dice:2 | 3');
    expect(asked.text).not.toContain('left over');
    nextFaces(bot);
    expect((await ann.click(asked, 'Pay')).text).toContain('(3) + 1 = 4');
  });

  it('is settled by the old edition when its file is updated, after a warning', async () => {
    const { ann, gm, offer, pools } = await tableWith(bot, BARGAIN);
    await ann.succeeds('/cast spell:Magic Missile dice:2');
    const question = await offer(BARGAIN.replace('lose: 1 mana', 'lose: 3 mana'));
    expect(question.text).toMatch(/was Mana 4\/4; now Mana 3\/4.*A choice is still to be made by Mira/s);
    expect((await gm.click(question, 'Update')).text).toContain('With no choice made: Give up.');
    expect(await pools()).toEqual({ mana: 3 });
  });
});
