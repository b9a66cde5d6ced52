import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { type Bitmap, createBitmap } from './bitmap.js';
import type { Colour } from './palette.js';
import { BACKGROUND, PALETTE } from './theme.js';

export type Pen = SKRSContext2D;
type Box = readonly [left: number, top: number, width: number, height: number];

/** The font comes in subsets, each registered as a family. Polish letters are in the second. */
const SUBSETS = ['latin', 'latin-ext'];
const familyOf = (subset: string): string => `Tripleword Inter ${subset}`;
const FAMILIES = SUBSETS.map((subset) => `"${familyOf(subset)}"`).join(', ');
/** The height of Inter's capitals, as a share of the font size. */
const CAP_HEIGHT = 0.727;

const sprites = new Map<string, Bitmap>();

/** Draws a sprite the first time that it is asked for. */
export function sprite(name: string, width: number, height: number, draw: (pen: Pen) => void): Bitmap {
  const drawn = sprites.get(name);
  if (drawn) return drawn;
  const pen = createPen(width, height);
  fillBox(pen, BACKGROUND, [0, 0, width, height]);
  draw(pen);

  const { data } = pen.getImageData(0, 0, width, height);
  const rgba = new DataView(data.buffer, data.byteOffset);
  const bitmap = createBitmap(width, height);
  for (let pixel = 0; pixel < bitmap.pixels.length; pixel++) {
    bitmap.pixels[pixel] = PALETTE.indexOf(rgba.getUint32(pixel * 4) >>> 8);
  }
  sprites.set(name, bitmap);
  return bitmap;
}

export function createPen(width: number, height: number): Pen {
  for (const subset of SUBSETS) if (!GlobalFonts.has(familyOf(subset))) registerFont(subset);
  return createCanvas(width, height).getContext('2d');
}

function registerFont(subset: string): void {
  const path = createRequire(import.meta.url).resolve(
    `@fontsource/inter/files/inter-${subset}-700-normal.woff2`,
  );
  if (!GlobalFonts.registerFromPath(path, familyOf(subset))) throw new Error(`Cannot load the font ${path}.`);
}

export function fillBox(pen: Pen, colour: Colour, box: Box, cornerRadius = 0): void {
  pen.beginPath();
  pen.roundRect(...box, cornerRadius);
  pen.fillStyle = css(colour);
  pen.fill();
}

/** Writes capitals or digits centred on `x` and `y`, narrowed if they are wider than `maxWidth`. */
export function write(
  pen: Pen,
  text: string,
  size: number,
  ink: Colour,
  x: number,
  y: number,
  maxWidth = pen.canvas.width,
): void {
  pen.font = `${size}px ${FAMILIES}`;
  pen.fillStyle = css(ink);
  const width = Math.min(pen.measureText(text).width, maxWidth);
  pen.fillText(text, x - width / 2, Math.round(y + (size * CAP_HEIGHT) / 2), maxWidth);
}

export const css = (colour: Colour): string => `#${colour.toString(16).padStart(6, '0')}`;
