// The thread that `inThread` starts. It does one task and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { compileGraph } from './compile-graph.js';
import { readContents } from './read-words.js';

const TASKS = { readContents, compileGraph };
export type Tasks = typeof TASKS;

const { task, args } = workerData as { task: keyof Tasks; args: [never, never] };
parentPort?.postMessage(await TASKS[task](...args));
