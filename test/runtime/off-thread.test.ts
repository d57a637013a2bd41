import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { outcomeOf } from '../../src/runtime/off-thread.js';

const [STARTS, RELEASED] = [0, 1];
const HELD = `data:text/javascript,export function work(cells, result) {
  Atomics.add(cells, ${STARTS}, 1);
  Atomics.wait(cells, ${RELEASED}, 0);
  return result;
}`;

/** A task that works until it is released. */
function held(result) {
  const cells = new Int32Array(new SharedArrayBuffer(8));
  return {
    outcome: outcomeOf({ module: HELD, name: 'work', args: [cells, result] }),
    starts: () => Atomics.load(cells, STARTS),
    async started() {
      while (!this.starts()) await sleep(5);
    },
    release() {
      Atomics.store(cells, RELEASED, 1);
      Atomics.notify(cells, RELEASED);
      return this.outcome;
    },
  };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

it('keeps a thread for quick work however many slow files there are, and finishes those too', async () => {
  const [first, second] = [held('first'), held('second')];
  await Promise.all([first.started(), second.started()]);
  const quick = held('quick');
  vi.advanceTimersByTime(5000);
  expect(await quick.release()).toEqual({ result: 'quick' });
  expect(await first.release()).toEqual({ result: 'first' });
  expect(await second.release()).toEqual({ result: 'second' });
  expect([first.starts(), second.starts(), quick.starts()]).toEqual([1, 2, 1]);
});

it('refuses work after 30 seconds', async () => {
  const endless = held();
  await endless.started();
  vi.advanceTimersByTime(30_000);
  expect(await endless.outcome).toEqual({ refusal: 'It takes more than 30 seconds to read.' });
});
