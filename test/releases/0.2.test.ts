import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { serverAt, useBot } from '../support/game.js';
import { release, withoutIds } from './release.js';

const { fixture, json, openDatabase } = release('0.2');

/** As the game was left, worked by hand from the commands in its history. */
const STATES = {
  Mira: { conDamage: 1 },
  Bran: { conDamage: 0 },
  Dorn: { hpDamage: 0 },
  Sela: { pools: { points: 3 * 5 + 3 - 2 } },
  Ione: { channelLevels: 1 },
  Gur: { fatigue: 10 },
  Pow: { power: 4 },
  Tam: { status: 'ok' },
};

const bot = useBot();

describe('release 0.2', () => {
  beforeAll(() => openDatabase(bot));

  async function expectWhole({ gm, ann }) {
    for (const [name, state] of Object.entries(STATES)) {
      const file = await gm.exported(name);
      expect(file.state, name).toMatchObject(state);
      expect(withoutIds(file)).toMatchObject(withoutIds(json(`${name.toLowerCase()}.json`)));
    }
    // An ogre has 29 hit points, and took 4 + 5.
    expect((await gm('/encounter show')).text).toMatch(
      /Round 1: Mira is up.*Ogre.*20\/29.*Dorn.*Bull's Strength \(5 minutes\)/s,
    );
    expect((await ann('/settings show')).text).toContain('11 + 2 * level');
    expect((await ann('/spell list campaign:True')).text).toContain('(120, page 1');
    expect((await ann('/leyline list')).text).toContain('Serpent');
    expect(await ann.refused('/place show place:Vault')).toContain('no place named');
  }

  it('has a database that opens whole, whose buttons, reminders and history still work', async () => {
    const server = serverAt(bot.discord, 'release');
    const { ann, gm } = server;
    await expectWhole(server);
    expect(await bot.store.database.client.reminder.count()).toBe(1);
    expect((await ann('/history')).text).toContain('Mira casts Ember at Ogre');
    const buttons = json('buttons.json');
    expect((await ann.click({ buttons, labels: buttons.map(({ label }) => label) }, 'Done')).text).toContain(
      'Ogre is up',
    );
    for (const undone of ['Ogre is up', 'Mira casts Ember', '120 spells'])
      expect(await gm.does('/undo')).toContain(undone);
    expect((await ann.state()).conDamage).toBe(0);
    expect(await bot.store.database.client.spell.count()).toBe(1);
  });

  it('has, in that database, a cast that was paid for just before a crash', async () => {
    const { ann, gm } = serverAt(bot.discord, 'crashed');
    expect((await ann('/history')).text).toContain('Mira casts a level 1 spell');
    expect((await ann.state()).slots[1]).toBe(99 - 1);
    await gm.does('/undo');
    expect((await ann.state()).slots[1]).toBe(99);
  });

  it('has a campaign export that restores whole', async () => {
    const server = await bot.server({ plain: true });
    await server.gm.privately('/campaign restore file:c.json', { 'c.json': readFileSync(fixture('campaign.json')) });
    await expectWhole(server);
  });

  it.each(Object.keys(STATES))('has an export of %s that imports whole', async (name) => {
    const { gm } = await bot.server();
    await gm.does('/system add example:spell-points');
    const path = `${name.toLowerCase()}.json`;
    await gm.does('/caster import file:c.json', { 'c.json': readFileSync(fixture(path)) });
    const { location, effects, ...file } = json(path);
    const imported = await gm.exported(name);
    expect(withoutIds(imported)).toMatchObject(withoutIds(file));
    // One that another caster made comes as nobody's.
    expect(imported.effects).toMatchObject(
      effects.map(({ name, secondsLeft, bonuses }) => ({ name, secondsLeft, bonuses })),
    );
  });
});
