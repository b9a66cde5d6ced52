import type { Premium } from '../../core/rules/board.js';
import { BLANK, isBlank, RACK_SIZE, spellWord, valueOf } from '../../core/rules/tiles.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import type { Locale } from '../locales/locale.js';
import type { Bitmap } from './bitmap.js';
import type { Colour } from './palette.js';
import { css, fillBox, type Pen, write } from './pen.js';
import { sprite } from './sprite-cache.js';
import * as theme from './theme.js';

/** The side of a square, and the depth of the frame that holds the coordinates, in pixels. */
export const CELL = 56;
export const FRAME = 40;

export const RACK_CELL = 2 * CELL;
/** The stand shows a margin beside and above its tiles, and a ledge below them. */
export const STAND_MARGIN = 16;
export const RACK_GAP = 4;
const LEDGE = 24;
const STAND_WIDTH = RACK_SIZE * (RACK_CELL + RACK_GAP) - RACK_GAP + 2 * STAND_MARGIN;
export const STAND_HEIGHT = STAND_MARGIN + RACK_CELL + LEDGE;

const GAP = 1;
const FACE = CELL - 2 * GAP;
const MIDDLE = CELL / 2;
const CORNER_RADIUS = 6;
const TILE_EDGE = 3;

export const coordinateSprite = (label: string): Bitmap =>
  sprite(`coordinate ${label}`, FRAME, FRAME, (pen) =>
    write(pen, label, 26, theme.COORDINATE, FRAME / 2, FRAME / 2),
  );

const PREMIUM_LABELS: Readonly<Record<Locale, Record<Premium, string>>> = {
  en: { DL: 'DL', TL: 'TL', DW: 'DW', TW: 'TW' },
  es: { DL: 'DL', TL: 'TL', DW: 'DP', TW: 'TP' },
  fr: { DL: 'LD', TL: 'LT', DW: 'MD', TW: 'MT' },
  de: { DL: '2B', TL: '3B', DW: '2W', TW: '3W' },
};

export const squareSprite = (premium: Premium | undefined, locale: Locale): Bitmap =>
  sprite(`square ${premium} ${locale}`, CELL, CELL, (pen) => {
    if (!premium) return fillFace(pen, theme.PLAIN_SQUARE);
    const { face, ink } = theme.PREMIUM_SQUARES[premium];
    fillFace(pen, face);
    write(pen, PREMIUM_LABELS[locale][premium], 26, ink, MIDDLE, MIDDLE);
  });

export const starSprite = (): Bitmap =>
  sprite('star', CELL, CELL, (pen) => {
    const { face, ink } = theme.PREMIUM_SQUARES.DW;
    fillFace(pen, face);
    pen.beginPath();
    for (let corner = 0; corner < 10; corner++) {
      const radius = corner % 2 === 0 ? 22 : 9;
      const angle = (corner * Math.PI) / 5;
      pen.lineTo(MIDDLE + radius * Math.sin(angle), MIDDLE + 2 - radius * Math.cos(angle));
    }
    pen.fillStyle = css(ink);
    pen.fill();
  });

export const tileSprite = (tileSet: TileSet, letter: string, isMarked: boolean): Bitmap =>
  sprite(`tile ${tileSet.language} ${letter} ${isMarked}`, CELL, CELL, (pen) =>
    drawTile(pen, tileSet, letter, isMarked ? theme.MARKED_TILE : theme.TILE),
  );

export const rackTileSprite = (tileSet: TileSet, tile: string): Bitmap =>
  sprite(`rack tile ${tileSet.language} ${tile}`, RACK_CELL, RACK_CELL, (pen) => {
    fillBox(pen, theme.STAND.back, [0, 0, RACK_CELL, RACK_CELL]);
    pen.scale(RACK_CELL / CELL, RACK_CELL / CELL);
    drawTile(pen, tileSet, tile, theme.TILE);
  });

export const standSprite = (): Bitmap =>
  sprite('stand', STAND_WIDTH, STAND_HEIGHT, (pen) => {
    const { back, ledge, shine } = theme.STAND;
    const top = STAND_HEIGHT - LEDGE;
    fillBox(pen, back, [4, 0, STAND_WIDTH - 8, top + LEDGE / 2], 14);
    fillBox(pen, shine, [0, top, STAND_WIDTH, LEDGE / 2], CORNER_RADIUS);
    fillBox(pen, ledge, [0, top + 4, STAND_WIDTH, LEDGE - 4], CORNER_RADIUS);
  });

/** A blank is empty until it is played. Then it has a red letter in a box, and no value. */
export function drawTile(
  pen: Pen,
  tileSet: TileSet,
  letter: string,
  { face, edge }: typeof theme.TILE,
): void {
  const middle = MIDDLE - TILE_EDGE / 2;
  fillFace(pen, edge);
  fillFace(pen, face, FACE - TILE_EDGE);
  if (letter === BLANK) return;
  const label = spellWord(tileSet, letter);
  const [size, drop] = fitOf(label);
  if (isBlank(letter)) {
    write(pen, label, size, theme.BLANK_INK, MIDDLE, middle + drop, 40);
    pen.beginPath();
    pen.roundRect(5, 5, CELL - 10, CELL - 10 - TILE_EDGE, 3);
    pen.lineWidth = 2;
    pen.strokeStyle = css(theme.BLANK_INK);
    pen.stroke();
  } else {
    const value = String(valueOf(tileSet, letter));
    const isWide = value.length > 1;
    write(pen, label, size, theme.TILE_INK, MIDDLE - (isWide ? 8 : 4), middle - 3 + drop, 35);
    write(pen, value, 18, theme.TILE_INK, isWide ? 44 : 47, 42, 17);
  }
}

/** A label's size, and how far it is lowered, so that an accent or a tail clears the edge and a blank's box. */
function fitOf(label: string): [size: number, drop: number] {
  const decomposed = label.normalize('NFD');
  if (/[\u0327\u0328]/.test(decomposed)) return [34, -2];
  if (/\p{M}/u.test(decomposed)) return [34, 4];
  return label.length > 1 ? [30, 0] : [38, 0];
}

function fillFace(pen: Pen, colour: Colour, height = FACE): void {
  fillBox(pen, colour, [GAP, GAP, FACE, height], CORNER_RADIUS);
}
