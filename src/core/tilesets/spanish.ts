import type { TileSet } from './tile-set.js';

export const SPANISH_TILES: TileSet = {
  language: 'es',
  // prettier-ignore
  tiles: {
    A: [12, 1], B: [2, 3], C: [4, 3], Ĉ: [1, 5], D: [5, 2], E: [12, 1], F: [1, 4], G: [2, 2],
    H: [2, 4], I: [6, 1], J: [1, 8], L: [4, 1], Ĺ: [1, 8], M: [2, 3], N: [5, 1], Ñ: [1, 8],
    O: [9, 1], P: [2, 3], Q: [1, 5], R: [5, 1], Ŕ: [1, 8], S: [6, 1], T: [4, 1], U: [5, 1],
    V: [1, 4], X: [1, 8], Y: [1, 4], Z: [1, 10], '?': [2, 0],
  },
  vowels: 'AEIOU',
  foldedLetters: 'Ü',
  spellings: { Ĉ: 'CH', Ĺ: 'LL', Ŕ: 'RR' },
  exchangesFromSmallBag: true,
  distribution: 'Spanish',
  lexicons: ['FILE', 'FISE'],
};
