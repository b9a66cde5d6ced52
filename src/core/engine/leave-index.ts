import { RACK_SIZE } from '../rules/tiles.js';
import type { TileSet } from '../tilesets/tile-set.js';
import { supplyOf, type Tile } from './alphabet.js';
import { type Rack, SUBSETS } from './rack.js';

/** What each set of up to six tiles is worth to keep, in steps, at its place in a `LeaveIndex`. */
export type Leaves = Int16Array;

export const STEPS_PER_POINT = 4;

/** Posting them to a thread shares their memory. */
export const sharedLeaves = (length: number): Leaves =>
  new Int16Array(new SharedArrayBuffer(length * Int16Array.BYTES_PER_ELEMENT));

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/**
 * Numbers sets of tiles from 0 with no gaps, smaller sets first, by the combinatorial number system. A letter that
 * only a blank can play is never on a rack, and takes no room.
 */
export class LeaveIndex {
  /** By place, and then by tile. */
  private readonly terms: Int32Array;
  private readonly indexes = new Int32Array(SUBSETS);
  private readonly sizes = new Uint8Array(SUBSETS);
  private readonly kinds: number;
  /** How many kinds have a tile. */
  private readonly kindsInBag: number;

  /** `tileSet` is the full set, whose leaves serve for a short bag too. */
  constructor(tileSet: TileSet) {
    let lastRank = -1;
    const ranks = supplyOf(tileSet).map((count) => Math.max(0, count > 0 ? ++lastRank : lastRank));
    const kinds = (this.kinds = ranks.length);
    this.kindsInBag = lastRank + 1;
    this.terms = Int32Array.from({ length: RACK_SIZE * kinds }, (_, at) => {
      const place = Math.floor(at / kinds);
      return choose(ranks[at % kinds]! + place, place + 1) + choose(this.kindsInBag + place - 1, place);
    });
  }

  /** How many sets have at most `size` tiles, whether or not the bag could supply them. */
  setsUpTo(size: number): number {
    return choose(this.kindsInBag + size, size);
  }

  /** `tiles` is in ascending order. */
  of(tiles: readonly Tile[]): number {
    let index = 0;
    for (let place = 0; place < tiles.length; place++) index += this.termOf(place, tiles[place]!);
    return index;
  }

  /** What a tile adds to the index of a sorted set, at this place in it. */
  termOf(place: number, tile: Tile): number {
    return this.terms[place * this.kinds + tile]!;
  }

  /** Fills `leaveValues` with the value of each subset of a rack. */
  lookUp(leaves: Leaves, rack: Rack, leaveValues: Float32Array): void {
    const { terms, kinds, indexes, sizes } = this;
    leaveValues[0] = 0;
    for (let place = 0; place < rack.size; place++) {
      const tile = rack.tiles[place]!;
      for (let others = 0; others < 1 << place; others++) {
        const subset = others | (1 << place);
        sizes[subset] = sizes[others]! + 1;
        indexes[subset] = indexes[others]! + terms[sizes[others]! * kinds + tile]!;
        leaveValues[subset] = sizes[subset] < RACK_SIZE ? leaves[indexes[subset]]! / STEPS_PER_POINT : 0;
      }
    }
    if (rack.size < RACK_SIZE) return;
    // A pass keeps all seven, which counts as the mean of its six-tile parts.
    for (let place = 0; place < RACK_SIZE; place++)
      leaveValues[rack.whole]! += leaveValues[rack.whole ^ (1 << place)]! / RACK_SIZE;
  }
}
