import type { TileSet } from './tile-set.js';

export const ITALIAN_TILES: TileSet = {
  language: 'it',
  // prettier-ignore
  tiles: {
    A: [14, 1], B: [3, 5], C: [6, 2], D: [3, 5], E: [11, 1], F: [3, 5], G: [2, 8], H: [2, 8],
    I: [12, 1], L: [5, 3], M: [5, 3], N: [5, 3], O: [15, 1], P: [3, 5], Q: [1, 10], R: [6, 2],
    S: [6, 2], T: [6, 2], U: [5, 3], V: [3, 5], Z: [2, 8], '?': [2, 0],
  },
  vowels: 'AEIOU',
  spellings: {},
  distribution: 'Italian',
  lexicons: ['ZINGA', 'ZINGARELLI'],
};
