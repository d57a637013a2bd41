import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';
import { castLine, nextFaces, skirmish } from '../../support/landing.js';

const bot = useBot();

describe('E10: Dispel Magic', () => {
  it('rolls d20 + caster level against 11 + each spell’s, in the order of their names', async () => {
    const { mira, bran, effects } = await skirmish(bot, { Ogre: 'sr 40' }, { bran: 'effective level 5' });
    await mira('Haste target:Ogre');
    await mira('Fly target:Ogre');
    await bran('Shield of Faith target:Ogre');
    const text = await mira('Dispel Magic target:Ogre', '10 11 7');
    expect(text).toMatch(/Fly on Ogre holds.*= 19 against 20/);
    expect(text).toMatch(/Haste on Ogre is dispelled.*= 20 against 20/);
    expect(text).toMatch(/Shield of Faith on Ogre is dispelled.*= 16 against 16/);
    expect(await effects('Ogre')).toEqual({ Fly: 540 });
  });

  it.each([
    ['Dispel Magic', 15, 10],
    ['Greater Dispel Magic', 15, 15],
    ['Greater Dispel Magic', 25, 20],
  ])('%s at caster level %i adds %i', async (spell, level, bonus) => {
    const { mira, bran } = await skirmish(bot, { Ogre: '' }, { mira: `level 15, effective level ${level}` });
    await bran('Shield of Faith target:Ogre');
    expect(await mira(`${spell} target:Ogre`, '2')).toContain(`d20 (2) + ${bonus} = ${2 + bonus} against 20`);
  });

  it('has no natural 20, and is not maximized', async () => {
    const { mira, bran } = await skirmish(bot, { Ogre: '' }, { mira: 'level 11', bran: 'effective level 20' });
    await bran('Shield of Faith target:Ogre');
    expect(await mira('Dispel Magic target:Ogre with:maximize', '20')).toMatch(/holds.*30 against 31/);
  });

  it('leaves what is no spell, and says when it finds none', async () => {
    const { gm, mira, effects } = await skirmish(bot, { Ogre: '' });
    await gm.succeeds('/effect add name:shaken on:Ogre');
    expect(await mira('Dispel Magic target:Ogre')).toContain('No spell is known to be on Ogre');
    expect(await effects('Ogre')).toEqual({ shaken: null });
  });

  it('reaches a spell on a label, or one at the place by its name', async () => {
    const { ann, mira, bran } = await skirmish(bot);
    await mira('Web');
    await mira('Hold Person target:the guard');
    expect(await bran('Dispel Magic target:The Guard', '11')).toContain('Hold Person on the guard is dispelled');
    expect(await bran('Dispel Magic target:the web', '11')).toContain('Web is dispelled');
    expect(await ann.privately('/effect list')).toContain('None');
  });

  it('reaches each of several labels, and a spell on several only if all are named', async () => {
    const { ann, mira, bran } = await skirmish(bot);
    await mira('Web');
    await mira('Hold Person target:the guard');
    await mira('Slow target:the cook & the guard');
    const first = await bran('Dispel Magic target:the guard and the web', '11 11');
    expect(first).toMatch(/Hold Person on the guard is dispelled.*Web is dispelled/s);
    expect(first).not.toContain('Slow');
    expect(await bran('Dispel Magic target:the guard, the cook', '11')).toMatch(/Slow on .* is dispelled/);
    expect(await ann.privately('/effect list')).toContain('None');
  });

  it.each([
    ['Invisibility target:the cook', 'Invisibility, Greater'],
    ['Slow target:,', 'the guard'],
  ])('leaves %s alone when aimed at %s', async (spell, label) => {
    const { mira, bran } = await skirmish(bot);
    expect(await mira(spell)).toContain('Lasts');
    expect(await bran(`Dispel Magic target:${label}`)).not.toContain('Dispel check');
  });

  it('waits for another player, and takes a spell’s bonuses with it', async () => {
    const { ann, bob, mira, effects } = await skirmish(bot);
    await mira('Bear’s Endurance');
    const cast = await bob.succeeds(castLine('Dispel Magic target:Mira'));
    expect(await effects('Mira')).toHaveProperty("Bear's Endurance");
    nextFaces(bot, 11);
    expect((await ann.click(cast, 'Mira: Take it')).text).toMatch(/is dispelled.*14\/14.*30\/30/s);
    expect(await effects('Mira')).toEqual({});
  });

  it.each([
    ['', undefined],
    ['11', 'Dice left over: 11.'],
  ])('has the same note on the typed dice “%s” whether or not there is a secret spell', async (faces, leftOver) => {
    const { ann, gm } = await skirmish(bot, { Ogre: '' });
    await ann.does(castLine('Fly target:Ogre secret:True'));
    nextFaces(bot, 1);
    const text = await gm.does(`${castLine('Dispel Magic target:Ogre', faces)} caster:Bran`);
    expect(text.match(/Dice left over.*/)?.[0]).toBe(leftOver);
    expect(text).not.toContain('the bot rolled the rest');
  });

  it('ends a secret spell without telling of it', async () => {
    const { ann, bob, effects } = await skirmish(bot, { Ogre: '' });
    await ann.does(castLine('Fly target:Ogre secret:True'));
    nextFaces(bot, 11);
    const text = await bob.does(castLine('Dispel Magic target:Ogre'));
    expect(text).toContain('No spell is known to be on Ogre');
    expect(text).not.toMatch(/Fly|Dispel check/);
    expect(await effects('Ogre')).toEqual({});
  });
});
