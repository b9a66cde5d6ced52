// How a board is shown. French custom letters the rows and numbers the columns, which is the usual board transposed.
// Squares keep their names and starts their notation, so `H8` is the same play, seen to run across instead of down.
// Boards, squares and placements are never stored transposed: convert only where a player sees or names them.
import type { TileSet } from '../tilesets/tile-set.js';
import { columnOf, COLUMNS, crossing, type Direction, rowOf, type Square, squareAt } from './board.js';

export type Orientation = Pick<TileSet, 'transposed'>;

/** The way that a direction runs on the screen. It is its own inverse, so it also reads what a player names. */
export const shownDirection = ({ transposed }: Orientation, direction: Direction): Direction =>
  transposed ? crossing(direction) : direction;

/** Where a square is drawn. It is its own inverse, so it also gives the square that is drawn at a place. */
export const shownSquare = ({ transposed }: Orientation, square: Square): Square =>
  transposed ? squareAt(columnOf(square), rowOf(square)) : square;

/** The label over a column as it is drawn, counting from 0. */
export const columnLabel = ({ transposed }: Orientation, column: number): string =>
  transposed ? `${column + 1}` : COLUMNS.charAt(column);

/** The label beside a row as it is drawn, counting from 0. */
export const rowLabel = ({ transposed }: Orientation, row: number): string =>
  transposed ? COLUMNS.charAt(row) : `${row + 1}`;
