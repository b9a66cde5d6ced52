import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/rules/durations.js';
import { BenchRig, freshSqliteUrl } from '../rig/rig.js';
import { percentile, show } from './figures.js';

const STARTS = 5;
const IDLE = 5 * SECOND;

/** A bot with no games. */
export async function benchStart(): Promise<void> {
  const rig = await BenchRig.open(freshSqliteUrl());
  console.log('Start: no games, on SQLite');
  show('launch to ready, median', percentile(await startingTimes(rig), 50), 'ms', { most: 1000 });
  const bot = await rig.startBot();
  await sleep(IDLE);
  show('idle memory', bot.memory('now'), 'MB', { most: 160 });
  await rig.close();
}

/** The first start fills the cache and registers the commands, and is left out. */
async function startingTimes(rig: BenchRig): Promise<number[]> {
  const times = [];
  while (times.length <= STARTS) {
    const began = performance.now();
    const bot = await rig.startBot();
    times.push(performance.now() - began);
    await bot.stop();
  }
  return times.slice(1);
}
