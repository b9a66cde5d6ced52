// What the caller writes before a search. `Grid` and `Rack` describe each table.
// The constants repeat the engine's own, since AssemblyScript cannot compile the files that hold those.

export const SLOTS = 481;
export const RACK_SIZE = 7;
export const SUBSETS = 1 << RACK_SIZE;
export const MAX_KINDS = 33;
export const BLANK_TILE = 0;
export const AS_BLANK = 64;
export const NO_CROSS_WORD = -1;

export declare const bingoBonus: i32;

/** Gives a type to memory at a fixed address, which compiles to a constant. */
export type Table<T> = StaticArray<T>;

export const letterValues = changetype<Table<u8>>(memory.data(MAX_KINDS));
export const letterMultipliers = changetype<Table<u8>>(memory.data(SLOTS));
export const wordMultipliers = changetype<Table<u8>>(memory.data(SLOTS));

const TABLE_BYTES = 4 * SLOTS;
export const grid = memory.data(6 * TABLE_BYTES);
export const letters = changetype<Table<i32>>(grid);
export const values = changetype<Table<i32>>(grid + TABLE_BYTES);
export const allowed = changetype<Table<i32>>(grid + 2 * TABLE_BYTES);
export const crossValues = changetype<Table<i32>>(grid + 3 * TABLE_BYTES);
export const contacts = changetype<Table<i32>>(grid + 4 * TABLE_BYTES);
export const rightExtensions = changetype<Table<i32>>(grid + 5 * TABLE_BYTES);

/** The tiles, in ascending order. */
export const rack = changetype<Table<u8>>(memory.data(RACK_SIZE));
/** By the subset kept. */
export const leaveValues = changetype<Table<f32>>(memory.data(4 * SUBSETS));

export function maskOf(letter: i32): i32 {
  return 1 << (letter - 1);
}
