import { RACK_SIZE } from '../rules/tiles.js';
import { allTilesOf, alphabetOf, BLANK, type TileSet } from '../tilesets/tile-set.js';
import { BLANK_TILE, isVowel } from './alphabet.js';
import { LeaveIndex, type Leaves, sharedLeaves, STEPS_PER_POINT } from './leave-index.js';

// In points. They are rounded from a least-squares fit to the trained English, Spanish, French and German values.
/** The first blank, the second and the third. */
const BLANKS = [28, 14, 7];
/** A letter: a base, a gain for the logarithm of its percentage of the bag, and a gain for each point that it scores. */
const LETTER = { base: -11, frequency: 6.2, value: 1.1 };
/** Each pair of equal letters. */
const DUPLICATE = -5.5;
/** Times the square of how many vowels the leave has above or below its share. */
const IMBALANCE = -3.3;

/** Leave values from the tiles alone, for a language that has no trained ones. */
export function estimateLeaves(tileSet: TileSet): Leaves {
  const bag = Array.from(allTilesOf(tileSet));
  const vowelShare = bag.filter(isVowel).length / bag.filter((tile) => tile !== BLANK).length;
  const kinds = Array.from(BLANK + alphabetOf(tileSet), (character) => {
    const [count, value] = tileSet.tiles[character]!;
    const frequency = Math.log((100 * count) / bag.length);
    return {
      count,
      worth: LETTER.base + LETTER.frequency * frequency + LETTER.value * value,
      surplus: character === BLANK ? 0 : Number(isVowel(character)) - vowelShare,
    };
  });
  const index = new LeaveIndex(tileSet);
  const leaves = sharedLeaves(index.setsUpTo(RACK_SIZE - 1));

  /** Values each leave that adds tiles of kind `first` or later to one of `size` tiles, with `copies` of that kind. */
  function extend(
    at: number,
    size: number,
    first: number,
    copies: number,
    worth: number,
    surplus: number,
  ): void {
    leaves[at] = Math.round((worth + IMBALANCE * surplus * surplus) * STEPS_PER_POINT);
    for (let tile = first; size < RACK_SIZE - 1 && tile < kinds.length; tile++) {
      const kind = kinds[tile]!;
      const held = tile === first ? copies : 0;
      if (held === kind.count) continue;
      const gain = tile === BLANK_TILE ? (BLANKS[held] ?? 0) : kind.worth + held * DUPLICATE;
      extend(at + index.termOf(size, tile), size + 1, tile, held + 1, worth + gain, surplus + kind.surplus);
    }
  }
  extend(0, 0, BLANK_TILE, 0, 0, 0);
  return leaves;
}
