import type { Premium } from '../../core/rules/board.js';
import { type Colour, Palette } from './palette.js';

export const BACKGROUND: Colour = 0x161c26;
export const COORDINATE: Colour = 0xc3ccda;
export const PLAIN_SQUARE: Colour = 0x2b3545;

// Squares are dark and tiles light, so that words stand out whatever colours one can see.
export const PREMIUM_SQUARES: Readonly<Record<Premium, { face: Colour; ink: Colour }>> = {
  DL: { face: 0x34607f, ink: 0xd3eaf9 },
  TL: { face: 0x2159c2, ink: 0xe6efff },
  DW: { face: 0x874a66, ink: 0xfddfeb },
  TW: { face: 0xbb3339, ink: 0xffecea },
};

export const TILE = { face: 0xf6ead0, edge: 0xc4ad80 };
export const MARKED_TILE = { face: 0xffcb3d, edge: 0xc98d10 };
/** Only a review draws it, and not with the palette. */
export const BETTER_TILE = { face: 0x6fe39a, edge: 0x2f9e5c, ring: 0xffffff };
export const TILE_INK: Colour = 0x1f1a13;
export const BLANK_INK: Colour = 0xb3172b;
export const STAND = { back: 0x54361f, ledge: 0x8f5e33, shine: 0xb98550 };

/** Lists each two colours that touch. The background comes first, as it fills a new bitmap. */
export const PALETTE = new Palette([
  [BACKGROUND, COORDINATE],
  [BACKGROUND, PLAIN_SQUARE],
  ...Object.values(PREMIUM_SQUARES).flatMap(({ face, ink }) =>
    [BACKGROUND, ink].map((other) => [face, other] as const),
  ),
  ...[TILE, MARKED_TILE].flatMap(({ face, edge }) => [
    [edge, BACKGROUND] as const,
    ...[BACKGROUND, edge, TILE_INK, BLANK_INK].map((other) => [face, other] as const),
  ]),
  ...[BACKGROUND, TILE.face, TILE.edge].map((other) => [STAND.back, other] as const),
  ...[STAND.ledge, STAND.shine].map((wood) => [wood, BACKGROUND] as const),
]);
