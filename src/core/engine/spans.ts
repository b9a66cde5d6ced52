import * as gaddag from '../lexicon/graph.js';
import { SIZE } from '../rules/board.js';
import { RACK_SIZE } from '../rules/tiles.js';
import { KEYS } from './anagram-filter.js';
import { type Grid, NO_CROSS_WORD } from './grid.js';
import type { Selections } from './selections.js';
import * as layout from './slots.js';
import type { Slot } from './slots.js';

const { lowestLetter, turn } = gaddag;
const { LETTER_MULTIPLIERS, SLOTS, WORD_MULTIPLIERS } = layout;

/** The slots that a word could fill, with what they add to any word there. */
export class Span {
  start: Slot = 0;
  end: Slot = 0;
  /** How many are empty. */
  size = 0;
  /** The anagram key of the tiles already there. */
  key = 0;
  multiplier = 1;
  /** The points of the tiles already down, in the main word and the cross-words. */
  fixed = 0;
  /** How many more times than `multiplier` the new tiles count, in all, by letter premiums and cross-words. */
  extraTimes = 0;
  /** The most that the rack can get from that. */
  extraPoints = 0;
  /** No play here has a higher equity. */
  bound = 0;
  /** Another span in the same bucket. */
  next: Span | undefined = undefined;
}

/** Spans are sorted into a bucket for each point of their bound. The first and last take the extremes. */
const BUCKETS = 256;
const LOWEST_BOUND = -64;
export const bucketOf = (bound: number): number =>
  Math.max(0, Math.min(BUCKETS - 1, bound - LOWEST_BOUND)) | 0;

/** Lists the spans that a rack might fill, by the most that each could be worth. */
export class Spans {
  readonly buckets = new Array<Span | undefined>(BUCKETS).fill(undefined);
  /** Reused, since a search lists hundreds. */
  private readonly pool = Array.from({ length: 2 * SIZE * SIZE * RACK_SIZE }, () => new Span());
  private count = 0;
  /** The value of the best tile on the rack that fits each slot. */
  private readonly topValues = new Uint8Array(SLOTS);

  constructor(
    private readonly grid: Grid,
    private readonly selections: Selections,
  ) {}

  /** Leaves out those that cannot beat `floor`. */
  list(floor: number): void {
    const { letters, allowed, contacts, states, graph } = this.grid;
    const { playable, size } = this.selections;
    this.buckets.fill(undefined);
    this.count = 0;
    // How many tiles it takes to reach from this slot to those on the board.
    let reach = Infinity;
    for (let slot = SLOTS - 2; slot > 0; slot--) {
      if (letters[slot]) {
        reach = 0;
        if (letters[slot - 1]) continue;
        const after = this.grid.skipTiles(slot, 1);
        if (graph[turn(graph, states[after - 1]!)]! & allowed[after]! & playable) this.listFrom(slot, floor);
      } else if (allowed[slot]! & playable) {
        reach = contacts[slot] ? 1 : reach + 1;
        this.topValues[slot] = this.topValueOf(allowed[slot]!);
        if (reach <= size && !letters[slot - 1]) this.listFrom(slot, floor);
      } else {
        reach = Infinity;
      }
    }
  }

  private listFrom(start: Slot, floor: number): void {
    const { letters, values, allowed, contacts, crossValues } = this.grid;
    const { playable, size: most, bestEquities, bestValues } = this.selections;
    let [size, key, multiplier, main, cross, touches] = [0, 0, 1, 0, 0, 0];
    let [mainTimes, mainPoints, crossTimes, crossPoints] = [0, 0, 0, 0];
    for (let end = start; ; end++) {
      if (letters[end]) {
        main += values[end]!;
        key = (key + KEYS[letters[end]!]!) | 0;
      } else {
        if (size++ === most || !(allowed[end]! & playable)) return;
        const times = LETTER_MULTIPLIERS[end]!;
        const premium = WORD_MULTIPLIERS[end]!;
        multiplier *= premium;
        mainTimes += times - 1;
        mainPoints += (times - 1) * this.topValues[end]!;
        if (crossValues[end] !== NO_CROSS_WORD) {
          cross += crossValues[end]! * premium;
          crossTimes += times * premium;
          crossPoints += times * premium * this.topValues[end]!;
        }
      }
      touches |= contacts[end]!;
      if (!touches || letters[end + 1] || size === 0 || end === start) continue;

      const fixed = main * multiplier + cross;
      const extraPoints = mainPoints * multiplier + crossPoints;
      const bound = fixed + extraPoints + bestEquities[size]! + (multiplier - 1) * bestValues[size]!;
      if (bound <= floor) continue;
      const span = this.add(bound);
      span.start = start;
      span.end = end;
      span.size = size;
      span.key = key;
      span.multiplier = multiplier;
      span.fixed = fixed;
      span.extraTimes = mainTimes * multiplier + crossTimes;
      span.extraPoints = extraPoints;
    }
  }

  private add(bound: number): Span {
    const span = this.pool[this.count++]!;
    const bucket = bucketOf(bound);
    span.bound = bound;
    span.next = this.buckets[bucket];
    return (this.buckets[bucket] = span);
  }

  private topValueOf(allowed: number): number {
    const { letters, topValues, held } = this.selections;
    if ((allowed & letters[held]!) === letters[held]) return topValues[held]!;
    let top = 0;
    for (let rest = allowed & letters[held]!; rest; rest &= rest - 1)
      top = Math.max(top, this.grid.alphabet.values[lowestLetter(rest)]!);
    return top;
  }
}
