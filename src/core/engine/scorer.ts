import { BINGO_BONUS } from '../rules/scoring.js';
import { RACK_SIZE } from '../rules/tiles.js';
import { AS_BLANK } from './alphabet.js';
import { type Grid, NO_CROSS_WORD } from './grid.js';
import { type FittedWord, MoveList } from './move-list.js';
import { Rack, type Subset } from './rack.js';
import * as layout from './slots.js';
import type { Slot } from './slots.js';

const { FIRST_DOWN, LETTER_MULTIPLIERS, SLOTS, WORD_MULTIPLIERS } = layout;

/**
 * Turns each word that fits into moves: one for each way to use the blanks. Leaving blanks and scores until
 * now keeps them out of the search, which meets many dead ends for each word.
 */
export class Scorer implements FittedWord {
  /** The search writes here the letter that it tries on each empty slot. */
  readonly tried = new Uint8Array(SLOTS);
  start: Slot = 0;
  letters = 0;
  private moves: MoveList;
  private rack: Rack;
  private usable: Subset = 0;
  private reserved: Subset = 0;
  private tileCount = 0;
  private multiplier = 1;
  /** Where each new tile lies. */
  private readonly slots = new Int32Array(RACK_SIZE);

  constructor(private readonly grid: Grid) {
    this.moves = new MoveList(grid);
    this.rack = new Rack(grid.alphabet);
  }

  /** Empties `moves`, for plays from the `usable` tiles of a rack. Each play also keeps the `reserved` ones. */
  begin(moves: MoveList, rack: Rack, usable: Subset, reserved: Subset = 0): void {
    moves.count = 0;
    this.moves = moves;
    this.rack = rack;
    this.usable = usable;
    this.reserved = reserved;
  }

  /** `spare` is what is left of the usable tiles if blanks stand only for letters that they lack. */
  record(start: Slot, end: Slot, spare: Subset): void {
    const { letters, values, crossValues } = this.grid;
    const letterValues = this.grid.alphabet.values;
    const { tried, slots } = this;
    let main = 0;
    let multiplier = 1;
    let cross = 0;
    let count = 0;
    let packed = 0;
    for (let slot = start; slot <= end; slot++) {
      if (letters[slot]) {
        main += values[slot]!;
        continue;
      }
      const letter = tried[slot]!;
      const points = letterValues[letter]! * LETTER_MULTIPLIERS[slot]!;
      const premium = WORD_MULTIPLIERS[slot]!;
      main += points;
      multiplier *= premium;
      if (crossValues[slot] !== NO_CROSS_WORD) cross += (crossValues[slot]! + points) * premium;
      packed = packed * AS_BLANK + letter;
      slots[count++] = slot;
    }
    // A lone tile that makes words both ways is listed across.
    if (count === 1 && start >= FIRST_DOWN && crossValues[slots[0]!] !== NO_CROSS_WORD) return;

    this.start = start;
    this.letters = packed;
    this.tileCount = count;
    this.multiplier = multiplier;
    const score = main * multiplier + cross + (count === RACK_SIZE ? BINGO_BONUS : 0);
    if (this.usable & this.rack.blanks) this.assignBlanks(0, this.usable, 0, score, spare);
    else this.moves.add(this, 0, spare | this.reserved, score);
  }

  /** Takes the new tiles from `first` on out of `held`, branching wherever a blank could stand in. */
  private assignBlanks(first: number, held: Subset, blanks: number, score: number, spare: Subset): void {
    const { places, blanks: allBlanks } = this.rack;
    const blankPlaces = held & allBlanks;
    let rest = held;
    for (let tile = first; tile < this.tileCount; tile++) {
      const slot = this.slots[tile]!;
      const letterPlaces = places[this.tried[slot]!]!;
      // With no blank to spare, one cannot replace a letter of which the rack has more than enough.
      if (blankPlaces && (spare & allBlanks || !(spare & letterPlaces))) {
        const others = rest ^ (blankPlaces & -blankPlaces);
        this.assignBlanks(tile + 1, others, blanks | (1 << tile), score - this.pointsOn(slot), spare);
      }
      const own = rest & letterPlaces;
      if (!own) return;
      rest ^= own & -own;
    }
    this.moves.add(this, blanks, rest | this.reserved, score);
  }

  /** What the new tile on `slot` adds to the score, if it is no blank. */
  private pointsOn(slot: Slot): number {
    const { crossValues, alphabet } = this.grid;
    const times = this.multiplier + (crossValues[slot] === NO_CROSS_WORD ? 0 : WORD_MULTIPLIERS[slot]!);
    return alphabet.values[this.tried[slot]!]! * LETTER_MULTIPLIERS[slot]! * times;
  }
}
