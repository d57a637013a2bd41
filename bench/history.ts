// Measures what an action adds to the database for ever. docs/performance.md has the method.
import { POSTGRES, withClient } from '../test/support/database.js';
import { fill, playSmallGame } from './heavy/campaigns.js';
import { Server } from './heavy/server.js';
import { inTurn, shown } from './load.js';
import { CAST, CREATE } from './seed.js';
import { SERVERS, withBot } from './subject.js';

const CASTS = 5000;
const RESTS = 50;
const PARTY = 200;

const bytesOf = (url: string): Promise<number> =>
  withClient(url, async (client) => {
    if (POSTGRES) await client.$executeRaw`VACUUM FULL`;
    const [size] = await (POSTGRES
      ? client.$queryRaw<{ bytes: bigint }[]>`SELECT pg_database_size(current_database()) AS bytes`
      : client.$queryRaw<{ bytes: bigint }[]>`SELECT (page_count - freelist_count) * page_size AS bytes
          FROM pragma_page_count, pragma_freelist_count, pragma_page_size`);
    return Number(size?.bytes);
  });

await withBot(async (subject, url) => {
  // A bot that stops files its last entries.
  const settledBytes = (): Promise<number> => subject.restart().then(() => bytesOf(url));
  const row = async (name: string, times: number, play: () => Promise<unknown>): Promise<void> => {
    const before = await settledBytes();
    await play();
    console.log(`| ${name} | ${shown(((await settledBytes()) - before) / times / 1000)} |`);
  };
  await inTurn(subject, subject.players, CREATE, SERVERS);
  await playSmallGame(new Server(subject, url));
  const server = new Server(subject, url);
  await fill(server, { wizards: PARTY });
  console.log('\n| | KB |\n| --- | --: |');
  await row('A cast', CASTS, () => inTurn(subject, subject.players, CAST, CASTS));
  await row(`A rest of ${PARTY} wizards`, RESTS, async () => {
    for (let rest = 0; rest < RESTS; rest++) await server.say('/rest party:True', /sleeps/);
  });
});
