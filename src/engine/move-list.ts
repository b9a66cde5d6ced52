import { EMPTY, SIZE } from '../rules/board.js';
import type { Board } from '../rules/board.js';
import type { Placement } from '../rules/placement.js';
import { directionOf, SQUARES } from './grid.js';
import type { Slot } from './grid.js';
import type { Subset } from './rack.js';

// A move is a row of numbers.
const SCORE = 0;
const KEPT = 1;
const START = 2;
const LENGTH = 3;
/** A bit for each new tile, set if it is a blank. */
const BLANKS = 4;
/** The new tiles' letters, five bits each: four here and the rest in the next field. */
const LETTERS = 5;
const ROW = 7;

const STEPS_A_POINT = 2 ** 10;
const MAX_MOVES = 2 ** 24;

const BEFORE_A = 'A'.charCodeAt(0) - 1;
const LOWER_CASE = 32;

/** A word that fits, with its new tiles' letters in order, before any is chosen to be a blank. */
export interface Fit {
  start: Slot;
  length: number;
  letters: Uint8Array;
}

/** Moves by index, packed: a position can have a hundred thousand, and few are ever looked at. */
export class MoveList {
  count = 0;
  private board: Board = '';
  private rows = new Int32Array(ROW * 1024);

  clear(board: Board): void {
    this.board = board;
    this.count = 0;
  }

  add({ start, length, letters }: Fit, blanks: number, kept: Subset, score: number): void {
    const at = ROW * this.count++;
    if (at === this.rows.length) this.grow();
    const { rows } = this;
    rows[at + SCORE] = score;
    rows[at + KEPT] = kept;
    rows[at + START] = start;
    rows[at + LENGTH] = length;
    rows[at + BLANKS] = blanks;
    rows[at + LETTERS] = letters[0]! | (letters[1]! << 5) | (letters[2]! << 10) | (letters[3]! << 15);
    rows[at + LETTERS + 1] = letters[4]! | (letters[5]! << 5) | (letters[6]! << 10);
  }

  score(move: number): number {
    return this.rows[ROW * move + SCORE]!;
  }

  kept(move: number): Subset {
    return this.rows[ROW * move + KEPT]!;
  }

  placement(move: number): Placement {
    const field = (offset: number): number => this.rows[ROW * move + offset]!;
    const square = SQUARES[field(START)]!;
    const direction = directionOf(field(START));
    const stride = direction === 'across' ? 1 : SIZE;
    let letters = '';
    for (let tile = 0; letters.length < field(LENGTH);) {
      if (this.board[square + letters.length * stride] !== EMPTY) {
        letters += EMPTY;
        continue;
      }
      const letter = (field(LETTERS + (tile >> 2)) >> (5 * (tile & 3))) & 31;
      letters += String.fromCharCode(BEFORE_A + letter + ((field(BLANKS) >> tile++) & 1) * LOWER_CASE);
    }
    return { square, direction, letters };
  }

  /** The moves from the highest value down; equal ones stay in the order found. */
  ranked(valueOf: (move: number) => number = (move) => this.score(move)): Uint32Array {
    // Plain numbers sort many times faster than by a comparison, so each holds a value and then an index.
    const keys = new Float64Array(this.count).map(
      (_, move) => move - Math.round(valueOf(move) * STEPS_A_POINT) * MAX_MOVES,
    );
    return new Uint32Array(keys.sort().map((key) => key & (MAX_MOVES - 1)));
  }

  private grow(): void {
    const larger = new Int32Array(this.rows.length * 2);
    larger.set(this.rows);
    this.rows = larger;
  }
}
