import { spellTiles, type TileSet } from '../tilesets/tile-set.js';
import type { Board } from './board.js';
import { type Settings, usesChallengeRules } from './game.js';
import { laidLetters, misplacement, type Placement } from './placement.js';
import type { Refusal } from './refusal.js';
import { scorePlacement, type Scoring } from './scoring.js';
import { type Rack, RACK_SIZE, tilesOf, without } from './tiles.js';

/** Takes a word in capitals. */
export type IsWord = (word: string) => boolean;

/** What a player's move is checked against. */
export interface BoardAndRack extends Rack {
  board: Board;
}

/** The word check for a play as it is made. Under challenge rules it accepts anything. */
export function judgeOfPlays(game: { settings: Settings; allowed?: string[] }, isWord: IsWord): IsWord {
  const { allowed = [] } = game;
  if (usesChallengeRules(game)) return () => true;
  return allowed.length > 0 ? (word) => isWord(word) || allowed.includes(word) : isWord;
}

/** Scores a placement if it is a legal play. */
export function checkPlay(position: BoardAndRack, placement: Placement, isWord: IsWord): Scoring | Refusal {
  const { tileSet, board } = position;
  const laid = laidLetters(placement);
  const fault =
    requireLetters(tileSet, laid) ??
    misplacement(tileSet, board, placement) ??
    shortfall(position, tilesOf(laid));
  if (fault) return fault;
  const scoring = scorePlacement(tileSet, board, placement);
  const made = scoring.words.map(({ letters }) => letters);
  const words = phoniesAmong(made, isWord).map((word) => spellTiles(tileSet, word));
  return requireWholeTiles(tileSet, made) ?? (words.length > 0 ? { refused: 'not-words', words } : scoring);
}

/** Refuses a letter that the set lacks. Not even a blank may stand for one. */
export function requireLetters({ tiles }: TileSet, letters: string): Refusal | undefined {
  const isTile = (letter: string): boolean => {
    const capital = letter.toUpperCase();
    return capital in tiles && [capital, capital.toLowerCase()].includes(letter);
  };
  const letter = Array.from(letters).find((one) => !isTile(one));
  return letter ? { refused: 'no-such-letter', letter: letter.toUpperCase() } : undefined;
}

/** Where CH is a tile, a C and an H may not spell it. */
export function requireWholeTiles({ spellings }: TileSet, words: string[]): Refusal | undefined {
  const tile = Object.values(spellings).find((spelling) =>
    words.some((word) => word.toUpperCase().includes(spelling)),
  );
  return tile ? { refused: 'split-tile', tile } : undefined;
}

/** Refuses tiles that the rack does not hold. */
export function shortfall({ tileSet, rack }: Rack, needed: string): Refusal | undefined {
  const tiles = Array.from(without(needed, rack), (tile) => spellTiles(tileSet, tile));
  // A player who holds a C and an H is told that they cannot stand for CH.
  const split = tiles.find((spelling) => spelling.length > 1 && !without(spelling, without(rack, needed)));
  if (split) return { refused: 'split-tile', tile: split };
  return tiles.length > 0 ? { refused: 'missing-tiles', tiles } : undefined;
}

/** Refuses an exchange of `exchanged` tiles if a bag of `count` is too small for it. */
export function requireBagForExchange(count: number, tileSet?: TileSet, exchanged = 1): Refusal | undefined {
  const limitsExchange = tileSet?.exchangesFromSmallBag;
  return count < (limitsExchange ? exchanged : RACK_SIZE)
    ? { refused: 'small-bag', count, limitsExchange }
    : undefined;
}

export function phoniesAmong(words: string[], isWord: IsWord): string[] {
  return [...new Set(words.map((word) => word.toUpperCase()))].filter((word) => !isWord(word));
}
