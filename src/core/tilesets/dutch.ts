import type { TileSet } from './tile-set.js';

export const DUTCH_TILES: TileSet = {
  language: 'nl',
  // prettier-ignore
  tiles: {
    A: [6, 1], B: [2, 3], C: [2, 5], D: [5, 2], E: [18, 1], F: [2, 4], G: [3, 3], H: [2, 4],
    I: [4, 1], J: [2, 4], K: [3, 3], L: [3, 3], M: [3, 3], N: [10, 1], O: [6, 1], P: [2, 3],
    Q: [1, 10], R: [5, 2], S: [5, 2], T: [5, 2], U: [3, 4], V: [2, 4], W: [2, 5], X: [1, 8],
    Y: [1, 8], Z: [2, 4], '?': [2, 0],
  },
  vowels: 'AEIOU',
  foldedLetters: 'ÄÖÜ',
  spellings: {},
  distribution: 'Dutch',
  lexicons: ['DSW', 'SWL'],
};
