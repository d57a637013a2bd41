import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

// All servers share one thread. A long loop calls `breathe` at each turn, so that the others are answered meanwhile.

/** An answer takes several turns of the event loop, and waits this long at each. */
const SLICE_MS = 5;

/** After a longer stretch, the others get half as long, which is enough for all their turns. */
const LONG_MS = 25;

/** When the work in hand took its first breath, in this turn of the event loop. */
let sliceBegan: number | undefined;

function beginSlice(): void {
  sliceBegan = performance.now();
  setImmediate(() => {
    sliceBegan = undefined;
  });
}

/** Lets other work in, if this turn has had its slice. It is cheap otherwise. */
export async function breathe(): Promise<void> {
  const usedMs = sliceBegan === undefined ? 0 : performance.now() - sliceBegan;
  if (usedMs > SLICE_MS) {
    // Whoever runs next has a slice of their own, or a short job would wait at each of its breaths for a long one's.
    sliceBegan = undefined;
    await (usedMs > LONG_MS ? sleep(usedMs / 2) : nextTurn());
  }
  if (sliceBegan === undefined) beginSlice();
}

/** `map`, breathing between items. */
export async function mapInSlices<T, R>(
  items: Iterable<T>,
  work: (item: T, at: number) => R | Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    await breathe();
    results.push(await work(item, results.length));
  }
  return results;
}

/** Runs pure work that yields where it can pause. */
export async function inSteps<T>(work: Generator<unknown, T>): Promise<T> {
  for (;;) {
    await breathe();
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function* inSlices<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
