import type { TileSet } from './tile-set.js';

export const CATALAN_TILES: TileSet = {
  language: 'ca',
  // prettier-ignore
  tiles: {
    A: [12, 1], B: [2, 3], C: [3, 2], Ç: [1, 10], D: [3, 2], E: [13, 1], F: [1, 4], G: [2, 3],
    H: [1, 8], I: [8, 1], J: [1, 8], L: [4, 1], Ŀ: [1, 10], M: [3, 2], N: [6, 1], Ň: [1, 10],
    O: [5, 1], P: [2, 3], Ɋ: [1, 8], R: [8, 1], S: [8, 1], T: [5, 1], U: [4, 1], V: [1, 4],
    X: [1, 10], Z: [1, 8], '?': [2, 0],
  },
  vowels: 'AEIOU',
  foldedLetters: 'Ü',
  spellings: { Ŀ: 'L·L', Ň: 'NY', Ɋ: 'QU' },
  distribution: 'Catalan',
  lexicons: ['DISC'],
};
