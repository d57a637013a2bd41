import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';
import { skirmish } from '../../support/landing.js';

const bot = useBot();

const will = (who) => who.does('/check kind:will dice:10');

describe('/effect add', () => {
  it('puts a named effect on the player’s own caster, until ended', async () => {
    const { ann, gm, effects } = await skirmish(bot);
    expect(await ann.does('/effect add name:Soaked')).toContain('Soaked is on Mira (until ended)');
    await gm.does('/time days:30');
    expect(await effects('Mira')).toEqual({ Soaked: null });
  });

  it.each([
    ['3 rounds', 18],
    ['10 Minutes', 600],
    ['2 days', 172_800],
  ])('lasts %s', async (lasts, seconds) => {
    const { ann, effects } = await skirmish(bot);
    await ann.does(`/effect add name:Soaked lasts:${lasts}`);
    expect(await effects('Mira')).toEqual({ Soaked: seconds });
  });

  it('gives a condition its penalties, on several at once, until the encounter ends', async () => {
    const { ann, bob, gm } = await skirmish(bot);
    await gm.does('/effect add name:SHAKEN on:mira, Bran lasts:encounter');
    await gm.does('/time minutes:5');
    for (const who of [ann, bob]) expect(await will(who)).toContain('- 2 shaken = 14');
    expect(await gm.does('/time end-encounter:True')).toContain('Shaken ends.');
    expect(await will(ann)).toContain('= 16');
  });

  it('gives a built-in spell’s name what its potion would', async () => {
    const { ann, effects } = await skirmish(bot);
    await ann.does('/effect add name:bear’s endurance');
    expect(await effects('Mira')).toEqual({ "Bear's Endurance": 180 });
    expect((await ann('/caster show')).text).toContain('18/18');
  });

  it('takes stats, but only with the sheets right', async () => {
    const { ann, gm } = await skirmish(bot);
    await ann.does('/effect add name:Hex stats:Will −1, saves +3 (luck)');
    expect(await will(ann)).toContain('= 18');
    await gm.does('/settings set name:sheets value:gm');
    expect(await ann.refused('/effect add name:Luck stats:saves +5')).toContain('GM');
    await ann.does('/effect add name:Heroism');
    expect(await will(ann)).toContain('= 18');
    await gm.does('/effect add name:Luck on:Mira stats:saves +5 luck');
    expect(await will(ann)).toContain('= 20');
  });

  it('is a GM’s alone on another’s caster, an NPC or a place', async () => {
    const { ann, gm } = await skirmish(bot, { Ogre: '' });
    for (const on of ['Bran', 'Mira, Bran', 'Ogre', 'here']) await ann.refused(`/effect add name:Fog on:${on}`);
    expect(await gm.privately('/effect list')).toContain('None');
    await gm.does('/effect add name:Fog on:here lasts:1 hour');
    expect(await ann.privately('/effect list')).toContain('#tavern: Fog (1 hour)');
  });

  it.each([
    ['lasts:soon', 'soon'],
    ['lasts:0 rounds', '0'],
    ['stats:luck +2', 'luck'],
    ['stats:saves lots', 'lots'],
    ['stats:resist fire', 'resist fire 10'],
    ['on:Nobody', 'Nobody'],
  ])('refuses %s', async (option, cause) => {
    const { ann, effects } = await skirmish(bot);
    expect(await ann.refused(`/effect add name:Hex ${option}`)).toContain(cause);
    expect(await effects('Mira')).toEqual({});
  });

  it('is undone like any action', async () => {
    const { ann, gm, effects } = await skirmish(bot);
    await ann.does('/effect add name:Soaked');
    await ann.does('/effect end name:Soaked');
    await gm.does('/undo');
    expect(await effects('Mira')).toEqual({ Soaked: null });
    await gm.does('/undo');
    expect(await effects('Mira')).toEqual({});
  });
});

describe('/effect end', () => {
  it('ends what the player cast, on one bearer or on all', async () => {
    const { ann, mira, effects } = await skirmish(bot, { Ogre: '' });
    await mira('Haste target:Mira, Bran, Ogre');
    expect(await ann.suggest('/effect end name:ha')).toEqual(['Haste']);
    expect(await ann.does('/effect end name:haste on:Bran')).toContain('Haste on Bran ends');
    expect([await effects('Bran'), await effects('Ogre')]).toEqual([{}, { Haste: 54 }]);
    await ann.does('/effect end name:Haste');
    expect([await effects('Mira'), await effects('Ogre')]).toEqual([{}, {}]);
  });

  it('leaves to a GM what others put on the player’s caster, or what waits for them', async () => {
    const { bob, gm, mira, effects } = await skirmish(bot);
    await mira('Fly target:Bran');
    await mira('Slow target:Bran');
    await gm.does('/effect add name:shaken on:Bran');
    for (const name of ['Fly', 'Slow', 'shaken']) {
      expect(await bob.refused(`/effect end name:${name}`)).toContain('only a GM');
      await gm.does(`/effect end name:${name} on:Bran`);
    }
    expect(await effects('Bran')).toEqual({});
  });

  it('suggests the nearest name, but never a secret one', async () => {
    const { ann, bob, gm } = await skirmish(bot);
    await ann.does('/effect add name:Soaked');
    expect(await ann.refused('/effect end name:Soakd')).toContain('Soaked');
    const before = await bob.refused('/effect end name:Cursed');
    await gm.privately('/effect add name:Cursed on:Bran secret:True');
    expect(await bob.refused('/effect end name:Cursed')).toBe(before);
    expect(await bob.suggest('/effect end name:cur')).toEqual([]);
  });

  it('asks first if it would kill the player’s caster', async () => {
    const { ann, gm, mira } = await skirmish(bot);
    await mira('Bear’s Endurance');
    await gm.does('/adjust caster:Mira stats:con damage 19');
    const asked = await ann('/effect end name:Bear’s Endurance');
    expect([asked.private, (await ann.state()).status === 'dead']).toEqual([true, false]);
    await ann.click(asked, 'End it anyway');
    expect((await ann.state()).status).toBe('dead');
  });
});

describe('/effect list', () => {
  it('gives each bearer, the time left and what it does', async () => {
    const { cat, gm, mira } = await skirmish(bot);
    await mira('Heroism target:Bran');
    await mira('Haste');
    await gm.does('/time rounds:4');
    const text = await cat.privately('/effect list');
    expect(text).toMatch(/Bran: Heroism \(1 hour 29 minutes.*\+2 saves/);
    expect(text).toContain('Mira: Haste (5 rounds): +1 attack');
    expect(await cat.privately('/effect list on:Mira')).not.toContain('Heroism');
  });

  it('leaves out an NPC whom the players have not seen', async () => {
    const { ann, gm } = await skirmish(bot);
    await gm.succeeds('/caster create name:Lurker npc:True');
    await gm.privately('/effect add name:Invisibility on:Lurker');
    expect(await ann.privately('/effect list')).toContain('None');
    expect(await gm.privately('/effect list')).toContain('Lurker: Invisibility');
  });
});

it('keeps two spells on a place apart by their labels, and dispels one', async () => {
  const { ann } = await bot.server();
  await ann.does('/caster create name:Mira level:9');
  for (const target of ['the door', 'the chest']) await ann.does(`/cast spell:Arcane Lock target:${target} dice:15 15`);
  expect((await ann('/effect list')).text).toMatch(/the door.*the chest|the chest.*the door/s);
  await ann.does('/cast spell:Dispel Magic target:the door dice:15 15 | 20');
  const { text } = await ann('/effect list');
  expect([text.includes('the door'), text.includes('the chest')]).toEqual([false, true]);
});
