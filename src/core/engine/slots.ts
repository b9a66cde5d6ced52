import { type Direction, letterMultiplierAt, SIZE, type Square, wordMultiplierAt } from '../rules/board.js';

/**
 * The rows and then the columns lie end to end, with a border slot between them. So each square has two
 * slots, and one search from left to right covers both directions.
 */
export type Slot = number;

const LINE = SIZE + 1;
const FIRST_DOWN: Slot = SIZE * LINE;
export const SLOTS = 2 * FIRST_DOWN + 1;

export const isBorder = (slot: Slot): boolean => slot % LINE === 0;
export const directionOf = (slot: Slot): Direction => (slot < FIRST_DOWN ? 'across' : 'down');

export function slotOf(square: Square, direction: Direction): Slot {
  const row = Math.floor(square / SIZE);
  const column = square % SIZE;
  return direction === 'across' ? row * LINE + column + 1 : FIRST_DOWN + column * LINE + row + 1;
}

export const SQUARES = new Uint8Array(SLOTS);
export const LETTER_MULTIPLIERS = new Uint8Array(SLOTS);
export const WORD_MULTIPLIERS = new Uint8Array(SLOTS);
/** The same square's slot in the other direction. */
export const CROSS_SLOTS = new Uint16Array(SLOTS);

for (let square = 0; square < SIZE * SIZE; square++) {
  const [across, down] = [slotOf(square, 'across'), slotOf(square, 'down')];
  for (const slot of [across, down]) {
    SQUARES[slot] = square;
    LETTER_MULTIPLIERS[slot] = letterMultiplierAt(square);
    WORD_MULTIPLIERS[slot] = wordMultiplierAt(square);
    CROSS_SLOTS[slot] = across + down - slot;
  }
}
