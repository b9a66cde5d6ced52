// Loads one word list in a thread of its own, since building a graph takes seconds.
import { parentPort, workerData } from 'node:worker_threads';
import type { Language } from '../tilesets/tile-set.js';
import type { Compiled } from './graph-cache.js';
import { loadWordList } from './word-list.js';

export interface Loaded {
  name: string;
  compiled: Compiled;
  notices: string[];
}

const { language, file } = workerData as { language: Language; file?: string };
const notices: string[] = [];
const { name, id, graph, size, skippedLines } = await loadWordList(language, file, (notice) =>
  notices.push(notice),
);
parentPort?.postMessage({ name, compiled: { id, graph, size, skippedLines }, notices } satisfies Loaded);
