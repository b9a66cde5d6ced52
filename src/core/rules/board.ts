export const SIZE = 15;
export const COLUMNS = 'ABCDEFGHIJKLMNO';
export const EMPTY = '.';

/** Squares are numbered from 0 in reading order. */
export type Square = number;
/** One character a square: `EMPTY`, a capital for a tile, lower case for a blank. */
export type Board = string;
export type Direction = 'across' | 'down';
export type Premium = 'DL' | 'TL' | 'DW' | 'TW';

export const EMPTY_BOARD: Board = EMPTY.repeat(SIZE * SIZE);
export const DIRECTIONS: readonly Direction[] = ['across', 'down'];

export const squareAt = (row: number, column: number): Square => row * SIZE + column;
export const rowOf = (square: Square): number => Math.floor(square / SIZE);
export const columnOf = (square: Square): number => square % SIZE;
export const squareName = (square: Square): string =>
  `${COLUMNS.charAt(columnOf(square))}${rowOf(square) + 1}`;
export const crossing = (direction: Direction): Direction => (direction === 'across' ? 'down' : 'across');

export const CENTRE: Square = squareAt(7, 7);

/** The square `distance` further on, or nothing past the edge. */
export function step(square: Square, direction: Direction, distance = 1): Square | undefined {
  const index = (direction === 'across' ? columnOf(square) : rowOf(square)) + distance;
  if (index < 0 || index >= SIZE) return undefined;
  return square + distance * (direction === 'across' ? 1 : SIZE);
}

export function letterAt(board: Board, square: Square | undefined): string | undefined {
  return square === undefined || board[square] === EMPTY ? undefined : board[square];
}

// The top left quarter; the rest mirrors it.
const QUARTER = [
  'TW .. .. DL .. .. .. TW',
  '.. DW .. .. .. TL .. ..',
  '.. .. DW .. .. .. DL ..',
  'DL .. .. DW .. .. .. DL',
  '.. .. .. .. DW .. .. ..',
  '.. TL .. .. .. TL .. ..',
  '.. .. DL .. .. .. DL ..',
  'TW .. .. DL .. .. .. DW',
].map((row) => row.split(' ').map((name) => (name === '..' ? undefined : (name as Premium))));

const mirrored = (index: number): number => Math.min(index, SIZE - 1 - index);

export const premiumAt = (square: Square): Premium | undefined =>
  QUARTER[mirrored(rowOf(square))]?.[mirrored(columnOf(square))];

export function letterMultiplierAt(square: Square): number {
  const premium = premiumAt(square);
  return premium === 'TL' ? 3 : premium === 'DL' ? 2 : 1;
}

export function wordMultiplierAt(square: Square): number {
  const premium = premiumAt(square);
  return premium === 'TW' ? 3 : premium === 'DW' ? 2 : 1;
}
