import * as gaddag from '../lexicon/graph.js';
import { BINGO_BONUS } from '../rules/scoring.js';
import { RACK_SIZE } from '../rules/tiles.js';
import { BLANK_TILE } from './alphabet.js';
import { KEYS } from './anagram-filter.js';
import { type Rack, type Subset, SUBSETS } from './rack.js';

const { countBits, maskOf } = gaddag;

/** The different sets of tiles that a play could take from a rack, with what bounds the equity of each. */
export class Selections {
  held: Subset = 0;
  size = 0;
  /** A mask of the letters that the whole rack can play. */
  playable = 0;

  // By subset.
  /** A mask of its letters, blanks aside. */
  readonly letters = new Int32Array(SUBSETS);
  readonly keys = new Int32Array(SUBSETS);
  readonly topValues = new Uint8Array(SUBSETS);
  /** The value of its leave, plus any bonus for a bingo. */
  readonly bonuses = new Float32Array(SUBSETS);
  /** Another selection of the same size, or 0. */
  readonly next = new Uint8Array(SUBSETS);

  // By size.
  readonly first = new Uint8Array(RACK_SIZE + 1);
  /** The highest face value. */
  readonly bestValues = new Uint8Array(RACK_SIZE + 1);
  /** The highest face value plus bonus, rounded up. */
  readonly bestEquities = new Int32Array(RACK_SIZE + 1);

  /** `leaveValues` is by the subset kept. */
  load(rack: Rack, held: Subset, leaveValues: Float32Array): void {
    const { letters, keys, topValues, bonuses, next, first, bestValues, bestEquities } = this;
    this.held = held;
    this.size = countBits(held);
    this.playable = rack.playable[held]!;
    first.fill(0);
    bestValues.fill(0);
    // The places whose tile is the same as the next.
    let repeated = 0;
    for (let place = 1; place < rack.size; place++)
      if (rack.tiles[place] === rack.tiles[place - 1]) repeated |= 1 << (place - 1);

    // Each subset of `held`, in ascending order.
    for (let subset = held & -held; subset; subset = (subset - held) & held) {
      const place = 31 - Math.clz32(subset);
      const others = subset ^ (1 << place);
      const tile = rack.tiles[place]!;
      letters[subset] = letters[others]! | (tile === BLANK_TILE ? 0 : maskOf(tile));
      keys[subset] = keys[others]! + KEYS[tile]!;
      topValues[subset] = Math.max(topValues[others]!, rack.values[1 << place]!);

      const kept = held ^ subset;
      if (kept & repeated & (subset >> 1)) continue;
      const size = countBits(subset);
      bonuses[subset] = leaveValues[kept]! + (size === RACK_SIZE ? BINGO_BONUS : 0);
      const equity = Math.ceil(rack.values[subset]! + bonuses[subset]!);
      if (!first[size] || equity > bestEquities[size]!) bestEquities[size] = equity;
      bestValues[size] = Math.max(bestValues[size]!, rack.values[subset]!);
      next[subset] = first[size]!;
      first[size] = subset;
    }
  }
}
