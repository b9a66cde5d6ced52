import type { Placement } from '../rules/placement.js';
import type { Tile } from './alphabet.js';
import type { EncodedPlacement, Grid } from './grid.js';
import type { Subset } from './rack.js';
import type { Slot } from './slots.js';

/** A play in numbers. */
export interface Move extends EncodedPlacement {
  score: number;
  kept: Subset;
}

// A move is a row of numbers, as `kernel/plays.ts` writes it.
const SCORE = 0;
/** From the low end: two bytes for the start, one for the tiles kept, and one for how many are laid. */
const SHAPE = 1;
/** A byte each, in this number and the next. */
const TILES = 2;
const ROW = 4;

/** Values closer than this may be ranked as equal. */
const STEP = 1 / 4;

/** Moves by index, packed: a position can have a hundred thousand, and few are ever looked at. */
export class MoveList {
  count = 0;
  private rows = new Int32Array(ROW * 256);

  constructor(private readonly grid: Grid) {}

  append(rows: Int32Array, count: number): void {
    const [start, end] = [ROW * this.count, ROW * (this.count + count)];
    if (end > this.rows.length) {
      const larger = new Int32Array(2 * end);
      larger.set(this.rows);
      this.rows = larger;
    }
    this.rows.set(rows.subarray(0, end - start), start);
    this.count += count;
  }

  score(index: number): number {
    return this.rows[ROW * index + SCORE]!;
  }

  kept(index: number): Subset {
    return (this.rows[ROW * index + SHAPE]! >> 16) & 0xff;
  }

  start(index: number): Slot {
    return this.rows[ROW * index + SHAPE]! & 0xffff;
  }

  move(index: number): Move {
    const { rows } = this;
    const tiles: Tile[] = [];
    for (let place = 0; place < rows[ROW * index + SHAPE]! >> 24; place++)
      tiles.push((rows[ROW * index + TILES + (place >> 2)]! >> (8 * place)) & 0xff);
    return { start: this.start(index), tiles, score: this.score(index), kept: this.kept(index) };
  }

  /** The grid must be as it was when the moves were listed. */
  placement(index: number): Placement {
    return this.grid.decodePlacement(this.move(index));
  }

  /** The indexes from the highest value down, by a counting sort; equal ones stay in the order found. */
  ranked(valueOf: (index: number) => number = (index) => this.score(index)): Uint32Array {
    const { count } = this;
    const steps = new Int32Array(count);
    let [highest, lowest] = [0, 0];
    for (let index = 0; index < count; index++) {
      steps[index] = Math.round(valueOf(index) / STEP);
      highest = Math.max(highest, steps[index]!);
      lowest = Math.min(lowest, steps[index]!);
    }
    // By steps below the highest: where the next move of that value goes.
    const places = new Int32Array(highest - lowest + 2);
    for (let index = 0; index < count; index++) places[highest - steps[index]! + 1]!++;
    for (let below = 1; below < places.length; below++) places[below]! += places[below - 1]!;
    const ranked = new Uint32Array(count);
    for (let index = 0; index < count; index++) ranked[places[highest - steps[index]!]!++] = index;
    return ranked;
  }
}
