// The two searches, which differ in the order that they take the spans.

import { lookUpAll } from './look-ups';
import { beginMoves, endMoves, floor } from './plays';
import { loadSelections } from './selections';
import { listSpans, MAX_SPANS, Span, spanAt, spanCount } from './spans';
import { Table } from './tables';

/** A hash table of the first span with each size and tiles, by open addressing. It has more room than there are spans. */
const LEADER_BITS = 12;
const LEADERS = 1 << LEADER_BITS;
const leaders = changetype<Table<usize>>(memory.data(4 * LEADERS));
/** The places in `leaders` that are in use. */
const used = changetype<Table<u16>>(memory.data(2 * MAX_SPANS));
/** The indexes of the spans to search, in order. */
const order = changetype<Table<u16>>(memory.data(2 * MAX_SPANS));

/** A span's rank is how many points its bound is below this. The first and last ranks take the extremes. */
const HIGHEST_BOUND = 191;
const RANKS = 256;
/** Where in `order` the next span of each rank goes. */
const rankStarts = changetype<Table<u16>>(memory.data(2 * (RANKS + 1)));

/** Gives every play of the `held` tiles. Spans that have the same size and tiles share their look-ups. */
export function list(rackSize: i32, held: i32): void {
  beginMoves(true, -Infinity);
  loadSelections(rackSize, held);
  listSpans(floor);
  let count = 0;
  for (let index = 0; index < spanCount; index++) {
    const span = spanAt(index);
    const place = placeOfLeader(span);
    const leader = changetype<Span | null>(leaders[place]);
    if (leader) {
      span.next = leader.next;
      leader.next = span;
    } else {
      leaders[place] = changetype<usize>(span);
      used[count] = u16(place);
      order[count++] = u16(index);
    }
  }
  // Emptied before any move is handed over, since the caller may throw.
  for (let index = 0; index < count; index++) leaders[used[index]] = 0;
  for (let index = 0; index < count; index++) lookUpAll(spanAt(order[index]));
  endMoves();
}

function placeOfLeader(span: Span): i32 {
  let place = ((span.key >> (32 - LEADER_BITS)) + span.size) % LEADERS;
  for (; leaders[place]; place = (place + 1) % LEADERS) {
    const leader = changetype<Span>(leaders[place]);
    if (leader.key == span.key && leader.size == span.size && leader.length == span.length) break;
  }
  return place;
}

/**
 * Gives the play of the highest equity, if that is above `lowest`, by branch and bound. It takes the spans from the
 * highest bound down, and skips those that cannot beat the best so far.
 */
export function best(rackSize: i32, lowest: f32): void {
  beginMoves(false, lowest);
  loadSelections(rackSize, (1 << rackSize) - 1);
  listSpans(floor);
  sortSpans();
  for (let index = 0; index < spanCount; index++) {
    const span = spanAt(order[index]);
    if (span.bound > floor) lookUpAll(span);
  }
  endMoves();
}

/** A counting sort. */
function sortSpans(): void {
  memory.fill(changetype<usize>(rankStarts), 0, 2 * (RANKS + 1));
  for (let index = 0; index < spanCount; index++) rankStarts[rankOf(spanAt(index)) + 1]++;
  for (let rank = 1; rank < RANKS; rank++) rankStarts[rank] += rankStarts[rank - 1];
  for (let index = 0; index < spanCount; index++) order[rankStarts[rankOf(spanAt(index))]++] = u16(index);
}

function rankOf(span: Span): i32 {
  return min(RANKS - 1, max(0, HIGHEST_BOUND - i32(span.bound)));
}
