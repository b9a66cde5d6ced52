import type { TileSet } from '../tilesets/tile-set.js';
import {
  type Board,
  CENTRE,
  columnOf,
  COLUMNS,
  crossing,
  type Direction,
  DIRECTIONS,
  EMPTY,
  EMPTY_BOARD,
  letterAt,
  rowOf,
  type Square,
  squareName,
  step,
} from './board.js';
import { shownDirection } from './orientation.js';
import type { Refusal } from './refusal.js';
import { RACK_SIZE, spellWord } from './tiles.js';

/** Where a word begins, and which way it runs. */
export interface Start {
  square: Square;
  direction: Direction;
}

/** A word in its place. In `letters`, `EMPTY` is a tile already down and lower case is a blank. */
export interface Placement extends Start {
  letters: string;
}

export interface LaidTile {
  square: Square;
  letter: string;
}

/** The usual notation for a start: `8H` runs across, and `H8` down. It is the same on a transposed board. */
export function makeStart({ square, direction }: Start): string {
  return direction === 'down'
    ? squareName(square)
    : `${rowOf(square) + 1}${COLUMNS.charAt(columnOf(square))}`;
}

export function laidTiles({ square: first, direction, letters }: Placement): LaidTile[] {
  const tiles: LaidTile[] = [];
  for (let index = 0; index < letters.length; index++) {
    const square = step(first, direction, index);
    const letter = letters.charAt(index);
    if (letter !== EMPTY && square !== undefined) tiles.push({ square, letter });
  }
  return tiles;
}

export const laidSquares = (placement: Placement): Square[] =>
  laidTiles(placement).map(({ square }) => square);

export const laidLetters = (placement: Placement): string => placement.letters.replaceAll(EMPTY, '');

export const isBingo = (placement: Placement): boolean => laidLetters(placement).length === RACK_SIZE;

export function place(board: Board, placement: Placement): Board {
  return laidTiles(placement).reduce(
    (next, { square, letter }) => next.slice(0, square) + letter + next.slice(square + 1),
    board,
  );
}

/** The whole word, with the tiles already down spelled out. */
export function spell(board: Board, { square, direction, letters }: Placement): string {
  return Array.from(letters, (letter, index) =>
    letter === EMPTY ? (letterAt(board, step(square, direction, index)) ?? EMPTY) : letter,
  ).join('');
}

/** Grows a placement through the tiles that touch its ends. */
export function extend(board: Board, { square, direction, letters }: Placement): Placement {
  let before = 0;
  let after = 0;
  while (letterAt(board, step(square, direction, -before - 1))) before++;
  while (letterAt(board, step(square, direction, letters.length + after))) after++;
  return {
    square: step(square, direction, -before) ?? square,
    direction,
    letters: EMPTY.repeat(before) + letters + EMPTY.repeat(after),
  };
}

/** Every word on a board, from the top left. */
export function wordsOn(board: Board): Placement[] {
  return Array.from(board).flatMap((_, square) =>
    DIRECTIONS.flatMap((direction) => {
      const word = extend(board, { square, direction, letters: EMPTY });
      const isStart = letterAt(board, square) && word.square === square && word.letters.length > 1;
      return isStart ? { ...word, letters: spell(board, word) } : [];
    }),
  );
}

/** A placement as it is stored: it spans the whole word, and a single tile takes the direction of the word it makes. */
export function normalise(board: Board, placement: Placement): Placement {
  const whole = extend(board, placement);
  return whole.letters.length > 1 ? whole : extend(board, { ...whole, direction: crossing(whole.direction) });
}

/** Refuses a placement for where its tiles lie, whatever they spell. */
export function misplacement(tileSet: TileSet, board: Board, placement: Placement): Refusal | undefined {
  const { square: first, direction, letters } = placement;
  for (const [index, letter] of Array.from(letters).entries()) {
    const square = step(first, direction, index);
    if (square === undefined)
      return { refused: 'off-board', square: first, direction: shownDirection(tileSet, direction) };
    const held = letterAt(board, square);
    if (held && letter !== EMPTY) return { refused: 'occupied', square, held: spellWord(tileSet, held) };
    if (!held && letter === EMPTY) return { refused: 'gap', square };
  }

  const squares = laidSquares(placement);
  if (squares.length === 0) return { refused: 'nothing-new' };
  if (board !== EMPTY_BOARD)
    return squares.some((square) => touches(board, square)) ? undefined : { refused: 'detached' };
  if (!squares.includes(CENTRE)) return { refused: 'off-centre' };
  return squares.length < 2 ? { refused: 'one-letter' } : undefined;
}

function touches(board: Board, square: Square): boolean {
  return DIRECTIONS.some(
    (way) => letterAt(board, step(square, way, -1)) ?? letterAt(board, step(square, way)),
  );
}
