// The different sets of tiles that a play could take from the rack, with what bounds the equity of each.

import * as tables from './tables';
import {
  BLANK_TILE,
  leaveValues,
  letterValues,
  maskOf,
  MAX_KINDS,
  rack,
  RACK_SIZE,
  SUBSETS,
  Table,
} from './tables';
import { KEYS, wordMapOf } from './word-map';

@unmanaged
export class Selection {
  /** A bit for each place on the rack. */
  subset!: i32;
  key!: u32;
  blanks!: i32;
  /** A mask of the letters that it can play. */
  playable!: i32;
  value!: i32;
  topValue!: i32;
  /** The value of its leave, plus any bonus for a bingo. */
  bonus!: f32;
}

/** The most selections that have one size: seven choose three. */
const MOST_OF_A_SIZE = 35;

/** Selections of one size. */
@unmanaged
export class Selections {
  count!: i32;
  /** The highest face value. */
  bestValue!: i32;
  /** The highest face value plus bonus. */
  bestEquity!: f32;

  at(index: i32): Selection {
    return changetype<Selection>(this.members[index]);
  }

  add(selection: Selection): void {
    this.members[this.count++] = changetype<usize>(selection);
    this.bestValue = larger(this.bestValue, selection.value);
    this.bestEquity = larger(this.bestEquity, f32(selection.value) + selection.bonus);
  }

  /** Their addresses follow the fields. */
  private get members(): Table<usize> {
    return changetype<Table<usize>>(changetype<usize>(this) + offsetof<Selections>());
  }
}

/** Unlike `max`, it spends no time on NaN. */
export function larger<T extends number>(first: T, second: T): T {
  return select<T>(first, second, first > second);
}

const LIST_BYTES = i32(offsetof<Selections>()) + 4 * MOST_OF_A_SIZE;
const bySubset = memory.data(SUBSETS * i32(offsetof<Selection>()));
const lists = memory.data(2 * (RACK_SIZE + 1) * LIST_BYTES);

/** The places that hold each kind of tile. */
export const places = changetype<Table<u8>>(memory.data(MAX_KINDS));
/** The tiles that may be played. */
export let held = 0;

export function selectionOf(subset: i32): Selection {
  return changetype<Selection>(bySubset + subset * offsetof<Selection>());
}

/** With `isAlone`, only those that may spell a word with no tile of the board. */
export function selectionsOf(size: i32, isAlone: bool): Selections {
  return changetype<Selections>(lists + (2 * size + i32(isAlone)) * LIST_BYTES);
}

export function loadSelections(rackSize: i32, usable: i32): void {
  held = usable;
  memory.fill(changetype<usize>(places), 0, MAX_KINDS);
  // The places whose tile is the same as the next.
  let repeated = 0;
  for (let place = 0; place < rackSize; place++) {
    places[rack[place]] |= u8(1) << u8(place);
    if (place > 0 && rack[place] == rack[place - 1]) repeated |= 1 << (place - 1);
    clear(selectionsOf(place + 1, false));
    clear(selectionsOf(place + 1, true));
  }

  // Each subset of `held`, in ascending order.
  for (let subset = held & -held; subset; subset = (subset - held) & held) {
    const selection = describe(subset);
    // Of equal tiles, the first are spent first.
    if ((held ^ subset) & repeated & (subset >> 1)) continue;
    selectionsOf(popcnt(subset), false).add(selection);
    if (selection.blanks || wordMapOf(popcnt(subset)).mayHold(selection.key))
      selectionsOf(popcnt(subset), true).add(selection);
  }
}

function clear(selections: Selections): void {
  selections.count = 0;
  selections.bestValue = 0;
  selections.bestEquity = -Infinity;
}

/** From the subset that lacks its first tile. */
function describe(subset: i32): Selection {
  const selection = selectionOf(subset);
  const others = selectionOf(subset & (subset - 1));
  const tile = i32(rack[ctz(subset)]);
  selection.subset = subset;
  selection.key = others.key + KEYS[tile];
  selection.blanks = others.blanks + i32(tile == BLANK_TILE);
  selection.playable = others.playable | (tile == BLANK_TILE ? -1 : maskOf(tile));
  selection.value = others.value + letterValues[tile];
  selection.topValue = larger<i32>(others.topValue, letterValues[tile]);
  const bingoBonus = popcnt(subset) == RACK_SIZE ? tables.bingoBonus : 0;
  selection.bonus = leaveValues[held ^ subset] + f32(bingoBonus);
  return selection;
}
