import { gzipSync } from 'node:zlib';
import { insert } from '../../src/store/copying.js';
import { PATIENT } from '../../src/store/database.js';
import { eventually } from '../../test/loopback/waiting.js';
import { withClient } from '../../test/support/database.js';
import type { Server } from './server.js';

// Large games, made by copying the records of a small one that the bot has played.

type Thing = Record<string, unknown>;
type File = Record<'casters' | 'spells' | 'places' | 'lines' | 'sources' | 'effects', Thing[]>;

export const many = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: Math.ceil(count) }, (_, at) => make(at));

let small: File;

export async function playSmallGame(server: Server): Promise<void> {
  await server.say('/caster create name:Wizard level:5', /ready/, server.player);
  await server.say('/spell add name:Ember level:1 stats:damage 1d6 fire, save reflex half', /added/, server.player);
  await server.say('/effect add name:Ward lasts:1 hour stats:saves +1', /is on/, server.player);
  await server.say('/caster create name:Mage system:gurps level:2', /ready/, server.player);
  await server.say('/source add name:Opal kind:stone energy:5 left:1', /added/, server.player);
  await server.say('/leyline add name:Line rating:1 places:A, B', /added/);
  small = JSON.parse(String((await server.say('/campaign export', /Main/)).files[0]?.data));
}

/** How many of each. The casters are all one player's, and stand in the tavern. */
export interface Shape {
  wizards?: number;
  spellsEach?: number;
  effectsEach?: number;
  /** GURPS casters, each with a stone. */
  mages?: number;
  places?: number;
  /** Of 40 stops each. */
  lines?: number;
  /** Lying at the places. */
  stones?: number;
}

export function attachCampaign(server: Server, shape: Shape): void {
  const { wizards = 0, spellsEach = 0, effectsEach = 0, mages = 0, places = 0, lines = 0, stones = 0 } = shape;
  const copies = (kind: keyof File, name: string, count: number, own = (_at: number): Thing => ({}), label = name) => {
    const original = small[kind].find((thing) => thing.name === name);
    return many(count, (at) => ({ ...original, id: `${label}${at}`, name: `${label} ${at}`, ...own(at) }));
  };
  const stop = (at: number): string => `Place${at % Math.ceil(places)}`;
  const file = {
    ...small,
    casters: [...copies('casters', 'Wizard', wizards), ...copies('casters', 'Mage', mages)],
    spells: copies('spells', 'Ember', wizards * spellsEach, (at) => ({
      casterId: `Wizard${Math.floor(at / spellsEach)}`,
    })),
    effects: copies('effects', 'Ward', wizards * effectsEach, (at) => ({
      bearerId: `Wizard${at % wizards}`,
      casterId: null,
    })),
    places: [
      ...small.places.filter(({ channelId }) => channelId),
      ...copies('places', 'A', places, undefined, 'Place'),
    ],
    lines: copies('lines', 'Line', lines, (at) => ({
      placeIds: many(Math.min(40, places), (nth) => stop(7 * at + nth)),
    })),
    sources: [
      ...copies('sources', 'Opal', mages, (at) => ({ holderId: `Mage${at}` })),
      ...copies('sources', 'Opal', stones, (at) => ({ holderId: null, placeId: stop(at) }), 'Stone'),
    ],
  };
  server.attach('game.json.gz', gzipSync(JSON.stringify(file)));
}

export const restore = (server: Server): Promise<unknown> =>
  server.say('/campaign restore file:game.json.gz', /is restored/);

export async function fill(server: Server, shape: Shape): Promise<void> {
  attachCampaign(server, shape);
  await restore(server);
}

/** Copies the server's last entry until it has so many more. The bot must be restarted before it acts there again. */
export const repeatLastEntry = ({ url, id: guildId }: Server, times: number): Promise<void> =>
  withClient(url, async (client) => {
    await eventually(async () => !(await client.journal.count({ where: { guildId } })), 20);
    const last = await client.entry.findFirstOrThrow({ where: { guildId }, orderBy: { number: 'desc' } });
    const rows = many(times, (at) => ({ ...last, number: last.number + at + 1, interactionId: `${guildId}.${at}` }));
    await client.$transaction((tx) => insert(tx, 'entry', rows), PATIENT);
  });
