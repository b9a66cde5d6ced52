import { DIRECTIONS, SIZE } from '../rules/board.js';
import type { IsWord, BoardAndRack } from '../rules/legality.js';
import type { TypedMove } from './move.js';
import { extend } from '../rules/placement.js';
import { readAt } from './reading.js';
import type { Reading } from './reading.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';

const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

/** Everywhere that a word fits, best score first: that word itself, and never a longer one that holds it. */
export function fitsOf(position: BoardAndRack, move: TypedMove, isWord: IsWord): Reading[] | Refusal {
  const word = move.letters.map(({ letter }) => letter.toUpperCase()).join('');
  if (word.length < 2) return { refused: 'one-letter' };
  if (move.letters.every(({ mark }) => mark !== 'down') && !isWord(word))
    return { refused: 'not-words', words: [word] };

  const attempts = (move.direction ? [move.direction] : DIRECTIONS)
    .flatMap((direction) => SQUARES.map((square) => ({ square, direction })))
    .filter((start) => extend(position.board, { ...start, letters: word }).letters === word)
    .map((start) => readAt(position, move.letters, start, isWord));

  const fits = attempts.filter((attempt): attempt is Reading => !isRefusal(attempt));
  if (fits.length === 0)
    return { refused: 'fits-nowhere', word, nearest: nearestMiss(attempts.filter(isRefusal)) };
  return fits.sort((a, b) => b.scoring.score - a.scoring.score);
}

/** The word being there already says most; next a place that the player has the tiles for, or lacks fewest. */
function nearestMiss(refusals: Refusal[]): Refusal | undefined {
  const badCrossings = refusals.filter((refusal) => refusal.refused === 'not-words');
  const shortfalls = refusals.filter((refusal) => refusal.refused === 'missing-tiles');
  return (
    refusals.find(({ refused }) => refused === 'nothing-new') ??
    badCrossings.sort((a, b) => a.words.length - b.words.length)[0] ??
    shortfalls.sort((a, b) => a.tiles.length - b.tiles.length)[0]
  );
}
