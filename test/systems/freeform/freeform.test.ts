import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';

const bot = useBot();

const SCHOOLS = 'schools enchantment/glamour/morphing/scrying';

/** Tam is level 4, with Spellcraft +6, Wis +3 and 4 MP. */
async function game(stats = 'school glamour', kind = 'adept') {
  const server = await bot.server();
  await server.ann.does(
    `/caster create name:Tam system:freeform class:${kind} level:4 stats:spellcraft 6, wis 16, mp 4, ${stats}`,
  );
  return server;
}

async function devout(feats) {
  const server = await game(`${SCHOOLS}, patron Ishtar, ${feats}`);
  await server.ann.does('/check kind:devotion');
  return server;
}

describe('the sheet', () => {
  it('adds with the singular, replaces with the plural, and reads its own Edit form back', async () => {
    const { ann } = await game('school illusion, feat wrath, patron "Ra, the Sun", familiar Pip the owl');
    await ann.does('/caster set stats:school morphing, feat Sympathy & Contagion');
    expect((await ann.exported()).sheet).toMatchObject({
      schools: ['glamour', 'morphing'],
      feats: ['sympathy and contagion', 'righteous wrath', 'familiar'],
      patrons: ['Ra, the Sun'],
    });
    const shown = await ann('/caster show');
    expect(shown.text).toContain('Familiar: Pip the owl.');
    expect((await ann.submit(await ann.click(shown, 'Edit'), {})).text).toContain('nothing has changed');
    await ann.does('/caster set stats:schools scrying, feats none');
    expect((await ann.exported()).sheet).toMatchObject({ schools: ['scrying'], feats: [] });
    expect(await ann.refused('/caster set stats:feat necromansy')).toContain('Did you mean necromancy?');
  });

  it.each(['/channel level:1', '/contain', '/tap-node'])('answers %s with what it does instead', async (line) => {
    const { ann } = await game();
    expect(await ann.refused(line)).toContain('It casts whatever you describe with /cast');
  });
});

