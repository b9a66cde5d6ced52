import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/rules/durations.js';
import type { Child } from '../rig/child.js';
import type { BenchRig } from '../rig/rig.js';
import { percentile, show } from './figures.js';
import { selfPlayPositions } from './positions.js';
import { type SeededGame, SeededGames } from './seeded-games.js';

const UNLIMITED_BOT = new URL('unlimited-bot.js', import.meta.url);
const FEW = 1000;
const MANY = 10_000;
const MIDGAME = { from: 8, to: 18 };
const WARM_UP_MOVES = 100;
const SECONDS_AT_A_RATE = 20;
const CEILING_MOVES = 2000;
const CEILING_PLAYERS = 16;

/** One process with thousands of games, first under Discord's limit and then without it. */
export async function benchScale(): Promise<void> {
  const positions = (await selfPlayPositions()).filter(
    ({ game: { log } }) => log.length >= MIDGAME.from && log.length <= MIDGAME.to,
  );
  const games = await SeededGames.open();
  const { rig } = games;

  console.log(`Scale: ${FEW} live games, on SQLite`);
  let waiting = await games.seat(positions, FEW);
  let bot = await resume(rig);
  await underTheLimit(games, bot, waiting, [20]);
  show('peak memory', bot.memory('peak'), 'MB');
  await bot.stop();

  console.log(`Scale: ${MANY} live games`);
  waiting = await games.seat(positions, MANY - FEW);
  bot = await resume(rig);
  await underTheLimit(games, bot, waiting, [20, 45]);
  show('peak memory', bot.memory('peak'), 'MB', { most: 400 });
  await bot.stop();

  console.log(`Scale: ${MANY} live games, with no limit on requests`);
  rig.sandbox.faults.requestsASecond = Infinity;
  await resume(rig, UNLIMITED_BOT);
  show('ceiling', await ceiling(games, waiting.splice(0, CEILING_MOVES)), 'moves a second', { least: 100 });
  await rig.close();
}

/** Starts the bot, and waits for the heartbeat that it stores once it has read every game. */
async function resume(rig: BenchRig, entry?: URL): Promise<Child> {
  const began = Date.now();
  const bot = await rig.startBot({}, entry);
  const readyAt = Date.now();
  show('ready', (readyAt - began) / SECOND, 's');
  const lastBeat = async (): Promise<number> =>
    ((await rig.store.namespace('heartbeats').get('0')) as { at: number } | undefined)?.at ?? 0;
  while ((await lastBeat()) <= readyAt) {
    if (!bot.isRunning) throw new Error(`The bot stopped:\n${bot.output}`);
    await sleep(SECOND / 10);
  }
  show('every game resumed', (Date.now() - began) / SECOND, 's');
  return bot;
}

async function underTheLimit(
  games: SeededGames,
  bot: Child,
  waiting: SeededGame[],
  rates: number[],
): Promise<void> {
  const limited = (): number => games.rig.sandbox.refusals.filter(({ status }) => status === 429).length;
  await games.playAt(20, waiting.splice(0, WARM_UP_MOVES));
  for (const rate of rates) {
    const before = { limited: limited(), cpuTime: bot.cpuTime() };
    const timings = await games.playAt(rate, waiting.splice(0, rate * SECONDS_AT_A_RATE));
    const posted = timings.map((timing) => timing.posted);
    const at = `${rate} moves a second`;
    show(`${at}, CPU time a move`, (bot.cpuTime() - before.cpuTime) / timings.length, 'ms');
    show(`${at}, median board`, percentile(posted, 50), 'ms');
    show(`${at}, slowest board`, Math.max(...posted), 'ms', rate === 20 ? { most: 500 } : undefined);
    // A backlog would make the last boards the slowest.
    show(`${at}, median board of the last second`, percentile(posted.slice(-rate), 50), 'ms', { most: 500 });
    const acknowledged = Math.max(...timings.map((timing) => timing.acknowledged));
    show(`${at}, slowest acknowledgement`, acknowledged, 'ms', { most: 500 });
    show(`${at}, refused with 429`, limited() - before.limited, 'requests');
  }
}

/** Each player sends a move as soon as the board of their last is posted. */
async function ceiling(games: SeededGames, seeded: SeededGame[]): Promise<number> {
  const queue = seeded.values();
  let played = 0;
  const keepPlaying = async (): Promise<void> => {
    for (const seededGame of queue) {
      const { acknowledged, posted } = await games.play(seededGame);
      if (Number.isFinite(acknowledged + posted)) played++;
    }
  };
  const began = performance.now();
  await Promise.all(Array.from({ length: CEILING_PLAYERS }, keepPlaying));
  return played / ((performance.now() - began) / SECOND);
}
