import { expect, it } from 'vitest';
import { useBot } from '../support/game.js';

const bot = useBot();

it.each(['read', 'write'])('lets the event loop turn during one server’s long queue of %ss', async (kind) => {
  const { guild } = await bot.server();
  let hasTurned = false;
  const job = async (ledger) => {
    // Fifty of these are ten slices long, however quick the machine is.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    ledger.setPresence({ leftAt: null, playedAt: null });
    return hasTurned;
  };
  const queue = Array.from({ length: 50 }, () => bot.store[kind](guild.id, job));
  setImmediate(() => {
    hasTurned = true;
  });
  expect((await Promise.all(queue)).at(-1)).toBe(true);
});
