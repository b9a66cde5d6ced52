// Starts the word lists as the bot does, gets one language's, and prints what the whole process has used.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { pino } from 'pino';
import { checkWordLists, WordLists } from '../../src/core/lexicon/word-lists.js';
import type { Language } from '../../src/core/tilesets/tile-set.js';

/** In milliseconds and megabytes. */
export interface Costs {
  cpu: number;
  peak: number;
  stall: number;
}

const log = pino({ level: 'error' }, process.stderr);
const archive = { keep: () => Promise.resolve(), find: () => Promise.resolve(undefined) };
const delay = monitorEventLoopDelay({ resolution: 5 });
const lists = new WordLists(await checkWordLists({}, log), archive, log);

delay.enable();
const list = await lists.get({ language: process.argv[2] as Language });
if ('refused' in list) throw new Error(list.refused);

const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const costs: Costs = {
  cpu: (userCPUTime + systemCPUTime) / 1000,
  peak: (maxRSS * 1024) / 1e6,
  stall: delay.max / 1e6,
};
console.log(JSON.stringify(costs));
