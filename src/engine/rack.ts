import { BLANK, RACK_SIZE } from '../rules/tiles.js';
import { ALL_LETTERS, letterOf } from '../lexicon/graph.js';

/** Some of a rack's tiles: a bit for each place on it. */
export type Subset = number;

export const SUBSETS = 1 << RACK_SIZE;
/** Tiles are numbered like the letters, with the blank first. */
export const BLANK_KIND = 0;
export const KINDS = 27;

export const kindOf = (tile: string): number => (tile === BLANK ? BLANK_KIND : letterOf(tile.charCodeAt(0)));

export const wholeOf = (rack: string): Subset => (1 << rack.length) - 1;

export function tilesIn(rack: string, subset: Subset): string {
  let tiles = '';
  for (let place = 0; place < rack.length; place++) if (subset & (1 << place)) tiles += rack.charAt(place);
  return tiles;
}

/** A rack as tables, so that a search carries it in one number and has nothing to undo. */
export class RackTables {
  /** The places that hold each kind of tile. */
  readonly places = new Uint8Array(KINDS);
  /** A mask of the letters that each subset can play. */
  readonly playable = new Int32Array(SUBSETS);
  whole: Subset = 0;

  load(rack: string): void {
    this.whole = wholeOf(rack);
    this.places.fill(0);
    for (let place = 0; place < rack.length; place++) {
      const kind = kindOf(rack.charAt(place));
      const bit = 1 << place;
      this.places[kind]! |= bit;
      const letters = kind === BLANK_KIND ? ALL_LETTERS : 1 << kind;
      for (let others = 0; others < bit; others++)
        this.playable[bit | others] = this.playable[others]! | letters;
    }
  }
}
