import { describe, expect, it } from 'vitest';
import { answerTo, useBot } from '../../support/game.js';
import { withWizard } from '../../support/wizard.js';

const bot = useBot();

async function table() {
  const server = await bot.server();
  await server.ann.does('/caster create name:Mira class:cleric level:5 stats:slots 4/4');
  /** Casts in a channel, and gives where that left Mira. */
  const castIn = async (channel) => {
    await server.ann.at(channel).does('/cast level:0 dice:15');
    await server.gm.does('/adjust caster:Mira stats:slots 4/4');
    return (await server.ann.exported()).location;
  };
  return { ...server, castIn, where: async () => (await server.ann.exported()).location };
}

describe('inheritance', () => {
  it('reaches threads, private threads and forum posts, but not channels of the same category', async () => {
    const { gm, guild, castIn } = await table();
    guild.channel('quests', { kind: 'forum' });
    guild.channel('tavern/whispers', { kind: 'private thread' });
    await gm.does('/setnode rating:2');
    await gm.does('/setnode rating:-1 place:#quests');
    expect(await castIn('tavern/cellar')).toEqual({ name: 'cellar', rating: 2 });
    expect(await castIn('tavern/whispers')).toEqual({ name: 'whispers', rating: 2 });
    expect(await castIn('quests/rats')).toEqual({ name: 'rats', rating: -1 });
    expect(await castIn('road')).toEqual({ name: 'road', rating: 0 });
  });

  it('ends with a rating of the thread’s own, even 0, until it inherits again', async () => {
    const { gm, castIn, where } = await table();
    await gm.does('/setnode rating:2');
    await gm.does('/leyline add name:Serpent rating:1');
    await gm.at('tavern/cellar').does('/setnode rating:0');
    expect((await castIn('tavern/cellar')).rating).toBe(0);
    await gm.at('tavern/cellar').does('/place set inherit:True');
    await gm.does('/setnode rating:4');
    expect((await where()).rating).toBe(5);
  });
});

describe('V7: lines', () => {
  it.each([
    [3, 3, 6],
    [-3, -3, -6],
    [3, -3, 0],
  ])('of %i and %i cross at a node of %i', async (first, second, rating) => {
    const { gm, ann, guild, where } = await table();
    const road = guild.channel('road');
    await gm.does(`/leyline add name:One rating:${first} places:#tavern <#${road.id}>, Old Tower`);
    await gm.does(`/leyline add name:Two rating:${second}`);
    expect((await where()).rating).toBe(rating);
    expect((await ann('/place show')).text).toContain('#tavern is a node');
    expect((await ann('/place show place:old tower')).text).toMatch(/^Old Tower is rated/);
    await gm.does('/leyline remove name:one places:#tavern');
    expect((await where()).rating).toBe(second);
    expect((await ann('/leyline list')).text).toContain(`#road (ley line ${first > 0 ? '+' : ''}${first})`);
  });

  it('end as events only by /time or a party rest', async () => {
    const { gm, ann, where } = await table();
    await gm.does('/leyline add name:Eclipse rating:4 lasts:9h');
    await ann.does('/rest hours:24');
    await gm.does('/time minutes:60');
    expect((await ann('/place show')).text).toContain('Eclipse +4 for 8 hours');
    expect(await gm.does('/rest party:True')).toContain('Now over: Eclipse');
    expect((await where()).rating).toBe(0);
  });

  it('end for a party that plays in a thread', async () => {
    const { gm, castIn, where } = await table();
    await gm.does('/leyline add name:Eclipse rating:4 lasts:1 hour');
    expect((await castIn('tavern/attic')).rating).toBe(4);
    expect(await gm.at('tavern/attic').does('/time hours:1')).toContain('Now over: Eclipse');
    expect((await where()).rating).toBe(0);
  });

  it('refuse ratings out of range, and a channel that does not exist', async () => {
    const { gm } = await table();
    expect(await gm.refused('/leyline add name:X rating:6')).toContain('from -5 to 5');
    expect(await gm.refused('/setnode rating:11')).toContain('from -10 to 10');
    expect(await gm.refused('/setnode rating:1 place:#tavren')).toContain('Did you mean #tavern?');
  });
});

