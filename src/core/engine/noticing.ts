import { laidLetters } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import { distinct, type PlayCandidate } from './candidate.js';
import type { NoticeRate } from './levels.js';
import type { Position } from './position.js';
import type { Random } from './random.js';

/**
 * Walks down the plays and takes the first that is noticed. Someone who notices none keeps looking, and so
 * finds the easiest.
 */
export function firstNoticed(
  { tileSet, board }: Pick<Position, 'tileSet' | 'board'>,
  plays: Iterable<PlayCandidate>,
  { chance, perTile, perCrossWord }: NoticeRate,
  random: Random,
): PlayCandidate | undefined {
  let easiest: PlayCandidate | undefined;
  let highest = 0;
  for (const play of distinct(board, plays)) {
    const { placement } = play.action;
    const crossWords = scorePlacement(tileSet, board, placement).words.length - 1;
    const likelihood = chance * perTile ** (laidLetters(placement).length - 1) * perCrossWord ** crossWords;
    if (random() < likelihood) return play;
    if (likelihood > highest) [easiest, highest] = [play, likelihood];
  }
  return easiest;
}
