import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type { Colour } from './palette.js';

export type Pen = Canvas.SKRSContext2D;
type Box = readonly [left: number, top: number, width: number, height: number];

/** The font comes in subsets, each registered as a family. Polish letters are in the second. */
const SUBSETS = ['latin', 'latin-ext'];
const familyOf = (subset: string): string => `Tripleword Inter ${subset}`;
const FAMILIES = SUBSETS.map((subset) => `"${familyOf(subset)}"`).join(', ');
/** The height of Inter's capitals, as a share of the font size. */
const CAP_HEIGHT = 0.727;

const require = createRequire(import.meta.url);

/** The library is loaded on first use: it takes 30 MB, and boards need it only for a sprite that is not cached. */
export const canvasLibrary = (): typeof Canvas => require('@napi-rs/canvas') as typeof Canvas;

export function createPen(width: number, height: number): Pen {
  const { createCanvas, GlobalFonts } = canvasLibrary();
  for (const subset of SUBSETS) if (!GlobalFonts.has(familyOf(subset))) registerFont(subset);
  return createCanvas(width, height).getContext('2d');
}

function registerFont(subset: string): void {
  const path = require.resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff2`);
  if (!canvasLibrary().GlobalFonts.registerFromPath(path, familyOf(subset)))
    throw new Error(`Cannot load the font ${path}.`);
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
