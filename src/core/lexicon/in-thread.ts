import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { InputError } from '../input-error.js';
import type { Tasks } from './worker.js';

/** A task can take a core and hundreds of megabytes. */
const oneAtATime = pLimit(1);

/** Runs a slow step of loading a list in a new thread, whose memory is all given back when it ends. */
export function inThread<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  return oneAtATime(async (): Promise<Awaited<ReturnType<Tasks[Task]>>> => {
    // A thread cannot load TypeScript, so this is the built file even when the caller is not.
    const worker = new Worker(createRequire(import.meta.url).resolve('#lexicon-worker'), {
      workerData: { task, args },
    });
    try {
      const [result] = (await once(worker, 'message')) as [Awaited<ReturnType<Tasks[Task]>>];
      return result;
    } catch (cause) {
      // An error keeps its name between threads, but not its class.
      const { name, message } = cause as Error;
      throw name === 'InputError' ? new InputError(message, { cause }) : cause;
    } finally {
      await worker.terminate();
    }
  });
}
