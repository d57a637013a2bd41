// Times the look for due reminders, which the bot makes every second. docs/performance.md has the method.

import { insert } from '../src/store/copying.js';
import { PATIENT } from '../src/store/database.js';
import { dueAfter, dueReminders } from '../src/store/outbox.js';
import { Store } from '../src/store/store.js';
import { SYSTEMS } from '../src/systems/index.js';
import { DAY } from '../src/text/durations.js';
import { scratchDatabase } from '../test/support/database.js';
import { median } from './load.js';

const IDLE = [100, 10_000];
const DUE = 5;
const SERVERS = 250;
const LOOKS = 2000;
const now = Date.now();

/** The idle encounters fall due over the next day. */
async function fill({ database: { client } }: Store, idle: number): Promise<void> {
  const guilds = Array.from({ length: SERVERS }, (_, at) => ({ id: String(at) }));
  const rows = Array.from({ length: idle + DUE }, (_, at) => {
    const due = dueAfter(now, at < idle ? 1 + (DAY * at) / idle : -1);
    return { guildId: String(at % SERVERS), id: `e${at}`, revision: 1, campaignId: 'main', stage: 'up', ...due };
  });
  await client.guild.createMany({ data: guilds });
  await client.$transaction((tx) => insert(tx, 'reminder', rows), PATIENT);
}

const subjects: { store: Store; remove(): Promise<void>; times: number[] }[] = [];
try {
  for (const idle of IDLE) {
    const { url, remove } = await scratchDatabase();
    const store = await Store.open(url, SYSTEMS);
    subjects.push({ store, remove, times: [] });
    await fill(store, idle);
  }
  // They take turns, so that a slow spell of the machine falls on both.
  for (let look = 0; look < LOOKS; look++) {
    for (const { store, times } of subjects) {
      const began = performance.now();
      const found = await dueReminders(store, now, DUE);
      times.push(performance.now() - began);
      if (found.length !== DUE) throw new Error(`Found ${found.length} reminders, not ${DUE}`);
    }
  }
  const [few, many] = subjects.map(({ times }) => median(times)) as [number, number];
  const cells = [few, many, many / few].map((value) => value.toPrecision(3));
  console.log('\n| | 100 idle encounters | 10,000 | 10,000 ÷ 100 |\n| --- | --: | --: | --: |');
  console.log(`| Finding the due reminders, median (ms) | ${cells.join(' | ')} |`);
} finally {
  for (const { store, remove } of subjects) {
    await store.close();
    await remove();
  }
}
