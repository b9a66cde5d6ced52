// Lists the places where the rack might make a word, with the most that each could be worth.

import { held, larger, selectionOf, selectionsOf } from './selections';
import {
  allowed,
  contacts,
  crossValues,
  letterMultipliers,
  letters,
  letterValues,
  NO_CROSS_WORD,
  rack,
  RACK_SIZE,
  rightExtensions,
  SLOTS,
  Table,
  values,
  wordMultipliers,
} from './tables';
import { KEYS } from './word-map';

/** The slots that a word could fill, with what they add to any word there. */
@unmanaged
export class Span {
  start!: i32;
  length!: i32;
  /** How many are empty. */
  size!: i32;
  /** The key of the tiles already there. */
  key!: u32;
  /** The place in the span that allows the fewest letters, which is tested first. */
  narrowest!: i32;

  multiplier!: i32;
  /** The points of the tiles already down, in the main word and the cross-words. */
  fixed!: i32;
  /** How many more times than `multiplier` the new tiles count, in all, by letter premiums and cross-words. */
  extraTimes!: i32;
  /** The most that the rack can get from that. */
  extraPoints!: i32;
  /** No play here has a higher equity. */
  bound!: f32;
  /** Another span that shares its look-ups. */
  next!: Span | null;
}

export const MAX_SPANS = SLOTS * RACK_SIZE;
const spans = memory.data(MAX_SPANS * i32(offsetof<Span>()));
export let spanCount = 0;
/** The value of the best tile on the rack that fits each slot. */
const topValues = changetype<Table<u8>>(memory.data(SLOTS));

export function spanAt(index: i32): Span {
  return changetype<Span>(spans + index * offsetof<Span>());
}

/** Leaves out those that cannot beat `floor`. */
export function listSpans(floor: f32): void {
  const playable = selectionOf(held).playable;
  spanCount = 0;
  // How many tiles it takes to reach from this slot to those on the board.
  let reach = SLOTS;
  for (let slot = SLOTS - 2; slot > 0; slot--) {
    if (letters[slot]) {
      reach = 0;
      if (!letters[slot - 1] && rightExtensions[slot] & playable) listFrom(slot, floor);
    } else if (allowed[slot] & playable) {
      reach = contacts[slot] ? 1 : reach + 1;
      topValues[slot] = u8(topValueOf(allowed[slot]));
      if (reach <= popcnt(held) && !letters[slot - 1]) listFrom(slot, floor);
    } else {
      reach = SLOTS;
    }
  }
}

function listFrom(start: i32, floor: f32): void {
  const playable = selectionOf(held).playable;
  let size = 0;
  let key: u32 = 0;
  let narrowest = start;
  let multiplier = 1;
  let touches = 0;
  let main = 0;
  let mainTimes = 0;
  let mainPoints = 0;
  let cross = 0;
  let crossTimes = 0;
  let crossPoints = 0;
  for (let end = start; ; end++) {
    if (letters[end]) {
      main += values[end];
      key += KEYS[letters[end]];
    } else {
      if (size++ == popcnt(held) || !(allowed[end] & playable)) return;
      const times = i32(letterMultipliers[end]);
      const premium = i32(wordMultipliers[end]);
      multiplier *= premium;
      mainTimes += times - 1;
      mainPoints += (times - 1) * topValues[end];
      if (crossValues[end] != NO_CROSS_WORD) {
        cross += crossValues[end] * premium;
        crossTimes += times * premium;
        crossPoints += times * premium * topValues[end];
      }
    }
    touches |= contacts[end];
    narrowest = select(end, narrowest, popcnt(allowed[end]) < popcnt(allowed[narrowest]));
    if (!touches || letters[end + 1] || size == 0 || end == start) continue;
    // A lone tile that makes words both ways is listed across.
    if (size == 1 && crossTimes && start > SLOTS >> 1) continue;

    const length = end + 1 - start;
    const selections = selectionsOf(size, size == length);
    const fixed = main * multiplier + cross;
    const extraPoints = mainPoints * multiplier + crossPoints;
    const bound = f32(fixed + extraPoints + (multiplier - 1) * selections.bestValue) + selections.bestEquity;
    if (bound <= floor) continue;
    const span = spanAt(spanCount++);
    span.start = start;
    span.length = length;
    span.size = size;
    span.key = key;
    span.narrowest = narrowest - start;

    span.multiplier = multiplier;
    span.fixed = fixed;
    span.extraTimes = mainTimes * multiplier + crossTimes;
    span.extraPoints = extraPoints;
    span.bound = bound;
    span.next = null;
  }
}

function topValueOf(allowedLetters: i32): i32 {
  if (allowedLetters == -1) return selectionOf(held).topValue;
  let top = 0;
  for (let rest = held; rest; rest &= rest - 1) {
    const tile = i32(rack[ctz(rest)]);
    top = larger<i32>(top, letterValues[tile] * ((allowedLetters >> (tile - 1)) & 1));
  }
  return top;
}
