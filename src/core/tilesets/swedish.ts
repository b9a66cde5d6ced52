import type { TileSet } from './tile-set.js';

/** A letter with no tile can be played only by a blank. */
export const SWEDISH_TILES: TileSet = {
  language: 'sv',
  // prettier-ignore
  tiles: {
    A: [8, 1], B: [2, 4], C: [1, 8], D: [5, 1], E: [7, 1], F: [2, 3], G: [3, 2], H: [2, 2],
    I: [5, 1], J: [1, 7], K: [3, 2], L: [5, 1], M: [3, 2], N: [6, 1], O: [5, 2], P: [2, 4],
    Q: [0, 0], R: [8, 1], S: [8, 1], T: [8, 1], U: [3, 4], V: [2, 3], W: [0, 0], X: [1, 8],
    Y: [1, 7], Z: [1, 10], Å: [2, 4], Ä: [2, 3], Ö: [2, 4], Æ: [0, 0], Ü: [0, 0], '?': [2, 0],
  },
  vowels: 'AEIOUYÅÄÖÆÜ',
  spellings: {},
  distribution: 'Swedish',
  lexicons: ['SAOL'],
};
