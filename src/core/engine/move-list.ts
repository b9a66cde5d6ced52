import type { Placement } from '../rules/placement.js';
import { AS_BLANK, type Tile } from './alphabet.js';
import type { EncodedPlacement, Grid } from './grid.js';
import type { Subset } from './rack.js';
import type { Slot } from './slots.js';

/** A play in numbers. */
export interface Move extends EncodedPlacement {
  score: number;
  kept: Subset;
}

/** A word that fits, before any of its new tiles is chosen to be a blank. */
export interface FittedWord {
  start: Slot;
  /** The new tiles' letters, as the digits of a number in base `AS_BLANK`. */
  letters: number;
}

// A move is a row of numbers.
const SCORE = 0;
/** From the low end: a byte for the tiles kept, a byte with a bit for each new tile that is a blank, the start. */
const SHAPE = 1;
const LETTERS = 2;
const ROW = 3;

const STEPS_A_POINT = 2 ** 10;
const MAX_MOVES = 2 ** 24;

/** Moves by index, packed: a position can have a hundred thousand, and few are ever looked at. */
export class MoveList {
  count = 0;
  private rows = new Float64Array(ROW * 256);

  constructor(private readonly grid: Grid) {}

  add({ start, letters }: FittedWord, blanks: number, kept: Subset, score: number): void {
    const at = ROW * this.count++;
    if (at === this.rows.length) this.grow();
    const { rows } = this;
    rows[at + SCORE] = score;
    rows[at + SHAPE] = kept | (blanks << 8) | (start << 16);
    rows[at + LETTERS] = letters;
  }

  score(index: number): number {
    return this.rows[ROW * index + SCORE]! | 0;
  }

  kept(index: number): Subset {
    return this.rows[ROW * index + SHAPE]! & 0xff;
  }

  start(index: number): Slot {
    return this.rows[ROW * index + SHAPE]! >> 16;
  }

  move(index: number): Move {
    const blanks = this.rows[ROW * index + SHAPE]! >> 8;
    const tiles: Tile[] = [];
    for (let rest = this.rows[ROW * index + LETTERS]!; rest >= 1; rest /= AS_BLANK)
      tiles.push(rest & (AS_BLANK - 1));
    tiles.reverse();
    for (let place = 0; place < tiles.length; place++) if (blanks & (1 << place)) tiles[place]! += AS_BLANK;
    return { start: this.start(index), tiles, score: this.score(index), kept: this.kept(index) };
  }

  /** The grid must be as it was when the moves were listed. */
  placement(index: number): Placement {
    return this.grid.decodePlacement(this.move(index));
  }

  /** The indexes from the highest value down; equal ones stay in the order found. */
  ranked(valueOf: (index: number) => number = (index) => this.score(index)): Uint32Array {
    // Plain numbers sort many times faster than by a comparison, so each holds a value and then an index.
    const keys = new Float64Array(this.count).map(
      (_, index) => index - Math.round(valueOf(index) * STEPS_A_POINT) * MAX_MOVES,
    );
    return new Uint32Array(keys.sort().map((key) => key & (MAX_MOVES - 1)));
  }

  private grow(): void {
    const larger = new Float64Array(this.rows.length * 2);
    larger.set(this.rows);
    this.rows = larger;
  }
}
