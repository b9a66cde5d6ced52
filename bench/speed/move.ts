import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/rules/durations.js';
import { spell } from '../../src/core/rules/placement.js';
import { bagOf } from '../../src/core/rules/state.js';
import { BLANK, sortTiles } from '../../src/core/rules/tiles.js';
import type { BenchRig } from '../rig/rig.js';
import { percentile, show } from './figures.js';
import { type SampledPosition, selfPlayPositions } from './positions.js';
import { type SeededGame, SeededGames } from './seeded-games.js';

const STARTS = 5;
const IDLE = 5 * SECOND;
/** With the tidying of the board before, this is 30 of Discord's 50 requests. */
const MOVES_A_SECOND = 15;
const WORDS_TYPED = 200;
const HINTS = 50;

/** What one player feels, on a bot with little else to do. */
export async function benchMove(): Promise<void> {
  const positions = await selfPlayPositions();
  const games = await SeededGames.open();
  console.log(`Move: ${positions.length} positions, on SQLite`);
  show('ready with a warm cache, median', percentile(await startingTimes(games.rig), 50), 's', { most: 3 });
  const bot = await games.rig.startBot();
  await sleep(IDLE);
  show('idle memory', bot.memory('now'), 'MB', { most: 250 });

  const seeded = await games.seat(positions);
  const suggested = [];
  for (const sitting of seeded.slice(0, WORDS_TYPED)) suggested.push(...(await typingTimes(sitting)));
  show(`autocomplete, p99 of ${suggested.length}`, percentile(suggested, 99), 'ms', { most: 20 });

  const posted = (await games.playAt(MOVES_A_SECOND, seeded)).map((timing) => timing.posted);
  show('/play to posted board, median', percentile(posted, 50), 'ms', { most: 25 });
  show('/play to posted board, p99', percentile(posted, 99), 'ms', { most: 75 });

  const hinted = [];
  for (const sitting of await games.seat(positions.flatMap(withBothBlanks).slice(0, HINTS)))
    hinted.push(await hintTime(sitting));
  show(`/hint with two blanks, slowest of ${hinted.length}`, Math.max(...hinted), 'ms', { most: 300 });
  show('largest picture', games.largestPicture / 1000, 'KB', { most: 50 });
  await games.rig.close();
}

/** In seconds. The first start fills the cache and registers the commands, and is left out. */
async function startingTimes(rig: BenchRig): Promise<number[]> {
  const times = [];
  while (times.length <= STARTS) {
    const began = performance.now();
    const bot = await rig.startBot();
    times.push((performance.now() - began) / SECOND);
    await bot.stop();
  }
  return times.slice(1);
}

/** Types the word of the next play with no square, a letter at a time. */
async function typingTimes({ user, channel, board, play }: SeededGame): Promise<number[]> {
  const word = spell(board, play.placement).toLowerCase();
  const times = [];
  for (let length = 1; length <= word.length; length++) {
    const began = performance.now();
    await user.autocomplete(channel, 'play', { word: word.slice(0, length) }, 'word');
    times.push(performance.now() - began);
  }
  return times;
}

async function hintTime({ user, channel }: SeededGame): Promise<number> {
  const began = performance.now();
  const { message } = await user.command(channel, 'hint');
  if (!message?.content.includes('keeps')) throw new Error(`No hint was given: ${message?.content}`);
  return performance.now() - began;
}

/** The position with both blanks on the rack, if they are still in the bag. */
function withBothBlanks(position: SampledPosition): SampledPosition[] {
  const { game, seat } = position;
  if (bagOf(game).split(BLANK).length < 3) return [];
  const racks = game.racks.with(
    seat,
    sortTiles(game.tileSet, game.racks[seat]!.slice(1, -1) + BLANK.repeat(2)),
  );
  return [{ ...position, game: { ...game, racks } }];
}
