import pLimit from 'p-limit';
import {
  type Board,
  CENTRE,
  columnOf,
  letterAt,
  premiumAt,
  rowOf,
  SIZE,
  type Square,
} from '../../core/rules/board.js';
import { columnLabel, type Orientation, rowLabel, shownSquare } from '../../core/rules/orientation.js';
import { alphabetOf, BLANK, type TileSet } from '../../core/tilesets/tile-set.js';
import { type Locale, localeOf } from '../locales/locale.js';
import { type Bitmap, createBitmap, paste } from './bitmap.js';
import { encodePng } from './png.js';
import {
  CELL,
  coordinateSprite,
  FRAME,
  RACK_CELL,
  RACK_GAP,
  rackTileSprite,
  squareSprite,
  STAND_HEIGHT,
  STAND_MARGIN,
  standSprite,
  starSprite,
  tileSprite,
} from './sprites.js';
import { PALETTE } from './theme.js';

const SIDE = SIZE * CELL + 2 * FRAME;
const STAND_TOP = SIDE + 8;
const HEIGHT_WITH_RACK = STAND_TOP + STAND_HEIGHT + 24;

/** A picture takes megabytes until it is compressed, so a backlog waits undrawn. */
const inTurn = pLimit(2);
/** By locale and orientation. */
const blankBoards = new Map<string, Bitmap>();

/** The board as a PNG, with the tiles on the marked squares highlighted, and any rack below it. `locale` labels the premiums. */
export function boardImage(
  tileSet: TileSet,
  board: Board,
  marked: readonly Square[],
  rack?: string,
  locale: Locale = localeOf(tileSet.language),
): Promise<Buffer> {
  return inTurn(() => {
    const picture = createBitmap(SIDE, rack === undefined ? SIDE : HEIGHT_WITH_RACK);
    picture.pixels.set(blankBoard(tileSet, locale).pixels);
    drawTiles(picture, tileSet, board, marked);
    if (rack !== undefined) drawRack(picture, tileSet, rack);
    return encodePng(picture, PALETTE);
  });
}

/** Draws a set's sprites now, so that no move waits for one. */
export function prepareSprites(tileSet: TileSet): void {
  blankBoard(tileSet, localeOf(tileSet.language));
  standSprite();
  rackTileSprite(tileSet, BLANK);
  for (const letter of alphabetOf(tileSet)) {
    rackTileSprite(tileSet, letter);
    for (const isMarked of [false, true]) {
      tileSprite(tileSet, letter, isMarked);
      tileSprite(tileSet, letter.toLowerCase(), isMarked);
    }
  }
}

function blankBoard(orientation: Orientation, locale: Locale): Bitmap {
  const key = `${locale} ${!!orientation.transposed}`;
  const picture = blankBoards.get(key) ?? drawBlankBoard(orientation, locale);
  blankBoards.set(key, picture);
  return picture;
}

/** The premiums are the same either way round, so only the coordinates depend on the orientation. */
function drawBlankBoard(orientation: Orientation, locale: Locale): Bitmap {
  const picture = createBitmap(SIDE, SIDE);
  drawCoordinates(picture, orientation);
  for (let square = 0; square < SIZE * SIZE; square++) {
    pasteOn(picture, square, square === CENTRE ? starSprite() : squareSprite(premiumAt(square), locale));
  }
  return picture;
}

function drawTiles(picture: Bitmap, tileSet: TileSet, board: Board, marked: readonly Square[]): void {
  for (let square = 0; square < SIZE * SIZE; square++) {
    const letter = letterAt(board, square);
    if (letter)
      pasteOn(picture, shownSquare(tileSet, square), tileSprite(tileSet, letter, marked.includes(square)));
  }
}

function pasteOn(picture: Bitmap, square: Square, sprite: Bitmap): void {
  paste(picture, sprite, FRAME + columnOf(square) * CELL, FRAME + rowOf(square) * CELL);
}

function drawCoordinates(picture: Bitmap, orientation: Orientation): void {
  for (let index = 0; index < SIZE; index++) {
    const along = FRAME + index * CELL + (CELL - FRAME) / 2;
    for (const edge of [0, SIDE - FRAME]) {
      paste(picture, coordinateSprite(columnLabel(orientation, index)), along, edge);
      paste(picture, coordinateSprite(rowLabel(orientation, index)), edge, along);
    }
  }
}

function drawRack(picture: Bitmap, tileSet: TileSet, rack: string): void {
  paste(picture, standSprite(), FRAME, STAND_TOP);
  Array.from(rack).forEach((tile, slot) => {
    const left = FRAME + STAND_MARGIN + slot * (RACK_CELL + RACK_GAP);
    paste(picture, rackTileSprite(tileSet, tile), left, STAND_TOP + STAND_MARGIN);
  });
}
