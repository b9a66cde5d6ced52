import {
  CENTRE,
  COLUMNS,
  SIZE,
  columnOf,
  letterAt,
  premiumAt,
  rowOf,
  type Board,
  type Square,
} from '../rules/board.js';
import { createBitmap, paste, type Bitmap } from './bitmap.js';
import { encodePng } from './png.js';
import { CELL, FRAME, coordinateSprite, squareSprite, starSprite, tileSprite } from './sprites.js';
import { PALETTE } from './theme.js';

const SIDE = SIZE * CELL + 2 * FRAME;

/** The board as a square PNG, with the tiles on the marked squares highlighted. */
export async function boardImage(board: Board, marked: readonly Square[]): Promise<Buffer> {
  const picture = createBitmap(SIDE, SIDE);
  drawCoordinates(picture);
  for (let square = 0; square < SIZE * SIZE; square++) {
    const letter = letterAt(board, square);
    const sprite = letter ? tileSprite(letter, marked.includes(square)) : emptySprite(square);
    paste(picture, sprite, FRAME + columnOf(square) * CELL, FRAME + rowOf(square) * CELL);
  }
  return encodePng(picture, PALETTE);
}

const emptySprite = (square: Square): Bitmap =>
  square === CENTRE ? starSprite() : squareSprite(premiumAt(square));

function drawCoordinates(picture: Bitmap): void {
  for (let index = 0; index < SIZE; index++) {
    const along = FRAME + index * CELL + (CELL - FRAME) / 2;
    for (const edge of [0, SIDE - FRAME]) {
      paste(picture, coordinateSprite(COLUMNS.charAt(index)), along, edge);
      paste(picture, coordinateSprite(String(index + 1)), edge, along);
    }
  }
}
