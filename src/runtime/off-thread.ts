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
const HEAP = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 8 };

const MOST_SECONDS = 30;

const built = (path: string): URL => new URL(`dist/src/${path}`, PACKAGE_ROOT);

function inThread(task: Task): Promise<Outcome> {
  const worker = new Worker(built('runtime/thread.js'), { workerData: task, resourceLimits: HEAP, execArgv: [] });
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Outcome>((resolve, reject) => {
    timer = setTimeout(resolve, MOST_SECONDS * 1000, {
      refusal: `It takes more than ${MOST_SECONDS} seconds to read.`,
    });
    worker.once('message', resolve).once('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ refusal: 'It takes more memory than Leyline allows.' });
      else reject(error);
    });
  }).finally(() => {
    clearTimeout(timer);
    return worker.terminate();
  });
}

/** Calls a function of the module at `path` under `src`. What it takes and gives must be plain data. */
export async function offThread<Work extends (...args: never[]) => unknown>(
  path: string,
  name: string,
  ...args: Parameters<Work>
): Promise<Awaited<ReturnType<Work>>> {
  const told = await threads.through(() => inThread({ module: built(path).href, name, args }));
  if ('refusal' in told) throw new Refusal(told.refusal);
  return told.result as Awaited<ReturnType<Work>>;
}