describe('moving', () => {
  it('follows a cast and is announced, but not a rest, a look or a button', async () => {
    const { ann, where } = await table();
    const road = ann.at('road');
    await road.does('/rest');
    await road.succeeds('/odds');
    await road.click(await ann('/channel level:1 dice:19'), 'Cast');
    expect((await where()).name).toBe('tavern');
    expect(await road.does('/cast level:0')).toContain('Mira has moved from #tavern to #road.');
  });

  it('is pinned by /travel until a bare /travel', async () => {
    const { ann, gm, castIn } = await table();
    await gm.does('/setnode rating:3 place:Witch’s Hill');
    await ann.does("/travel place:witch's  hill");
    expect(await castIn('road')).toEqual({ name: 'Witch’s Hill', rating: 3 });
    await ann.does('/travel');
    expect((await castIn('road')).name).toBe('road');
    expect(await ann.refused('/travel place:Atlantis')).toContain('no place named');
  });

  it('ignores a channel that is no place, and its threads', async () => {
    const { gm, castIn } = await table();
    await gm.does('/setnode rating:2');
    await gm.at('dice').does('/place set no-place:True');
    for (const channel of ['dice', 'dice/tests']) expect(await castIn(channel)).toEqual({ name: 'tavern', rating: 2 });
    expect(await gm.at('dice').refused('/setnode rating:1')).toContain('no place');
  });

  it('takes a bound thread, and a new channel of the same name, for the place', async () => {
    const { gm, castIn, where } = await table();
    await gm.does('/setnode rating:3 place:Old Mill');
    await castIn('tavern/scene');
    await gm.at('tavern/scene').does('/place set same-as:Old Mill');
    expect(await where()).toEqual({ name: 'Old Mill', rating: 3 });
    expect(await castIn('old-mill')).toEqual({ name: 'Old Mill', rating: 3 });
    await gm.refused('/place set same-as:#tavern');
  });

  it('brings a bound channel’s lines and events along', async () => {
    const { gm, where } = await table();
    await gm.does('/leyline add name:Serpent rating:3');
    await gm.does('/leyline add name:Eclipse rating:2 lasts:2 hours');
    await gm.does('/place set same-as:Tower');
    expect(await where()).toEqual({ name: 'Tower', rating: 5 });
    await gm.does('/time hours:2');
    expect((await where()).rating).toBe(3);
  });

  it('takes the party, and can be kept to the GM', async () => {
    const { ann, bob, gm, castIn } = await table();
    await bob.does('/caster create name:Bran');
    await gm.privately('/caster create name:Ogre npc:True');
    await ann.refused('/travel place:#tavern party:True');
    expect(await gm.does('/travel place:The Ford party:True')).toContain('\nBran and Mira.');
    await gm.does('/travel party:True caster:Bran');
    await gm.does('/settings set name:travel value:gm');
    expect(await ann.refused('/travel place:#tavern')).toContain('only a GM');
    expect((await castIn('road')).name).toBe('The Ford');
  });

  it('survives a deleted channel', async () => {
    const { ann, gm, guild, castIn } = await table();
    await gm.at('ruin').does('/leyline add name:Old rating:2');
    await castIn('ruin');
    guild.deleteChannel('ruin');
    expect((await ann.exported()).location).toEqual({ name: 'ruin', rating: 2 });
    for (const line of ['/caster show', '/caster list', '/leyline list', '/history', '/map'])
      expect((await ann.succeeds(line)).text).not.toContain('wrong');
    await ann.does('/rest');
    expect(await gm.refused('/place remove place:#ruin')).toContain('Mira must be moved');
    await castIn('tavern');
    expect((await gm('/place remove place:#ruin')).text).toContain('forgotten');
  });
});

