import { RACK_SIZE } from '../rules/tiles.js';
import { type Alphabet, AS_BLANK, BLANK_TILE, MAX_KINDS, type Tile } from './alphabet.js';

/** Some of a rack's tiles: a bit for each place on it. Of equal tiles, the first are spent first. */
export type Subset = number;

export const SUBSETS = 1 << RACK_SIZE;

/** A rack as tables, so that a search carries what is left of it in one number and has nothing to undo. */
export class Rack {
  /** In ascending order. */
  readonly tiles = new Uint8Array(RACK_SIZE);
  size = 0;
  whole: Subset = 0;
  /** The face value of each subset. */
  readonly values = new Uint8Array(SUBSETS);
  /** The places that hold each kind of tile. */
  private readonly places = new Uint8Array(MAX_KINDS);

  constructor(private readonly alphabet: Alphabet) {}

  load(tiles: readonly Tile[]): this {
    const { places, values } = this;
    this.size = tiles.length;
    this.whole = (1 << tiles.length) - 1;
    this.sort(tiles);
    places.fill(0);
    for (let place = 0; place < tiles.length; place++) {
      const tile = this.tiles[place]!;
      const bit = 1 << place;
      const value = this.alphabet.values[tile]!;
      places[tile]! |= bit;
      for (let others = 0; others < bit; others++) values[bit | others] = values[others]! + value;
    }
    return this;
  }

  /** What is left after spending `tiles`, which may be as they lie on the board. */
  without(tiles: readonly Tile[], from = this.whole): Subset {
    return tiles.reduce((held, tile) => {
      const places = held & this.places[tile < AS_BLANK ? tile : BLANK_TILE]!;
      return held ^ (places & -places);
    }, from);
  }

  tilesIn(subset: Subset): Tile[] {
    const tiles = [];
    for (let place = 0; place < this.size; place++) if (subset & (1 << place)) tiles.push(this.tiles[place]!);
    return tiles;
  }

  /** By insertion, which for seven is much the fastest. */
  private sort(unsorted: readonly Tile[]): void {
    const { tiles } = this;
    unsorted.forEach((tile, count) => {
      let place = count;
      for (; place > 0 && tiles[place - 1]! > tile; place--) tiles[place] = tiles[place - 1]!;
      tiles[place] = tile;
    });
  }
}
