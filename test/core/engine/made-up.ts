import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { FRENCH_TILES } from '../../../src/core/tilesets/french.js';
import { GERMAN_TILES } from '../../../src/core/tilesets/german.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { alphabetOf } from '../../../src/core/tilesets/tile-set.js';

export const TILE_SETS = [ENGLISH_TILES, SPANISH_TILES, FRENCH_TILES, GERMAN_TILES];

const { '?': blanks, ...german } = GERMAN_TILES.tiles;
/** As many letters as a set can have, so that the last takes a mask's sign bit. */
export const LARGEST_SET = { ...GERMAN_TILES, tiles: { ...german, Þ: [1, 7], Ž: [1, 9], '?': blanks } };

/** Few letters make for many hooks and parallel plays: the first, the last, and any outside A to Z among them. */
export function madeUp(tileSet, random) {
  const alphabet = alphabetOf(tileSet);
  const letters = [...new Set(`${alphabet.at(-1)}${alphabet.replace(/[A-Z]/g, '')}AEKQ`)]
    .filter((letter) => alphabet.includes(letter))
    .slice(0, 6);
  const some = (length) => Array.from({ length }, () => letters[random(letters.length)]).join('');
  const list = new Set(Array.from({ length: 400 }, () => some(2 + random(3) * random(4) + random(2))));
  const rackOf = (size, blanks) => '?'.repeat(blanks) + some(size - blanks);
  return { list, rackOf };
}