describe('F1: the spell check', () => {
  it('meets a DC, with the level for a sigil, and no natural 20', async () => {
    const { ann } = await game();
    expect(await ann.does('/cast spell:Veil dc:15 dice:9')).toMatch(/^Tam casts Veil.*\n.*15 against 15\. Success/);
    expect(await ann.does('/cast spell:Veil dc:27 dice:20')).toMatch(/^Tam fails.*\n.*Missed by 1/);
    expect(await ann.does('/cast with:sigil dc:15 modifier:-1 dice:6')).toContain('+ 6 + 4 sigil - 1 modifier = 15');
  });

  it('quotes a long description whole, and leaves a bare total to the GM', async () => {
    const { ann } = await game();
    const words = 'mist '.repeat(100).trim();
    expect(await ann.does(`/cast spell:${words} dice:3`)).toContain(
      `“${words}”\nSpellcraft: d20 (3) + 6 = 9.\nThe GM judges`,
    );
  });

  it.each(['I make the guard see a snake', 'make him sleep', 'Open the door', 'Sleep, now!'])(
    'quotes “%s” on a line of its own',
    async (words) => {
      const { ann } = await game();
      expect(await ann.does(`/cast spell:${words} target:guard`)).toContain(
        `Tam attempts a spell at guard (glamour, at #tavern)\n“${words}”\n`,
      );
    },
  );

  it.each(['veil', 'Ra’s fire', 'Wall of fire', 'Cloak of the Night Wind', 'Hide me well'])(
    'puts the name %s in the headline',
    async (name) => {
      const { ann } = await game();
      await ann.does('/spell add name:Hide me well');
      expect(await ann.does(`/cast spell:${name} target:myself dc:1`)).toContain(
        `Tam casts ${name} on themself (glamour, at #tavern)\nSpellcraft`,
      );
    },
  );

  it('needs Spellcraft and the school', async () => {
    const { ann } = await game();
    expect(await ann.refused('/cast with:morphing')).toContain('no morphing school, only glamour');
    await ann.does('/caster set stats:school none');
    expect(await ann.refused('/cast')).toContain('no school of magic');
    await ann.does('/caster set stats:school glamour, spellcraft none');
    expect(await ann.refused('/cast')).toContain('no Spellcraft');
  });

  it('asks which school, unless the book says', async () => {
    const { ann } = await game(SCHOOLS);
    expect((await ann.click(await ann('/cast spell:Sweep dice:5'), 'Enchantment')).text).toMatch(
      /\(enchantment.*\n.* = 11/,
    );
    await ann.does('/spell add name:Sweep stats:enchantment');
    expect(await ann.does('/cast spell:sweep')).toContain('(enchantment');
    expect(await ann.refused('/cast with:glamour, scrying')).toContain('one school');
  });

  it('gives a wizard a sigil, and counts a place, only by house rule', async () => {
    const { ann, gm } = await game('school glamour', 'Wizard');
    await gm.does('/setnode rating:2');
    expect(await ann.refused('/cast with:sigil')).toContain('has no sigil');
    expect(await ann.does('/cast dice:10')).toContain('+ 6 = 16');
    await gm.does('/settings set name:sigils value:casters');
    await gm.does('/settings set name:rating-everywhere value:on');
    expect(await ann.does('/cast with:sigil dice:10')).toContain('+ 6 + 4 sigil + 2 place = 22');
  });
});

describe('F2: resisting', () => {
  it.each([
    ['10 11', 'Tam casts', '15 against 16. Beaten.'],
    ['10 12', 'Tam is resisted', '16 against 16. A tie resists.'],
    ['20 20', 'Tam casts', '24 against 26. Beaten.'],
  ])('settles dice %s against a typed save', async (dice, outcome, save) => {
    const { ann } = await game();
    expect(await ann.does(`/cast with:resist 4 dice:${dice}`)).toMatch(
      new RegExp(`^${outcome}.*Will for.*${save}`, 's'),
    );
  });

  it('counts a natural 20 or 1 only by house rule', async () => {
    const { ann, gm } = await game();
    expect(await ann.does('/cast with:resist 20 dice:2 1')).toContain('21 against 8. Resisted.');
    await gm.does('/settings set name:natural-saves value:on');
    expect(await ann.does('/cast with:resist 20 dice:2 1')).toContain('21 against 8. Beaten, on a natural 1.');
    expect(await ann.does('/cast with:resist 4 dice:20 20')).toContain('24 against 26. Resisted, on a natural 20.');
  });

  it.each([
    ['enchantment', 'Reflex for Bo: d20 (5) + 2'],
    ['glamour', 'Will for Bo: d20 (5) + 3'],
    ['morphing', 'Fortitude for Bo: d20 (5) + 7'],
    ['scrying', 'Fortitude for Bo: d20 (5) + 7'],
    ['scrying, save reflex', 'Reflex for Bo: d20 (5) + 2'],
  ])('reads the save against %s from a sheet, and leaves it alone', async (school, line) => {
    const { ann, bob } = await game(SCHOOLS);
    await bob.does('/caster create name:Bo system:freeform stats:fort 7, ref 2, will 3');
    const before = await bob.exported();
    expect(await ann.does(`/cast with:${school} target:bo dice:10 5`)).toContain(line);
    expect(await bob.exported()).toEqual(before);
  });

  it('reads other systems’ sheets, and leaves unknown saves to the GM', async () => {
    const { ann, bob } = await game(SCHOOLS);
    await bob.does('/caster create name:Mira system:vicious stats:will 9');
    const text = await ann.does('/cast with:glamour target:Mira, the dog dice:10 8');
    expect(text).toMatch(
      /^Tam attempts.*\+ 9 = 17 against 16\. Resisted\.\nTo resist, the dog must reach 16 on d20 \+ Will/s,
    );
    expect(await ann.does('/cast with:enchantment target:Mira dice:10 13')).toContain('Reflex for Mira: d20 (13) + 0');
    await bob.does('/caster create name:Pow system:power-points');
    expect(await ann.does('/cast with:enchantment target:Pow dice:10')).toContain('Pow must reach 16 on d20 + Reflex');
    expect(await ann.refused('/cast with:enchantment, resist target:Pow')).toContain('resist 4');
  });

  it('rolls no save for the willing, or for a missed DC', async () => {
    const { ann, bob } = await game();
    await bob.does('/caster create name:Bo system:freeform');
    expect(await ann.does('/cast with:willing target:Bo')).not.toContain('Will for');
    expect(await ann.does('/cast with:resist 2 dc:20 dice:3 9')).toContain('Dice left over: 9.');
  });
});

describe('F3 and F4: schools and sympathy', () => {
  it('limits morphing to the level', async () => {
    const { ann } = await game(SCHOOLS);
    expect(await ann.does('/cast with:morphing, bonus 4, penalty 2 dc:1')).toContain(
      '+4 in bonuses and -2 in penalties',
    );
    expect(await ann.refused('/cast with:morphing, penalty 5')).toContain('at most 4');
    expect(await ann.refused('/cast with:glamour, bonus 1')).toContain('Only morphing');
  });

  it('rolls d20 + level for a question', async () => {
    const { ann } = await game(SCHOOLS);
    expect(await ann.does('/check kind:question spell:Is he alive? dice:9')).toContain(
      '“Is he alive?”\nScrying: d20 (9) + 4 level = 13',
    );
    await ann.does('/caster set stats:schools glamour');
    expect(await ann.refused('/check kind:question')).toContain('no scrying school');
  });

  it('lets someone resist a question, with a DC too', async () => {
    const { ann, bob } = await game(SCHOOLS);
    await bob.does('/caster create name:Bo system:freeform stats:fort 7');
    const resisted = await ann.does('/check kind:question target:Bo dice:9 6');
    expect(resisted).toMatch(/^Tam is resisted.*Fortitude for Bo: d20 \(6\) \+ 7 = 13 against 13/s);
    expect(resisted).not.toContain('The GM');
    expect(await ann.does('/check kind:question target:Bo dc:10 dice:9 5')).toContain('Beaten.\nThe GM answers.');
    expect(await ann.does('/check kind:question target:the reeve dice:9')).toContain(
      'the reeve must reach 13 on d20 + any save',
    );
    expect(await ann.does('/check kind:question target:Bo with:willing')).not.toContain('for Bo');
  });

  it('carries a scried target over to the question', async () => {
    const { ann } = await game(SCHOOLS);
    const scried = await ann('/cast with:scrying, resist 3, save will target:the reeve dice:15 1');
    bot.die = () => 10;
    expect((await ann.click(scried, 'Ask a question')).text).toContain(
      'Will for the reeve: d20 (10) + 3 = 13 against 14',
    );
  });

  it.each([
    ['items 2, body parts 1', 'sympathy', '+ 6 + 2 items + 4 body parts = 22'],
    ['silent', 'silent spell', '(glamour, silent, at #tavern)\nSpellcraft: d20 (10) + 6 = 16'],
    ['still', 'still spell', '(glamour, still, at #tavern)\nSpellcraft: d20 (10) + 6 = 16'],
  ])('allows %s only with its feat', async (phrases, feat, shown) => {
    const { ann } = await game();
    expect(await ann.refused(`/cast with:${phrases}`)).toContain('which Tam lacks');
    await ann.does(`/caster set stats:feat ${feat}`);
    expect(await ann.does(`/cast with:${phrases} dice:10`)).toContain(shown);
  });
});

describe('F5: MP', () => {
  it('counterspells with no magic, from MP that refill each round', async () => {
    const { ann, gm } = await game('school none, feat counterspell', 'warrior');
    expect(await ann.does('/check kind:counterspell with:mp 3 target:Bo')).toContain('+3 to Bo’s saves');
    expect(await ann.refused('/check kind:counterspell with:mp 5')).toContain('only 4 MP a round');
    const short = await ann('/check kind:counterspell with:2 mp');
    expect(short.text).toContain('1 MP left');
    expect((await ann.click(short, 'It is a new round')).text).toContain('2/4');
    await gm.does('/time rounds:1');
    expect((await ann.state()).mp).toBe(4);
  });

  it('adds a counterspell to the save', async () => {
    const { ann } = await game();
    expect(await ann.does('/cast with:resist 1, countered 3 dice:10 12')).toContain(
      '+ 1 + 3 counterspell = 16 against 16. A tie',
    );
  });

  /** Tam gives 3 MP to Mira, a wizard with Will +1. Cy, with Spellcraft +6, is about to cast at her. */
  async function guarded() {
    const server = await game('feat counterspell');
    await server.bob.does('/caster create name:Mira system:vicious stats:will 1');
    await server.cat.does('/caster create name:Cy system:freeform stats:spellcraft 6, feat counterspell');
    await server.ann.does('/check kind:counterspell with:mp 3 target:mira');
    return server;
  }
  const COUNTERED = '+ 3 counterspell';

  it.each(['', 'dc:10', 'with:resist 1', 'with:countered 3', 'with:countered 0'])(
    'adds a counterspell by itself, once, to another system’s save (%s)',
    async (more) => {
      const { cat } = await guarded();
      expect(await cat.does(`/cast target:Mira dice:10 12 ${more}`.trim())).toContain(
        'Will for Mira: d20 (12) + 1 + 3 counterspell = 16 against 16. A tie',
      );
    },
  );

  it('guards one person against every spell of the round, from anywhere, and adds up', async () => {
    const { ann, cat } = await guarded();
    expect(await cat.does('/cast target:Tam')).not.toContain('counterspell');
    await ann.does('/check kind:counterspell target:Mira');
    await cat.does('/check kind:counterspell target:Mira');
    expect(await ann.does('/cast target:Mira')).toContain('+ 5 counterspell');
    await bot.restart();
    expect(await cat.at('tower').does('/cast target:Mira')).toContain('+ 4 counterspell');
    // Will +5 against Spellcraft +6: the caster needs the same face or higher, 210 of 400.
    expect((await cat.at('tower')('/odds target:Mira')).text).toContain('cast 52.5%');
  });

  it('guards its own maker, and someone with no sheet', async () => {
    const { ann, cat } = await guarded();
    await ann.does('/check kind:counterspell target:the dog');
    expect(await cat.does('/cast target:The Dog, the cat dice:10')).toContain(
      'The Dog must reach 16 on d20 + Will + 1 counterspell.\nTo resist, the cat must reach 16 on d20 + Will.',
    );
    expect(await cat.does('/check kind:counterspell target:me')).toContain('their own saves');
    expect(await ann.does('/cast target:Cy')).toContain('+ 1 counterspell');
  });

  it.each([
    ['gm', '/time rounds:1'],
    ['gm', '/time days:30'],
    ['gm', '/time end-encounter:true'],
    ['gm', '/undo'],
    ['gm', '/travel party:true place:Tower'],
    ['ann', '/rest minutes:1'],
    ['ann', '/caster retire'],
  ])('ends a counterspell and refills MP when %s types %s', async (who, line) => {
    const server = await guarded();
    await server[who].does(line);
    expect(await server.cat.does('/cast target:Mira')).not.toContain(COUNTERED);
    expect((await server.gm.state('Tam')).mp).toBe(4);
  });

  it.each([
    ['ann', '/check kind:counterspell with:new round'],
    ['bob', '/travel place:#cellar'],
  ])('stops counting a counterspell when %s types %s', async (who, line) => {
    const server = await guarded();
    await server.gm.at('cellar').does('/setnode rating:1');
    await server[who].does(line);
    expect(await server.cat.does('/cast target:Mira')).not.toContain(COUNTERED);
  });

  it.each(['counterspell', 'healing touch with:honour'])(
    'needs the two in one place for %s, and names no place',
    async (kind) => {
      const { ann, bob, gm } = await devout('feats counterspell/healing touch');
      await bob.at('mill').does('/caster create name:Bo');
      await gm.at('lair').privately('/caster create name:Vexna npc:true');
      expect(await ann.refused(`/check kind:${kind} target:Bo`)).toContain('Bo is not with Tam');
      expect(await ann.refused(`/check kind:${kind} target:Bo, the dog`)).toContain('one person at a time');
      expect((await ann.state()).mp).toBe(4);
      expect((await ann.succeeds(`/check kind:${kind} target:Vexna`)).text).not.toContain('lair');
      await bob.does('/travel place:#tavern');
      expect(await ann.does(`/check kind:${kind} target:Bo`)).toContain('Spends 1 MP');
    },
  );

  it('opens a caster saved without counterspells', async () => {
    const { ann } = await game();
    const file = await ann.exported();
    delete file.state.counterspells;
    const { bob } = await bot.server();
    await bob.does('/caster import file:tam.json', { 'tam.json': JSON.stringify(file) });
    expect((await bob.state()).counterspells).toEqual([]);
  });

  it('heals a hit point for each MP', async () => {
    const { ann } = await devout('feat healing touch');
    expect(await ann.does('/check kind:healing touch with:mp 3, honour target:Bo')).toMatch(
      /3 hit points restored.*1\/4/s,
    );
    await ann.does('/rest minutes:1');
    expect((await ann.state()).mp).toBe(4);
  });
});

describe('F6 and F7: holy feats', () => {
  it('needs the feat, a patron, devotion and honour, in turn', async () => {
    const { ann } = await game();
    const smite = '/cast spell:Wrathful fire with:wrath, resist 0 dice:10 5';
    expect(await ann.refused(smite)).toContain('Righteous Wrath feat');
    await ann.does('/caster set stats:feat righteous wrath');
    expect(await ann.refused(smite)).toContain('need a patron');
    await ann.does('/caster set stats:patron Ra');
    expect((await ann.click(await ann(smite), 'Make devotion')).text).toContain('devotes an hour to Ra');
    expect((await ann.click(await ann(smite), 'Honour Ra')).text).toContain('level 4 + 3 Wis = 7 damage');
    expect(await ann.does('/cast spell:Ra’s fire with:wrath, resist 0 dice:2 19')).not.toContain('damage');
  });

  it.each(['with:wrath dc:10', 'with:wrath, willing'])('lets wrath be resisted with %s', async (more) => {
    const { ann, bob } = await game('patron Ra, feat wrath');
    await ann.does('/check kind:devotion');
    await bob.does('/caster create name:Bo system:freeform stats:will 4');
    const smite = `/cast spell:Ra’s fire target:Bo ${more}`;
    expect(await ann.does(`${smite} dice:10 11`)).toMatch(/15 against 16\. Beaten.*7 damage/s);
    const resisted = await ann.does(`${smite} dice:10 12`);
    expect(resisted).toMatch(/^Tam is resisted/);
    expect(resisted).not.toContain('damage');
  });

  it('leaves wrath’s save to the GM where no sheet gives it', async () => {
    const { ann } = await devout('feat wrath');
    expect(await ann.does('/cast with:morphing, wrath, honour dc:10 dice:10')).toMatch(
      /^Tam attempts.*the target must reach 16 on d20 \+ Fortitude\.\nIf it works: Righteous/s,
    );
  });

  it('keeps devotion through a journey and an encounter’s end, and not through a day’s rest', async () => {
    const { ann, gm } = await devout('feat wrath');
    await gm.does('/time end-encounter:true');
    await gm.does('/travel party:true place:Tower');
    expect((await ann.state()).devotion).toBe(86_400);
    expect(await ann.does('/rest hours:24')).toContain('the holy feats lapse');
  });

  it('lapses after a game day, or with a change of patron', async () => {
    const { ann, gm } = await devout('feat necromancy');
    await ann.does('/rest');
    await gm.does('/time hours:15');
    expect(await ann.does('/cast with:morphing, necromancy, honour dc:1')).toContain('lets it create undead');
    expect(await gm.does('/time hours:1')).toContain('the holy feats lapse');
    expect(await ann.refused('/cast with:morphing, necromancy, honour')).toContain('needs today’s devotion');
    expect(await ann.does('/check kind:devotion with:offering a gold ring')).toContain('offers a gold ring to Ishtar');
    expect(await ann.does('/caster set stats:patron Ra')).toContain('Devotion is due');
    expect(await gm.does('/adjust caster:Tam stats:devotion')).toContain('Devotion holds for 1 day');
  });

  it('allows several patrons only with Syncretic Deity', async () => {
    const { ann } = await devout('feat wrath');
    expect(await ann.refused('/caster set stats:patrons Ishtar/Inanna')).toContain('syncretic deity');
    await ann.does('/caster set stats:feat syncretic deity, patron Inanna');
    const which = await ann('/cast with:glamour, wrath, honour');
    expect(which.labels).toEqual(['Honour Ishtar', 'Honour Inanna']);
    expect((await ann.click(which, 'Honour Inanna')).text).toContain('honouring Inanna');
    expect(await ann.refused('/check kind:devotion with:patron Ra')).toContain('Say Ishtar or Inanna');
  });

  it('keeps prophecies for a GM to read and fulfil', async () => {
    const { ann, bob, gm } = await devout('feat prophecy');
    await ann.does('/check kind:prophecy spell:The tower will kneel to Ishtar');
    await ann.does('/check kind:prophecy spell:A crow will wear the crown with:honour');
    await bob.does('/caster create name:Bo system:freeform');
    expect(await bob.privately('/check kind:prophecies')).toContain('No prophecies yet');
    expect(await ann.refused('/check kind:fulfil with:prophecy 1')).toContain('Only a GM');
    const list = await gm('/check kind:prophecies caster:Bo');
    expect(list.text).toContain('1. “The tower will kneel to Ishtar”\n2. “A crow will wear the crown”');
    expect((await gm.click(list, 'Fulfil 2: Tam')).text).toContain('prophecy 2 has come to pass');
    const file = await ann.exported();
    const { cat } = await bot.server();
    await cat.does('/caster import file:tam.json', { 'tam.json': JSON.stringify(file) });
    expect(await cat.privately('/check kind:prophecies')).toContain(
      'Ishtar”\n2. “A crow will wear the crown” Fulfilled.',
    );
  });

  it('makes room among 30 prophecies only by forgetting a fulfilled one', async () => {
    const { ann, gm } = await devout('feat prophecy');
    const foretell = '/check kind:prophecy spell:Ishtar will return';
    for (let made = 0; made < 30; made++) await ann.does(foretell);
    expect(await ann.refused(foretell)).toContain('30 prophecies waiting');
    await gm.does('/check kind:fulfil with:prophecy 30 caster:Tam');
    expect(await ann.does(foretell)).toContain('Kept as prophecy 31.');
  });
});

describe('odds', () => {
  it('match hand-worked cases', async () => {
    const { ann } = await game();
    // At equal bonuses the caster needs the higher face: 190 of 400.
    expect((await ann('/odds spell:Veil with:resist 6')).text).toContain('cast 47.5% · resisted 52.5%');
    expect((await ann('/odds dc:15 with:sigil')).text).toMatch(/\)\nDC 15: cast 80% · failed 20%\.\nAnything/);
    expect((await ann('/odds')).text).toContain('DC 10: cast 85% · failed 15%.\nDC 15: cast 60%');
  });

  it('count a spell as cast when any of many targets is beaten', async () => {
    const { ann, bob, gm } = await game();
    await gm.does('/settings set name:natural-saves value:on');
    const names = Array.from({ length: 25 }, (_, at) => `Guard ${at}`);
    for (const name of names) await bob.does(`/caster create name:${name} system:freeform stats:will 99`);
    // Only a natural 1 fails: 1 - 0.95 ** 25.
    expect((await ann(`/odds target:${names}`)).text).toContain('cast 72.3% · resisted 27.7%');
  });

  it('do not give away an NPC’s save', async () => {
    const { ann, gm } = await game();
    await gm.privately('/caster create name:Hag system:freeform npc:true stats:will 99');
    await gm.privately('/caster set hidden:False');
    expect((await ann.succeeds('/odds target:Hag')).text).not.toContain('resisted');
    expect((await gm('/odds target:Hag caster:Tam')).text).toContain('resisted 100%');
  });
});

it('casts exactly when the target’s save is beaten, and costs nothing', async () => {
  const { ann } = await game();
  const before = await ann.state();
  const d20 = fc.integer({ min: 1, max: 20 });
  await fc.assert(
    fc.asyncProperty(d20, d20, fc.integer({ min: -5, max: 25 }), fc.boolean(), async (mine, theirs, save, sigil) => {
      const text = await ann.does(`/cast with:resist ${save}${sigil ? ', sigil' : ''} dice:${mine} ${theirs}`);
      const beaten = mine + (sigil ? 10 : 6) > theirs + save;
      expect(text).toMatch(beaten ? /^Tam casts/ : /^Tam is resisted/);
    }),
    { seed: 4, numRuns: 60 },
  );
  expect(await ann.state()).toEqual(before);
});

it('lets an effect on Int reach a plain Spellcraft roll', async () => {
  const { ann, gm } = await game();
  await gm.does('/effect add name:Fox’s Cunning on:Tam');
  expect(await ann.does('/check kind:spellcraft dice:10')).toContain('d20 (10) + 6 + 2 Fox');
});
