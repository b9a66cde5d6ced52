import {
  type Board,
  CENTRE,
  columnOf,
  EMPTY,
  letterAt,
  premiumAt,
  rowOf,
  SIZE,
  type Square,
  squareAt,
} from '../../core/rules/board.js';
import { columnLabel, type Orientation, rowLabel, shownSquare } from '../../core/rules/orientation.js';
import { alphabetOf, BLANK, type TileSet } from '../../core/tilesets/tile-set.js';
import { type Locale, LOCALES, localeOf } from '../locales/locale.js';
import { type Bitmap, createBitmap, paste } from './bitmap.js';
import { PngEncoder } from './png.js';
import { prepareSprites } from './sprite-cache.js';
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
import type { Strip } from './strips.js';
import { PALETTE } from './theme.js';

const SIDE = SIZE * CELL + 2 * FRAME;
const ABOVE_STAND = 8;
const BELOW_STAND = 24;
/** How far along its square a coordinate starts. */
const LABEL_OFFSET = (CELL - FRAME) / 2;

/** By locale and orientation. */
const blankBoards = new Map<string, Strip[]>();
const encoders = new WeakMap<TileSet, Promise<PngEncoder>>();

/** The board as a PNG, with the tiles on the marked squares highlighted, and any rack below it. `locale` labels the premiums. */
export async function boardImage(
  tileSet: TileSet,
  board: Board,
  marked: readonly Square[],
  rack?: string,
  locale: Locale = localeOf(tileSet.language),
): Promise<Buffer> {
  const encoder = await encoderFor(tileSet);
  const strips = drawBoard(tileSet, board, marked, locale);
  return encoder.encode(rack === undefined ? strips : [...strips, [drawRack(tileSet, rack)]]);
}

/** A failure is not remembered, or no board of that tile set could be posted until a restart. */
function encoderFor(tileSet: TileSet): Promise<PngEncoder> {
  const encoder =
    encoders.get(tileSet) ??
    createEncoder(tileSet).catch((error: unknown) => {
      encoders.delete(tileSet);
      throw error;
    });
  encoders.set(tileSet, encoder);
  return encoder;
}

/** A tile set's first picture reads or draws all of its sprites, so that no later one waits. */
async function createEncoder(tileSet: TileSet): Promise<PngEncoder> {
  await prepareSprites(JSON.stringify(tileSet), () => spritesOf(tileSet));
  // Each letter twice, with a few marked.
  const sample = Array.from(alphabetOf(tileSet).repeat(2))
    .join(EMPTY)
    .padEnd(SIZE * SIZE, EMPTY);
  return new PngEncoder(PALETTE, drawBoard(tileSet, sample, [0, 2, 4, 6], localeOf(tileSet.language)));
}

function spritesOf(tileSet: TileSet): Bitmap[] {
  const letters = alphabetOf(tileSet);
  const lines = [...Array(SIZE).keys()];
  const squares = [...Array(SIZE * SIZE).keys()];
  return [
    ...lines.flatMap((line) => [columnLabel(tileSet, line), rowLabel(tileSet, line)]).map(coordinateSprite),
    ...LOCALES.flatMap((locale) => squares.map((square) => emptySquare(square, locale))),
    ...[false, true].flatMap((isMarked) =>
      Array.from(letters + letters.toLowerCase(), (letter) => tileSprite(tileSet, letter, isMarked)),
    ),
    ...Array.from(letters + BLANK, (tile) => rackTileSprite(tileSet, tile)),
    standSprite(),
  ];
}

const emptySquare = (square: Square, locale: Locale): Bitmap =>
  square === CENTRE ? starSprite() : squareSprite(premiumAt(square), locale);

function drawBoard(tileSet: TileSet, board: Board, marked: readonly Square[], locale: Locale): Strip[] {
  const strips = blankBoard(tileSet, locale).map((strip) => [...strip]);
  for (let square = 0; square < SIZE * SIZE; square++) {
    const letter = letterAt(board, square);
    if (!letter) continue;
    const shown = shownSquare(tileSet, square);
    // The frame comes first each way.
    strips[1 + rowOf(shown)]![1 + columnOf(shown)] = tileSprite(tileSet, letter, marked.includes(square));
  }
  return strips;
}

function blankBoard(orientation: Orientation, locale: Locale): Strip[] {
  const key = `${locale} ${!!orientation.transposed}`;
  const strips = blankBoards.get(key) ?? drawBlankBoard(orientation, locale);
  blankBoards.set(key, strips);
  return strips;
}

/** The premiums are the same either way round, so only the coordinates depend on the orientation. */
function drawBlankBoard(orientation: Orientation, locale: Locale): Strip[] {
  const edge = createBitmap(SIDE, FRAME);
  for (let column = 0; column < SIZE; column++)
    paste(edge, coordinateSprite(columnLabel(orientation, column)), FRAME + column * CELL + LABEL_OFFSET, 0);
  const rows = Array.from({ length: SIZE }, (_, row) => {
    const label = createBitmap(FRAME, CELL);
    paste(label, coordinateSprite(rowLabel(orientation, row)), 0, LABEL_OFFSET);
    const squares = Array.from({ length: SIZE }, (_, column) => emptySquare(squareAt(row, column), locale));
    return [label, ...squares, label];
  });
  return [[edge], ...rows, [edge]];
}

function drawRack(tileSet: TileSet, rack: string): Bitmap {
  const picture = createBitmap(SIDE, ABOVE_STAND + STAND_HEIGHT + BELOW_STAND);
  paste(picture, standSprite(), FRAME, ABOVE_STAND);
  Array.from(rack).forEach((tile, slot) => {
    const left = FRAME + STAND_MARGIN + slot * (RACK_CELL + RACK_GAP);
    paste(picture, rackTileSprite(tileSet, tile), left, ABOVE_STAND + STAND_MARGIN);
  });
  return picture;
}
