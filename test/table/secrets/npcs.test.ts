import { describe, expect, it } from 'vitest';
import { useBot } from '../../support/game.js';

const bot = useBot();

/** Mira is at #camp, and so is Vexna, whom the GM made in a channel of their own. */
async function ambush(sheet = 'level:5 stats:con 13, slots 4/4/3/2') {
  const server = await bot.server();
  server.guild.channel('plot', { onlyFor: 'staff' });
  const [ann, bob, gm] = [server.ann, server.bob, server.gm].map((who) => who.at('camp'));
  await ann.does('/caster create name:Mira level:5');
  await gm.at('plot').privately(`/caster create name:Vexna npc:True ${sheet}`);
  await gm.at('plot').privately('/travel place:#camp');
  return { ...server, ann, bob, gm };
}

async function lookUp(who) {
  const replies = [];
  for (const line of ['/place show', '/caster list everyone:True', '/source list', '/history', '/map'])
    replies.push(await who.succeeds(line));
  const suggested = [await who.suggest('/cast target:'), await who.suggest('/source give name:')];
  return JSON.stringify([replies.map(({ text, files }) => [text, files[0]?.description]), suggested]);
}

describe('an NPC whom no player has seen', () => {
  it('is left out of a party’s rest and of passing time, which tell the GM of her in private', async () => {
    const { gm, ann } = await ambush();
    await gm.does('/channel spell:Sleep dice:19 secret:True');
    const round = await gm('/time rounds:3 dice:19 19 19');
    expect(round.text).not.toMatch(/Vexna|Sleep|secret|Rolled/);
    expect(round.whisper.text).toMatch(/^Vexna: .*Sleep/);
    await gm.does('/cast dice:19 19 secret:True');
    const rest = await gm('/rest party:True');
    expect(rest.text).toBe('The party at #camp sleeps for 8 hours\nMira: no change.');
    expect(rest.whisper.text.split('\n')).toEqual(
      expect.arrayContaining(['Vexna: Slots restored. Slots: 4/4 at level 1', 'Vexna’s Sleep lands']),
    );
    expect(await lookUp(ann)).not.toMatch(/Vexna|Sleep/);
    expect((await gm('/history')).text).toContain('Vexna: Slots restored.');
  });

  it('is not named by her stub, its button or its undoing', async () => {
    const { gm, ann } = await ambush();
    const stub = await gm('/cast level:1 secret:True');
    expect(stub.text).toBe('A GM rolls in secret');
    expect((await ann.clickRefused(stub, 'View')).text).not.toContain('Vexna');
    expect((await gm.click(stub, 'View')).text).toContain('Vexna');
    expect(await gm.does('/undo')).toMatch(/^A GM undoes #\d+$/);
  });

  it.each([
    '/caster set stats:con 16',
    '/adjust stats:con damage 2',
    '/rest',
    '/spell add name:Doom level:1',
    '/caster retire',
    '/travel',
    '/undo caster:Vexna',
  ])('is changed in private by %s, wherever it is typed', async (line) => {
    const { gm, ann } = await ambush();
    await gm.privately(line);
    expect(await lookUp(ann)).not.toContain('Vexna');
  });

  it.each(['/caster show caster:N', '/history caster:N', '/cast level:0 caster:N', '/spell list caster:N'])(
    'is to %s as a name that nobody has',
    async (line) => {
      const { ann } = await ambush();
      const other = await ann.refused(line.replace(':N', ':Vorna'));
      expect(await ann.refused(line.replace(':N', ':Vexna'))).toBe(other.replace('Vorna', 'Vexna'));
    },
  );

  it('gives up her name to a player’s new caster, and the GM can read that', async () => {
    const { bob, gm } = await ambush();
    expect(await bob.does('/caster create name:Vexna')).toMatch(/^Vexna is ready/);
    expect((await gm.exported('Vexna 2')).npc).toBe(true);
    expect((await gm('/history')).text).toContain('is now Vexna 2');
    expect((await bob.succeeds('/history')).text).not.toContain('Vexna 2');
  });

  it('stays unseen, and reveals no place, when she acts where no player is', async () => {
    const { gm, ann } = await ambush();
    await gm.at('plot').does('/cast level:1 dice:15 15');
    await gm.privately('/setnode rating:3 place:Vault hidden:True');
    await gm.privately('/travel place:Vault');
    await gm.at('plot').does('/cast level:1 dice:15 15');
    expect(await lookUp(ann)).not.toMatch(/Vexna|Vault/);
  });
});

describe('an NPC who acts in the open', () => {
  it('has her roll posted, and her gauges sent to the GM alone', async () => {
    const { gm } = await ambush();
    const cast = await gm('/cast spell:Fireball dice:15 2');
    expect(cast.text).toMatch(/^Vexna casts Fireball.*d20 \(15\)/s);
    expect(cast.text).not.toMatch(/▰|Slots|\/13/);
    expect(cast.whisper.text).toBe('Con ▰▰▰▰▰▰▰▰▱▱ 11/13\nSlots: 1/2 at level 3');
  });

  it('is known by name from then on, with no sheet, until she leaves', async () => {
    const { gm, ann } = await ambush();
    await gm.does('/cast level:1 dice:15 15');
    expect((await ann('/place show')).text).toContain('Here: Mira and Vexna.');
    expect((await ann('/caster list everyone:True')).text).toContain('Vexna: NPC, at #camp');
    expect(await gm.does('/cast level:1 secret:True')).toBe('Vexna acts in secret');
    expect(await gm.does('/rest party:True')).toContain('Vexna: the GM’s to tell.');
    expect(await ann.refused('/caster show caster:Vexna')).toContain('a GM’s caster');
    await gm.privately('/travel place:#tavern');
    expect((await ann.succeeds('/caster list everyone:True')).text).not.toContain('Vexna');
    expect((await ann('/history')).text).toContain('Vexna casts');
  });

  it('is seen by a party that plays in one private channel while pinned elsewhere', async () => {
    const { gm, ann, guild } = await ambush();
    guild.channel('party', { dark: true });
    await gm.does('/setnode rating:1 place:Ford');
    await ann.at('party').does('/travel place:Ford');
    await gm.privately('/travel place:Ford');
    await gm.at('party').does('/cast level:0 dice:15');
    expect((await ann('/place show place:Ford')).text).toContain('Vexna');
  });

  it('can be shown and hidden by the GM', async () => {
    const { gm, ann } = await ambush();
    await gm.privately('/caster set hidden:False');
    expect(await ann.suggest('/cast target:Vex')).toEqual(['Vexna']);
    await gm.privately('/caster set hidden:True');
    expect(await ann.suggest('/cast target:Vex')).toEqual([]);
  });
});

describe('an NPC’s stone', () => {
  async function withStone() {
    const server = await ambush('system:gurps level:3');
    await server.gm.privately('/source add name:Ruby kind:stone energy:9 quirks:hums');
    return server;
  }

  it('is unknown, also once she is seen, until she taps it openly; its energy stays so', async () => {
    const { gm, ann } = await withStone();
    await gm.does('/tap-node source:Ruby secret:True dice:3 3 3');
    await gm.does('/cast spell:Light with:cost 2 secret:True dice:3 3 3');
    expect(await lookUp(ann)).not.toMatch(/Ruby|Vexna|hums/);
    const cast = await gm('/cast spell:Light dice:3 3 3');
    expect([cast.text, ...cast.labels, await lookUp(ann)].join()).not.toContain('Ruby');
    expect((await gm('/caster show')).text).toContain('Ruby 7/9');
    await gm.does('/tap-node source:Ruby dice:3 3 3');
    expect((await ann('/source list')).text).toContain('Ruby: powerstone, energy unknown, carried by Vexna');
  });

  it('is found by a Seek, and she with it', async () => {
    const { bob } = await withStone();
    await bob.does('/caster create name:Gur system:gurps level:3');
    await bob.does('/spell add name:Detect Magic');
    expect(await bob.does('/cast spell:Seek Powerstone dice:3 3 3')).toContain(
      'Ruby: powerstone, 9 energy, carried by Vexna',
    );
    expect((await bob('/place show')).text).toContain('Vexna');
  });

  it('stays hidden where she leaves it when she is deleted', async () => {
    const { gm, ann } = await withStone();
    await gm.click(await gm('/caster delete'), 'Delete');
    expect(await lookUp(ann)).not.toMatch(/Ruby|Vexna/);
  });

  it('gives up its name to a player’s, as a hidden source does', async () => {
    const { gm, ann } = await withStone();
    await gm.privately('/source add name:Opal kind:stone energy:5 hidden:True');
    for (const name of ['Ruby', 'Opal']) {
      expect(await ann.does(`/source add name:${name} kind:stone energy:3`)).toMatch(new RegExp(`^${name} is added`));
    }
    expect((await gm('/source list')).text).toMatch(/Opal 2: powerstone, 5\/5.*Ruby 2: powerstone, 9\/9/s);
  });
});

it('does not name an unseen NPC to one whom her secret Break shuts out', async () => {
  const { gm, bob } = await ambush('system:gurps level:4');
  await bob.does('/caster create name:Gur system:gurps level:3');
  await bob.does('/source add name:Opal kind:stone energy:5');
  for (const name of ['Detect Magic', 'Seek Powerstone']) await gm.privately(`/spell add name:${name}`);
  await gm.does('/cast spell:Break Powerstone Tap target:Gur secret:True dice:2 2 2 6 5 5');
  expect((await bob('/caster show')).text).toContain('Shut out of Opal by someone.');
  expect(await bob.refused('/tap-node source:Opal')).toMatch(/^Someone has shut Gur out/);
  expect(await bob.does('/check kind:contest dice:3 3 3 6 5 5')).not.toContain('Vexna');
});

describe('an NPC’s open cast', () => {
  it('counts her lost Con without naming it, which a secret one does', async () => {
    const { gm } = await ambush('level:5 stats:con 14, fort +3');
    await gm.privately('/adjust stats:con damage 4');
    expect(await gm.does('/cast level:1 dice:10 10')).toContain('Fortitude: d20 (10) + 1 = 11 against 10.');
    const secret = await gm.click(await gm('/cast level:1 dice:10 10 secret:True'), 'View');
    expect(secret.text).toContain('Fortitude: d20 (10) + 3 - 2 lost Con = 11 against 10.');
  });

  it.each([
    ['level:5', 'level:1'],
    ['system:gurps', 'with:skill 14, cost 4'],
    ['system:power-points', 'level:1'],
  ])('tells only the GM what goes into her book (%s)', async (sheet, options) => {
    const { gm, ann } = await ambush(sheet);
    const cast = await gm(`/cast spell:Doombolt ${options}`);
    expect(cast.text).toContain('Doombolt');
    expect(cast.whisper.text).toContain('Doombolt is remembered');
    expect(cast.text + (await lookUp(ann))).not.toContain('remembered');
  });

  it('is undone in private if no player saw it', async () => {
    const { gm, ann } = await ambush();
    await gm.privately('/travel');
    await gm.at('mill').does('/cast spell:Invisibility');
    expect(await gm.privately('/undo caster:Vexna')).toContain('Vexna');
    expect(await lookUp(ann)).not.toContain('Vexna');
  });

  it('is undone in the open if a player saw it', async () => {
    const { gm } = await ambush();
    await gm.does('/cast spell:Invisibility');
    expect(await gm.does('/undo')).toMatch(/^A GM undoes #\d+ \(Vexna/);
  });
});

it('keeps wounds that the table does not know of out of a target’s save, and out of the odds', async () => {
  const { ann, bob, gm } = await ambush('level:5 stats:con 14, fort +3');
  await bob.does('/caster create name:Tam system:freeform stats:school morphing, spellcraft +4');
  await gm.privately('/caster set caster:Vexna hidden:False');
  await gm.privately('/adjust caster:Vexna stats:con damage 4');
  const toad = await bob.does('/cast spell:Toad target:Vexna dice:10 10');
  expect([toad.includes('Vexna is beaten.'), toad.includes('for Vexna')]).toEqual([true, false]);
  const { whisper } = await gm('/cast caster:Tam spell:Toad target:Vexna dice:10 10');
  expect(whisper.text).toContain('for Vexna: d20 (10) + 1 = 11 against');

  const odds = await bob.privately('/odds spell:Toad target:Mira');
  await ann.does('/cast level:3 dice:19 2 secret:True');
  expect((await ann.state()).conDamage).toBe(2);
  expect(await bob.privately('/odds spell:Toad target:Mira')).toBe(odds);
  expect(await bob.does('/cast spell:Toad target:Mira dice:10 10')).toContain('\nMira is beaten.');
});

describe('an NPC’s part in a ritual', () => {
  async function circle() {
    const server = await ambush('system:channeled level:9');
    await server.bob.does('/caster create name:Bran system:channeled level:9');
    return server;
  }

  it('keeps a space that she made in secret from players, until she uses it openly', async () => {
    const { bob, gm } = await circle();
    await gm.does('/check kind:ritual space spell:Scrying secret:True dice:20');
    expect(await gm.privately('/place show')).toContain('Ritual spaces: Scrying (secret).');
    expect(await bob.privately('/place show')).not.toContain('Scrying');
    expect(await bob.refused('/channel spell:Scrying')).toContain('needs a space designed for it');
    await gm.does('/channel spell:Scrying dice:20');
    expect(await bob.privately('/place show')).toContain('Ritual spaces: Scrying.');
  });

  it('keeps her secret space when a player makes their own', async () => {
    const { bob, gm } = await circle();
    await gm.does('/check kind:ritual space spell:Scrying secret:True dice:20');
    await bob.does('/check kind:ritual space spell:Scrying dice:20');
    expect(await gm.privately('/place show')).toContain('Ritual spaces: Scrying (secret) and Scrying.');
  });

  it('calls her someone once she is hidden again', async () => {
    const { bob, gm } = await circle();
    await bob.does('/channel level:3 with:short ritual dice:20');
    expect(await gm.does('/junction help')).toContain('helped by Vexna');
    await gm.privately('/caster set hidden:True');
    expect(await bob.privately('/junction show')).toContain('helped by someone');
    const roll = await bob.does('/channel dice:15 15');
    expect([roll.includes('Someone aids'), roll.includes('Vexna')]).toEqual([true, false]);
  });
});

it('tells the GM which of an NPC’s secret spells has run out', async () => {
  const { gm } = await ambush('system:power-points');
  await gm.does('/cast spell:Veil level:1 with:lasts 1 minute secret:True');
  expect((await gm('/time minutes:1')).whisper.text).toContain('Vexna: Veil ends.');
});
