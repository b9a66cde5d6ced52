import type { Board } from './board.js';
import { isTournament } from './game.js';
import type { Settings } from './game.js';
import { laidLetters, misplacement } from './placement.js';
import type { Placement } from './placement.js';
import type { Refusal } from './refusal.js';
import { scorePlacement } from './scoring.js';
import type { Scoring } from './scoring.js';
import { RACK_SIZE, tilesOf, without } from './tiles.js';

/** Takes a word in capitals. */
export type IsWord = (word: string) => boolean;

/** What a player's move is checked against. */
export interface BoardAndRack {
  board: Board;
  rack: string;
}

/** Under tournament rules anything may be played, and only a challenge looks at the word list. */
export function judgeOfPlays(game: { settings: Settings }, isWord: IsWord): IsWord {
  return isTournament(game) ? () => true : isWord;
}

/** Scores a placement if it is a legal play. */
export function checkPlay(
  { board, rack }: BoardAndRack,
  placement: Placement,
  isWord: IsWord,
): Scoring | Refusal {
  const fault = misplacement(board, placement) ?? shortfall(rack, tilesOf(laidLetters(placement)));
  if (fault) return fault;
  const scoring = scorePlacement(board, placement);
  const words = phoniesAmong(
    scoring.words.map(({ letters }) => letters),
    isWord,
  );
  return words.length > 0 ? { refused: 'not-words', words } : scoring;
}

export function shortfall(rack: string, needed: string): Refusal | undefined {
  const tiles = without(needed, rack);
  return tiles ? { refused: 'missing-tiles', tiles } : undefined;
}

export function requireBagForExchange(count: number): Refusal | undefined {
  return count < RACK_SIZE ? { refused: 'small-bag', count } : undefined;
}

export function phoniesAmong(words: string[], isWord: IsWord): string[] {
  return [...new Set(words.map((word) => word.toUpperCase()))].filter((word) => !isWord(word));
}
