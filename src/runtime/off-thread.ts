import { Worker } from 'node:worker_threads';
import { Refusal } from '../text/refusal.js';
import { Gate } from './gate.js';
import { PACKAGE_ROOT } from './package-root.js';

// Work that a library does in one piece cannot breathe, so it gets a thread of its own.

export interface Task {
  /** The URL of a built module, the name of a function that it exports, and what that is given. */
  module: string;
  name: string;
  args: unknown[];
}

export type Outcome = { result: unknown } | { refusal: string };

/** Each takes memory, so others wait for one of these to end. */
const threads = new Gate(2);
/** Only one of them may be held for long, or two slow files would keep every other server's waiting. */
const slowLane = new Gate(1);
const HEAP = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 };

const QUICK_SECONDS = 5;
const MOST_SECONDS = 30;

const built = (path: string): URL => new URL(`dist/src/${path}`, PACKAGE_ROOT);

/** Nothing, if it turns out slow while another has the slow lane. */
function inThread(task: Task, hasSlowLane: boolean): Promise<Outcome | undefined> {
  const worker = new Worker(built('runtime/thread.js'), { workerData: task, resourceLimits: HEAP, execArgv: [] });
  const timers: NodeJS.Timeout[] = [];
  const ended: Promise<Outcome | undefined> = new Promise<Outcome | undefined>((resolve, reject) => {
    const giveUp = (): void => resolve({ refusal: `It takes more than ${MOST_SECONDS} seconds to read.` });
    const changeLane = (): void => {
      if (slowLane.isFree) void slowLane.through(() => Promise.allSettled([ended]));
      else resolve(undefined);
    };
    timers.push(setTimeout(giveUp, MOST_SECONDS * 1000));
    if (!hasSlowLane) timers.push(setTimeout(changeLane, QUICK_SECONDS * 1000));
    worker.once('message', resolve).once('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ refusal: 'It takes more memory than Leyline allows.' });
      else reject(error);
    });
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    return worker.terminate();
  });
  return ended;
}

/** A task that is put off its thread waits for the slow lane, and starts again. */
export async function outcomeOf(task: Task): Promise<Outcome> {
  const attempt = (hasSlowLane: boolean) => threads.through(() => inThread(task, hasSlowLane));
  return (await attempt(false)) ?? ((await slowLane.through(() => attempt(true))) as Outcome);
}

/** Calls a function of the module at `path` under `src`. What it takes and gives must be plain data. */
export async function offThread<Work extends (...args: never[]) => unknown>(
  path: string,
  name: string,
  ...args: Parameters<Work>
): Promise<Awaited<ReturnType<Work>>> {
  const told = await outcomeOf({ module: built(path).href, name, args });
  if ('refusal' in told) throw new Refusal(told.refusal);
  return told.result as Awaited<ReturnType<Work>>;
}
