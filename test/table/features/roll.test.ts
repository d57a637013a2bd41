import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';

const bot = useBot();
const MIRA = '/caster create name:Mira class:wizard level:5 stats:con 14, fort +3, will +4, spellcraft +11';

describe('/roll', () => {
  it('needs no caster, is kept with its dice, and can be undone', async () => {
    const { gm, ann, bob } = await bot.server({ plain: true });
    bot.die = () => 4;
    expect(await ann.does('/roll what:2d6+3 for:**1d4** @everyone dc:12')).toBe(
      'Rolled 11: failure (**1d4** @everyone)\n2d6 (4, 4) + 3 = 11 against 12. Missed by 1.',
    );
    expect(await bob.privately('/history')).toContain('2d6 (4, 4) + 3 = 11');
    expect(String((await gm('/history csv:True')).files[0].data)).toContain('d6=4 d6=4');
    expect(await gm.does('/undo')).toContain('Rolled 11');
    expect(await bob.privately('/history')).toContain('undone');
  });

  it('takes typed faces only from those with the right, up to 1,000', async () => {
    const { gm, ann } = await bot.server({ plain: true });
    expect(await ann.refused('/roll what:d20 dice:20')).toContain('only a GM may');
    expect(await gm.does('/roll what:d1000 dice:1000 7')).toMatch(/^Rolled 1000\n.*Dice left over: 7\.$/s);
    expect(await gm.refused('/roll what:d6 dice:7')).toContain('cannot show 7');
  });

  it('says where a label or a caster is wanted', async () => {
    const { ann } = await bot.server();
    expect(await ann.refused('/roll what:d20+5 Spot')).toContain('A label goes in for.');
    expect(await ann.refused('/roll what:d20+will')).toContain('need a caster');
    await ann.does(MIRA);
    expect(await ann.refused('/roll what:d20+wil')).toContain('The nearest is will');
  });

  it('leaves the caster as they were, with their buttons, and does not block an undo', async () => {
    const { gm, ann } = await bot.server();
    await ann.does(MIRA);
    const channeled = await ann('/channel spell:Fireball dice:15');
    const before = await ann.exported();
    await ann.at('mill').does('/roll what:d20+will');
    expect(await ann.exported()).toEqual(before);
    await ann.click(channeled, channeled.labels[0]);
    await ann.at('mill').does('/roll what:d20+will');
    expect(await gm.does('/undo')).toContain('A GM undoes');
  });

  it('counts lost Con', async () => {
    const { gm, ann } = await bot.server();
    await ann.does(MIRA);
    await gm.does('/adjust caster:Mira stats:con damage 4');
    expect(await ann.does('/roll what:d20+Fortitude dice:10')).toContain('d20 (10) + 1 fortitude = 11');
  });

  it('counts lasting effects', async () => {
    const { ann } = await bot.server();
    await ann.does(`${MIRA}, ability +3, init +1, touch 11`);
    await ann.does('/effect add name:Potion stats:saves +2 morale, int +4, dex +2');
    expect(await ann.does('/roll what:will+ability+init+touch')).toContain('6 will + 5 ability + 2 init + 12 touch');
  });

  it.each([
    ['vicious', 'spellcraft +9, concentration +5', 'spellcraft+concentration+level', 17],
    ['blended', 'effective level 7, ability +4, hp 20, ref +2', 'cl+effective level+ability+hp+reflex', 40],
    ['channeled', 'attack +3, init +5, touch 12, will +1', 'attack+initiative+touch+will', 21],
    ['freeform', 'ref +2, wis +1, spellcraft +7', 'reflex+ref+wisdom+spellcraft', 12],
    ['power-points', 'int +4, will +2, power 12', 'int+mental defence+power+arcane knowledge', 21],
    ['gurps', 'iq 13, magery 2, fatigue 11', 'iq+magery+fatigue', 26],
  ])('knows the names of a %s sheet', async (system, stats, what, total) => {
    const { ann } = await bot.server();
    await ann.does(`/caster create name:Mira system:${system} ${system === 'gurps' ? '' : 'level:3'} stats:${stats}`);
    expect(await ann.does(`/roll what:${what}`)).toMatch(`Mira rolls ${total}\n`);
  });

  it('neither counts nor reveals the magic of a hidden place', async () => {
    const { gm, ann, bob } = await bot.server();
    await ann.does(MIRA);
    await gm.succeeds('/setnode rating:3 hidden:True');
    const believed = await ann.privately('/place show');
    expect(await gm.does('/roll what:spellcraft caster:Mira')).toContain('Mira rolls 11');
    expect(await ann.privately('/place show')).toBe(believed);
    expect(await bob.privately('/history')).toContain('Mira rolls 11');
  });

  it('keeps an NPC’s and a veiled caster’s numbers from the table', async () => {
    const { gm, ann, bob } = await bot.server();
    await gm.succeeds('/caster create name:Vexa npc:True stats:will +77');
    expect(await gm.privately('/roll what:will')).toContain('Vexa rolls 77');
    expect(await gm.privately('/roll what:d6 caster:Vexa')).toContain('Vexa rolls');
    expect(await gm.does('/roll what:will secret:True')).toBe('A GM rolls in secret');
    expect(await gm.does('/roll what:5')).toBe('Rolled 5\n5 = 5');

    await ann.does(MIRA);
    expect(await bob.refused('/roll what:will caster:Mira')).toContain('another player’s');
    await ann.does('/cast level:0 secret:True');
    const stub = await ann('/roll what:spellcraft');
    expect(stub.text).toBe('Mira rolls in secret');
    expect((await ann.click(stub, 'View')).text).toContain('Mira rolls 11');
    await bob.clickRefused(stub, 'View');
    expect(await bob.privately('/history')).not.toMatch(/Vexa|77|rolls 11/);
  });

  it('shows a secret roll with no caster to its roller and the GMs', async () => {
    const { gm, ann, bob } = await bot.server();
    const stub = await ann('/roll what:d20 dice:17 secret:True');
    expect(stub.text).toBe('Rolled in secret');
    for (const reader of [ann, gm]) expect((await reader.click(stub, 'View')).text).toContain('Rolled 17');
    await bob.clickRefused(stub, 'View');
  });

  it.each([
    '1000d1000',
    '20#50d1000kh25>=500',
    '20#d1000!*9999999*99',
    Array(27).fill('37d1000kh9').join('+'),
    `20#${Array(42).fill('1d1000').join('+')}`,
  ])('fits %s in one message', async (what) => {
    const { ann } = await bot.server();
    bot.die = (sides) => sides;
    const reply = await ann.succeeds(`/roll what:${what} dc:1000000 for:${'*'.repeat(80)} dice:${'1000 '.repeat(399)}`);
    expect([reply.files, reply.text.match(/ against /g).length]).toEqual([[], what.includes('#') ? 20 : 1]);
  });

  it('stops exploding at the limit of dice, and says so', async () => {
    const { ann } = await bot.server();
    bot.die = (sides) => sides;
    expect(await ann.does('/roll what:2#d6!')).toMatch(/^Rolled 5994, 6\n.*stopped exploding at the limit of 1000/s);
  });
});

it.each([
  ['system:power-points', 'Owl’s Wisdom', 'mental defence'],
  ['system:power-points', 'Bear’s Endurance', 'endurance'],
  ['system:power-points', 'Fox’s Cunning', 'int'],
  ['system:freeform', 'Fox’s Cunning', 'spellcraft'],
  ['system:freeform', 'Owl’s Wisdom', 'wis'],
  ['class:fighter', 'Bull’s Strength', 'attack'],
])('with %s, has %s add 2 to a roll of %s', async (sheet, spell, name) => {
  const { gm, ann } = await bot.server();
  await ann.does(`/caster create name:Mira ${sheet}`);
  const total = async () =>
    Number(/Rolled (\d+)|rolls (\d+)/.exec(await ann.does(`/roll what:d20+${name} dice:10`)).findLast(Boolean));
  const before = await total();
  await gm.does(`/effect add name:${spell} on:Mira`);
  expect(await total()).toBe(before + 2);
});
