import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/rules/durations.js';
import type { Child } from '../rig/child.js';
import { percentile, show } from './figures.js';
import { midgamePositions } from './positions.js';
import { type SeededGame, SeededGames } from './seeded-games.js';

const GAMES = 10_000;
const BETWEEN_COMMANDS = SECOND / 5;
const WARM_UP_MOVES = 100;
const RATES = [20, 45];
const SECONDS_AT_A_RATE = 20;

/** Times are in milliseconds. */
interface Start {
  bot: Child;
  ready: number;
  resumed: number;
  /** How long each move took to be answered meanwhile. */
  answers: number[];
}

/** One process with thousands of games, under Discord's limit on requests. */
export async function benchScale(): Promise<void> {
  console.log(`Scale: ${GAMES} live games, on SQLite`);
  await fillCache();
  const games = await SeededGames.open();
  const waiting = await games.seat(await midgamePositions(), GAMES);

  // With no downtime behind it, the bot has no deadlines to correct while moves are timed.
  const { bot } = await resume(games, waiting);
  await games.playAt(20, waiting.splice(0, WARM_UP_MOVES));
  for (const rate of RATES) await playAt(rate, games, bot, waiting.splice(0, rate * SECONDS_AT_A_RATE));
  const peak = bot.memory('peak');
  await bot.stop();

  const restart = await resume(games, waiting);
  const { answers } = restart;
  show('restart, launch to ready', restart.ready, 'ms');
  show('restart, a move sent then is answered in', answers[0]!, 'ms', { most: SECOND });
  show(`restart, slowest answer of ${answers.length} while resuming`, Math.max(...answers), 'ms', {
    most: SECOND,
  });
  show('restart, launch to every game resumed', restart.resumed / SECOND, 's');
  show('peak memory', Math.max(peak, restart.bot.memory('peak')), 'MB', { most: 320 });
  await games.rig.close();
}

async function fillCache(): Promise<void> {
  const { rig } = await SeededGames.open();
  await rig.startBot();
  await sleep(SECOND);
  await rig.close();
}

/**
 * Starts the bot, and plays in the games that it reads last, until it stores the heartbeat that follows its reading of
 * every game.
 */
async function resume(games: SeededGames, waiting: SeededGame[]): Promise<Start> {
  const { rig } = games;
  const began = Date.now();
  const bot = await rig.startBot();
  const readyAt = Date.now();
  const lastBeat = async (): Promise<number> =>
    ((await rig.store.namespace('heartbeats').get('0')) as { at: number } | undefined)?.at ?? 0;
  const answers = [];
  do {
    if (!bot.isRunning) throw new Error(`The bot stopped:\n${bot.output}`);
    answers.push((await games.play(waiting.pop()!)).acknowledged);
    await sleep(BETWEEN_COMMANDS);
  } while ((await lastBeat()) <= readyAt);
  return { bot, ready: readyAt - began, resumed: Date.now() - began, answers };
}

async function playAt(rate: number, games: SeededGames, bot: Child, seeded: SeededGame[]): Promise<void> {
  const limited = (): number => games.rig.sandbox.refusals.filter(({ status }) => status === 429).length;
  const before = { limited: limited(), cpuTime: bot.cpuTime() };
  const timings = await games.playAt(rate, seeded);
  const posted = timings.map((timing) => timing.posted);
  const at = `${rate} moves a second`;
  show(`${at}, CPU time a move`, (bot.cpuTime() - before.cpuTime) / timings.length, 'ms', { most: 10 });
  show(`${at}, median board`, percentile(posted, 50), 'ms');
  show(`${at}, slowest board`, Math.max(...posted), 'ms', rate === 20 ? { most: 500 } : undefined);
  // A backlog would make the last boards the slowest.
  show(`${at}, median board of the last second`, percentile(posted.slice(-rate), 50), 'ms', { most: 500 });
  const acknowledged = Math.max(...timings.map((timing) => timing.acknowledged));
  show(`${at}, slowest acknowledgement`, acknowledged, 'ms', { most: 500 });
  show(`${at}, refused with 429`, limited() - before.limited, 'requests');
}
