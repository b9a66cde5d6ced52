import { TILE_SETS as BY_LANGUAGE } from '../../../src/core/tilesets/index.js';
import { alphabetOf } from '../../../src/core/tilesets/tile-set.js';

export const TILE_SETS = Object.values(BY_LANGUAGE);

/**
 * A list of made-up words, and racks for it. Few letters make for many hooks and parallel plays. They include the
 * first and the last, which take a mask's lowest and highest bits, each tile of several characters, and a letter that
 * only a blank can play.
 */
export function madeUp(tileSet, random) {
  const alphabet = alphabetOf(tileSet);
  const hasTile = (letter) => tileSet.tiles[letter][0] > 0;
  const blankOnly = [...alphabet].findLast((letter) => !hasTile(letter)) ?? '';
  const unusual = Object.keys(tileSet.spellings).join('') + blankOnly + alphabet.replace(/[A-Z]/g, '');
  const letters = [...new Set(`A${alphabet.at(-1)}${unusual}EKQST`)]
    .filter((letter) => alphabet.includes(letter))
    .slice(0, 6);
  const some = (from, length) => Array.from({ length }, () => from[random(from.length)]).join('');
  const list = new Set(
    Array.from({ length: 400 }, () => some(letters, 2 + random(3) * random(4) + random(2))),
  );
  const rackOf = (size, blanks) => '?'.repeat(blanks) + some(letters.filter(hasTile), size - blanks);
  return { letters, list, rackOf };
}
