import { spell } from '../../src/core/rules/placement.js';
import { percentile, show } from './figures.js';
import { selfPlayPositions } from './positions.js';
import { type SeededGame, SeededGames } from './seeded-games.js';

/** With the tidying of the board before, this is 30 of Discord's 50 requests. */
const MOVES_A_SECOND = 15;
const WORDS_TYPED = 200;

/** What one player feels, on a bot with little else to do. */
export async function benchMove(): Promise<void> {
  const positions = await selfPlayPositions();
  const games = await SeededGames.open();
  console.log(`Move: ${positions.length} positions, on SQLite`);
  await games.rig.startBot();

  const seeded = await games.seat(positions);
  const suggested = [];
  for (const sitting of seeded.slice(0, WORDS_TYPED)) suggested.push(...(await typingTimes(sitting)));
  show(`autocomplete, p99 of ${suggested.length}`, percentile(suggested, 99), 'ms', { most: 20 });

  const posted = (await games.playAt(MOVES_A_SECOND, seeded)).map((timing) => timing.posted);
  show('/play to posted board, median', percentile(posted, 50), 'ms', { most: 25 });
  show('/play to posted board, p99', percentile(posted, 99), 'ms', { most: 75 });

  show('largest picture', games.largestPicture / 1000, 'KB', { most: 50 });
  await games.rig.close();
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
