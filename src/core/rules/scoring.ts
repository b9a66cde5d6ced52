import type { TileSet } from '../tilesets/tile-set.js';
import { type Board, crossing, EMPTY, letterMultiplierAt, wordMultiplierAt } from './board.js';
import { extend, isBingo, laidTiles, type Placement, spell } from './placement.js';
import { valueOf } from './tiles.js';

export const BINGO_BONUS = 50;

/** A word with the premiums that count for it. Lower case is a blank. */
export interface Word {
  letters: string;
  letterMultipliers: number[];
  wordMultiplier: number;
}

export interface Scoring {
  /** The main word, then the cross-words. */
  words: Word[];
  bingo: boolean;
  score: number;
}

export function scoreWord(tileSet: TileSet, { letters, letterMultipliers, wordMultiplier }: Word): number {
  const values = Array.from(
    letters,
    (letter, index) => valueOf(tileSet, letter) * (letterMultipliers[index] ?? 1),
  );
  return values.reduce((sum, value) => sum + value, 0) * wordMultiplier;
}

export function scoreWords(tileSet: TileSet, words: Word[], bingo: boolean): Scoring {
  const score = words.reduce((sum, word) => sum + scoreWord(tileSet, word), bingo ? BINGO_BONUS : 0);
  return { words, bingo, score };
}

export function scorePlacement(tileSet: TileSet, board: Board, placement: Placement): Scoring {
  const tiles = laidTiles(placement);
  const direction = crossing(placement.direction);
  const lines = [placement, ...tiles.map(({ square, letter }) => ({ square, direction, letters: letter }))];
  const words = lines
    .map((line) => extend(board, line))
    .filter((line) => line.letters.length > 1)
    .map((line) => wordOn(board, line));
  return scoreWords(tileSet, words, isBingo(placement));
}

function wordOn(board: Board, line: Placement): Word {
  const squares = laidTiles(line).map(({ square }) => square);
  const premiums = squares.map(letterMultiplierAt);
  return {
    letters: spell(board, line),
    letterMultipliers: Array.from(line.letters, (letter) => (letter === EMPTY ? 1 : (premiums.shift() ?? 1))),
    wordMultiplier: squares.reduce((product, square) => product * wordMultiplierAt(square), 1),
  };
}
