import type { Board } from '../rules/board.js';
import { laidLetters } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import type { Candidate } from './appraiser.js';
import type { Eyesight } from './levels.js';
import type { Random } from './random.js';

/**
 * Walks down the plays and takes the first that is noticed. Someone who notices none keeps looking, and so
 * finds the easiest.
 */
export function firstNoticed(
  board: Board,
  plays: Iterable<Candidate>,
  { chance, perTile, perCrossWord }: Eyesight,
  random: Random,
): Candidate | undefined {
  let easiest: Candidate | undefined;
  let highest = 0;
  const tried = new Set<string>();
  for (const play of plays) {
    if (play.action.type !== 'play') continue;
    const { placement } = play.action;
    // A word is seen or missed once, however many ways its blanks could lie.
    const key = `${placement.square} ${placement.direction} ${placement.letters.toUpperCase()}`;
    if (tried.has(key)) continue;
    tried.add(key);

    const crossWords = scorePlacement(board, placement).words.length - 1;
    const likelihood = chance * perTile ** (laidLetters(placement).length - 1) * perCrossWord ** crossWords;
    if (random() < likelihood) return play;
    if (likelihood > highest) [easiest, highest] = [play, likelihood];
  }
  return easiest;
}
