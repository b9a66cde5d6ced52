import { createRequire } from 'node:module';
import { GlobalFonts, createCanvas, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import type { Premium } from '../rules/board.js';
import { isBlank, valueOf } from '../rules/tiles.js';
import { createBitmap, type Bitmap } from './bitmap.js';
import type { Colour } from './palette.js';
import * as theme from './theme.js';

/** The side of a square, and the depth of the frame that holds the coordinates, in pixels. */
export const CELL = 56;
export const FRAME = 40;

const GAP = 1;
const FACE = CELL - 2 * GAP;
const MIDDLE = CELL / 2;
const CORNER_RADIUS = 6;
const TILE_EDGE = 3;
const FONT = 'Tripleword Inter';
const FONT_FILE = '@fontsource/inter/files/inter-latin-700-normal.woff2';
/** The height of Inter's capitals, as a share of the font size. */
const CAP_HEIGHT = 0.727;

const sprites = new Map<string, Bitmap>();

export const coordinateSprite = (label: string): Bitmap =>
  sprite(`coordinate ${label}`, FRAME, (pen) =>
    write(pen, label, 26, theme.COORDINATE, FRAME / 2, FRAME / 2),
  );

export const squareSprite = (premium: Premium | undefined): Bitmap =>
  sprite(`square ${premium}`, CELL, (pen) => {
    if (!premium) return fillFace(pen, theme.PLAIN_SQUARE);
    const { face, ink } = theme.PREMIUM_SQUARES[premium];
    fillFace(pen, face);
    write(pen, premium, 26, ink, MIDDLE, MIDDLE);
  });

export const starSprite = (): Bitmap =>
  sprite('star', CELL, (pen) => {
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

/** A blank has a red letter in a box, and no value. */
export const tileSprite = (letter: string, isMarked: boolean): Bitmap =>
  sprite(`tile ${letter} ${isMarked}`, CELL, (pen) => {
    const { face, edge } = isMarked ? theme.MARKED_TILE : theme.TILE;
    const middle = MIDDLE - TILE_EDGE / 2;
    fillFace(pen, edge);
    fillFace(pen, face, FACE - TILE_EDGE);
    if (isBlank(letter)) {
      write(pen, letter.toUpperCase(), 38, theme.BLANK_INK, MIDDLE, middle);
      pen.beginPath();
      pen.roundRect(5, 5, CELL - 10, CELL - 10 - TILE_EDGE, 3);
      pen.lineWidth = 2;
      pen.strokeStyle = css(theme.BLANK_INK);
      pen.stroke();
    } else {
      const value = String(valueOf(letter));
      const isWide = value.length > 1;
      write(pen, letter, 38, theme.TILE_INK, MIDDLE - (isWide ? 8 : 4), middle - 3, 35);
      write(pen, value, 18, theme.TILE_INK, isWide ? 44 : 47, 42, 17);
    }
  });

/** Draws a square sprite the first time that it is asked for. */
function sprite(name: string, side: number, draw: (pen: Pen) => void): Bitmap {
  const drawn = sprites.get(name);
  if (drawn) return drawn;
  if (sprites.size === 0) registerFont();

  const pen = createCanvas(side, side).getContext('2d');
  pen.fillStyle = css(theme.BACKGROUND);
  pen.fillRect(0, 0, side, side);
  draw(pen);

  const { data } = pen.getImageData(0, 0, side, side);
  const rgba = new DataView(data.buffer, data.byteOffset);
  const bitmap = createBitmap(side, side);
  for (let pixel = 0; pixel < bitmap.pixels.length; pixel++) {
    bitmap.pixels[pixel] = theme.PALETTE.indexOf(rgba.getUint32(pixel * 4) >>> 8);
  }
  sprites.set(name, bitmap);
  return bitmap;
}

function registerFont(): void {
  const path = createRequire(import.meta.url).resolve(FONT_FILE);
  if (!GlobalFonts.registerFromPath(path, FONT)) throw new Error(`Cannot load the font ${path}.`);
}

function fillFace(pen: Pen, colour: Colour, height = FACE): void {
  pen.beginPath();
  pen.roundRect(GAP, GAP, FACE, height, CORNER_RADIUS);
  pen.fillStyle = css(colour);
  pen.fill();
}

/** Writes capitals or digits centred on `x` and `y`, narrowed if they are wider than `maxWidth`. */
function write(
  pen: Pen,
  text: string,
  size: number,
  ink: Colour,
  x: number,
  y: number,
  maxWidth = FACE,
): void {
  pen.font = `${size}px "${FONT}"`;
  pen.fillStyle = css(ink);
  const width = Math.min(pen.measureText(text).width, maxWidth);
  pen.fillText(text, x - width / 2, Math.round(y + (size * CAP_HEIGHT) / 2), maxWidth);
}

const css = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;