describe('a party rest', () => {
  it('skips what each has rested since acting, and still finishes their night', async () => {
    const { ann, bob, gm } = await table();
    await bob.does('/caster create name:Bran stats:con 30');
    await ann.does('/caster set stats:con 60');
    await gm.does('/adjust caster:Mira stats:con damage 50, slots 0/0');
    await gm.does('/adjust caster:Bran stats:con damage 20');
    await ann.does('/rest hours:3');
    expect(await gm.does('/rest party:True')).toMatch(
      /Bran: Regains 16 Con.*Mira: Had already rested 3 hours\. Regains 10 Con/s,
    );
    expect(await ann.state()).toMatchObject({ conDamage: 34, slots: [4, 4] });
    await gm.does('/rest party:True');
    await ann.does('/rest hours:1');
    await ann.does('/cast level:0 dice:15');
    await gm.does('/rest party:True hours:2');
    expect((await ann.state()).conDamage).toBe(12);
  });

  it('does not take light activity for sleep', async () => {
    const { ann, gm } = await table();
    await gm.does('/adjust caster:Mira stats:slots 0/0');
    await ann.does('/rest hours:7 activity:light');
    await gm.does('/rest party:True');
    expect((await ann.state()).slots).toEqual([0, 0]);
  });

  it('follows a party that plays on here while pinned elsewhere', async () => {
    const { gm } = await table();
    await gm.does('/travel place:Barrow party:True');
    expect(await gm.does('/rest party:True')).toMatch(/^The party at Barrow.*Mira/s);
    expect(await gm.does('/time hours:1')).toMatch(/^At Barrow/);
    expect(await gm.at('road').does('/time hours:1')).toMatch(/^At #road/);
    expect(await gm.does('/travel place:Ford party:True')).toContain('Mira');
  });

  it('is refused whole while someone holds levels, and /time heals nobody', async () => {
    const { ann, gm } = await table();
    await gm.does('/adjust caster:Mira stats:con damage 2');
    await gm.does('/time days:2');
    await ann.does('/channel level:1 dice:19');
    expect(await gm.refused('/rest party:True')).toContain('Nobody rested: Mira holds 1 channel level');
    expect((await ann.state()).conDamage).toBe(2);
  });
});

describe('what is hidden', () => {
  /** All that a player can look up. */
  async function lookUp(who) {
    const lines = [
      '/place show',
      '/leyline list',
      '/history',
      '/odds level:1',
      '/caster show',
      '/caster list everyone:True',
      '/map',
    ];
    const replies = await Promise.all(lines.map((line) => who.succeeds(line)));
    const names = await answerTo(who.user.autocomplete('/travel place:'));
    return JSON.stringify([
      replies.map(({ text, files }) => [text, files[0]?.description]),
      names.choices.map(({ name }) => name),
    ]);
  }

  it('stays out of everything that a player can look up', async () => {
    const { ann, gm, guild, where } = await table();
    guild.channel('plotting', { onlyFor: 'staff' });
    await gm.privately('/setnode rating:7 hidden:True');
    await gm.privately('/setnode rating:-9 place:Lich Vault hidden:True');
    await gm.privately('/leyline add name:Wyrm rating:-4 places:#tavern, Ford hidden:True');
    await gm.at('plotting').does('/setnode rating:-8');
    await gm.at('plotting').privately('/caster create name:Villain npc:True');
    expect(await lookUp(ann)).not.toMatch(/node|rated|Lich|Wyrm|Ford|plotting|Villain/);
    expect(await lookUp(gm)).toMatch(/Wyrm.*Villain.*Lich/);
    expect((await gm.succeeds('/map share:True')).files[0].description).not.toMatch(/Lich|Wyrm|plotting/);
    expect(await where()).toEqual({ name: 'tavern', rating: null });
    expect(await ann.refused('/travel place:Lich Vault')).toContain('no place named');
    expect(await gm.does('/travel caster:Mira place:Lich Vault')).not.toContain('Lich');
    expect(JSON.stringify(await ann.exported())).not.toContain('Lich');
  });

  it('does not take a party’s rest out of history by ageing during it', async () => {
    const { ann, gm } = await table();
    await gm.succeeds('/leyline add name:Comet rating:1 lasts:2 days hidden:True');
    await gm.does('/rest party:True');
    expect((await ann('/history')).text).toContain('The party at #tavern');
  });

  it('leaves history when hidden later, but for a player’s own actions', async () => {
    const { ann, gm } = await table();
    await gm.does('/leyline add name:Serpent rating:3 places:#tavern, Vault');
    await gm.succeeds('/place set place:Vault hidden:True');
    expect((await ann.succeeds('/history')).text).not.toContain('Vault');
    await gm.succeeds('/place set hidden:True');
    expect((await ann('/history')).text).toContain('Mira is ready');
  });

  it('shows a channel to those whose role can see it', async () => {
    const { ann, gm, guild } = await table();
    guild.channel('lodge', { onlyFor: 'members' });
    await gm.refused('/setnode rating:5 place:#lodge');
    expect(await lookUp(ann)).not.toContain('lodge');
    expect(await lookUp(ann.withRoles('members'))).toContain('#lodge');
  });

  it('is revealed by working magic there, except in secret, and lines stay unnamed', async () => {
    const { ann, gm, where } = await table();
    await gm.succeeds('/setnode rating:2 hidden:True');
    await gm.succeeds('/leyline add name:Wyrm rating:1 hidden:True');
    expect(await gm.privately('/setnode rating:3')).toContain('Hidden');
    await ann.does('/cast level:0 secret:True');
    expect((await where()).rating).toBeNull();
    expect(await ann.does('/channel level:1 dice:19')).toContain('node +4');
    expect((await where()).rating).toBe(4);
    expect((await ann('/place show')).text).toContain('its own +3 and something unseen +1');
  });
});

it('tells a pinned caster whose magic counts, where this channel’s differs', async () => {
  const { ann, gm } = await withWizard(bot);
  await gm.at('mill').does('/setnode rating:3');
  await ann.does('/travel place:#tavern');
  const note = 'Mira is pinned at #tavern, so the magic there counts, and not this channel’s. A bare /travel unpins.';
  for (const line of ['/cast level:0 dice:15', '/odds level:0'])
    expect((await ann.at('mill')(line)).text).toContain(note);
  expect(await ann.at('road').does('/cast level:0 dice:15')).not.toContain('pinned');
});

it('takes “here” for the node in /source quirks', async () => {
  const { ann, gm } = await withWizard(bot);
  await gm.does('/setnode rating:3');
  expect(await gm.does('/source quirks name:here quirks:smells of rain')).toBe('#tavern has quirks\nsmells of rain');
  expect((await ann('/source list')).text).toContain('smells of rain');
});

it('numbers a line alike on the GM’s map and the players’', async () => {
  const { ann, gm, guild } = await withWizard(bot);
  guild.channel('plot', { onlyFor: 'staff' });
  await gm.does('/leyline add name:Serpent rating:1');
  await gm.privately('/leyline add name:Adder rating:1 hidden:True');
  await gm.at('plot').does('/leyline add name:Boa rating:1');
  const order = async (who) =>
    [...(await who('/map')).files[0].description.matchAll(/Ley line (\w+)/g)].map(([, name]) => name);
  expect(await order(ann)).toEqual(['Serpent']);
  expect(await order(gm.at('plot'))).toEqual(['Serpent', 'Boa', 'Adder']);
});

it('leaves off the map the lines that do not fit, and says so', async () => {
  const { gm } = await bot.server();
  const places = Array.from({ length: 50 }, (_, at) => `Spot ${at}`);
  for (const place of places) await gm.succeeds(`/setnode rating:1 place:${place}`);
  for (let line = 0; line < 7; line++) await gm.succeeds(`/leyline add name:Line ${line} rating:1 places:${places}`);
  expect((await gm.succeeds('/map')).text).toMatch(/6 ley lines\n1 more ley line does not fit/);
});
