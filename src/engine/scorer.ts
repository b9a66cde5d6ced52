import { BINGO_BONUS } from '../rules/scoring.js';
import { RACK_SIZE } from '../rules/tiles.js';
import {
  FIRST_DOWN,
  LETTER_MULTIPLIERS,
  NO_CROSS_WORD,
  SLOTS,
  TILE_VALUES,
  WORD_MULTIPLIERS,
} from './grid.js';
import type { Grid, Slot } from './grid.js';
import type { Fit, MoveList } from './move-list.js';
import { BLANK_KIND } from './rack.js';
import type { RackTables, Subset } from './rack.js';

const LETTER_VALUES = TILE_VALUES.slice('A'.charCodeAt(0) - 1);

/**
 * Turns each word that fits into moves: one for each way to use the blanks. Leaving blanks and scores until
 * now keeps them out of the search, which meets many dead ends for each word.
 */
export class Scorer implements Fit {
  /** The search writes here the letter that it tries on each empty slot. */
  readonly tried = new Uint8Array(SLOTS);
  start: Slot = 0;
  length = 0;
  readonly letters = new Uint8Array(RACK_SIZE);
  private tileCount = 0;
  private multiplier = 1;
  /** What each new tile adds to the main word before its multiplier, and to its cross-word. */
  private readonly mainPoints = new Int32Array(RACK_SIZE);
  private readonly crossPoints = new Int32Array(RACK_SIZE);

  constructor(
    private readonly grid: Grid,
    private readonly rack: RackTables,
    private readonly moves: MoveList,
  ) {}

  /** `kept` is what is left if blanks stand only for letters that the rack lacks. */
  record(start: Slot, end: Slot, kept: Subset): void {
    const { letters: down, values, crossValues } = this.grid;
    const { tried, letters, mainPoints, crossPoints } = this;
    let main = 0;
    let multiplier = 1;
    let cross = 0;
    let count = 0;
    let crossed = false;
    for (let slot = start; slot <= end; slot++) {
      if (down[slot]) {
        main += values[slot]!;
        continue;
      }
      const points = LETTER_VALUES[tried[slot]!]! * LETTER_MULTIPLIERS[slot]!;
      const premium = WORD_MULTIPLIERS[slot]!;
      crossed = crossValues[slot] !== NO_CROSS_WORD;
      main += points;
      multiplier *= premium;
      if (crossed) cross += (crossValues[slot]! + points) * premium;
      mainPoints[count] = points;
      crossPoints[count] = crossed ? points * premium : 0;
      letters[count++] = tried[slot]!;
    }
    // A lone tile that makes words both ways has been found across already.
    if (count === 1 && crossed && start >= FIRST_DOWN) return;

    this.start = start;
    this.length = end - start + 1;
    this.tileCount = count;
    this.multiplier = multiplier;
    const score = main * multiplier + cross + (count === RACK_SIZE ? BINGO_BONUS : 0);
    if (this.rack.places[BLANK_KIND]) this.assignBlanks(0, this.rack.whole, 0, score, kept);
    else this.moves.add(this, 0, kept, score);
  }

  /** Takes the new tiles from `first` on out of `held`, branching wherever a blank could stand in. */
  private assignBlanks(first: number, held: Subset, blanks: number, score: number, spare: Subset): void {
    const { places } = this.rack;
    const blankPlaces = held & places[BLANK_KIND]!;
    let rest = held;
    for (let tile = first; tile < this.tileCount; tile++) {
      const letterPlaces = places[this.letters[tile]!]!;
      // With no blank to spare, one cannot replace a letter of which the rack has more than enough.
      if (blankPlaces && (spare & places[BLANK_KIND]! || !(spare & letterPlaces))) {
        const lost = this.mainPoints[tile]! * this.multiplier + this.crossPoints[tile]!;
        this.assignBlanks(
          tile + 1,
          rest ^ (blankPlaces & -blankPlaces),
          blanks | (1 << tile),
          score - lost,
          spare,
        );
      }
      const own = rest & letterPlaces;
      if (!own) return;
      rest ^= own & -own;
    }
    this.moves.add(this, blanks, rest, score);
  }
}
