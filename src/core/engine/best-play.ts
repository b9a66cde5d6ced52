import * as gaddag from '../lexicon/graph.js';
import { AnagramFilter } from './anagram-filter.js';
import type { Grid } from './grid.js';
import { type Move, MoveList } from './move-list.js';
import { Rack, type Subset } from './rack.js';
import { Scorer } from './scorer.js';
import { Selections } from './selections.js';
import type { Slot } from './slots.js';
import { bucketOf, Span, Spans } from './spans.js';

const { child, countBits, DEAD, endsWord, follow, lowestLetter, ROOT, turn } = gaddag;

/**
 * Finds the play of the highest equity without listing the rest, by branch and bound. It takes the spans from the
 * highest bound down, and stops when none can beat the best so far. In a span, it searches the graph only for
 * selections of tiles that could beat it too, and that the anagram filter passes.
 */
export class BestPlaySearch {
  private readonly filter: AnagramFilter;
  private readonly selections = new Selections();
  private readonly spans: Spans;
  private readonly scorer: Scorer;
  private readonly moves: MoveList;
  private rack: Rack;
  private best: Move | undefined = undefined;
  private equity = 0;

  // What is being filled.
  private span = new Span();
  private anchor: Slot = 0;
  private blankLetters = 0;

  constructor(private readonly grid: Grid) {
    this.filter = new AnagramFilter(grid.graph, grid.alphabet.kinds);
    this.spans = new Spans(grid, this.selections);
    this.scorer = new Scorer(grid);
    this.moves = new MoveList(grid);
    this.rack = new Rack(grid.alphabet);
  }

  /** The best play of the `held` tiles, if its score plus the value of its leave is above `floor`. */
  find(rack: Rack, held: Subset, leaveValues: Float32Array, floor = -Infinity): Move | undefined {
    this.rack = rack;
    this.best = undefined;
    this.equity = floor;
    this.selections.load(rack, held, leaveValues);
    this.spans.list(floor);
    const { buckets } = this.spans;
    for (let bucket = buckets.length - 1; bucket >= bucketOf(this.equity); bucket--) {
      for (let span = buckets[bucket]; span; span = span.next)
        if (span.bound > this.equity) this.search(span, leaveValues);
    }
    return this.best;
  }

  private search(span: Span, leaveValues: Float32Array): void {
    const { first, next, keys, topValues, bonuses, held } = this.selections;
    const { rack, moves } = this;
    const { size, key, fixed, multiplier, extraTimes, extraPoints } = span;
    for (let tiles = first[size]!; tiles; tiles = next[tiles]!) {
      const score =
        fixed + multiplier * rack.values[tiles]! + Math.min(extraPoints, extraTimes * topValues[tiles]!);
      if (score + bonuses[tiles]! <= this.equity) continue;
      const blanks = countBits(tiles & rack.blanks);
      this.blankLetters = this.filter.completions((key + keys[tiles]!) | 0, blanks);
      if (!this.blankLetters) continue;

      this.span = span;
      this.anchor = this.anchorOf(span);
      this.scorer.begin(moves, rack, tiles, held ^ tiles);
      this.fill(this.anchor, ROOT, tiles);
      for (let index = 0; index < moves.count; index++) {
        const equity = moves.score(index) + leaveValues[held ^ tiles]!;
        if (equity > this.equity) [this.best, this.equity] = [moves.move(index), equity];
      }
    }
  }

  /** A word is best spelled from where it touches the board, since few letters fit there. */
  private anchorOf({ end }: Span): Slot {
    let slot = end;
    while (!this.grid.contacts[slot]) slot--;
    return slot;
  }

  /** Spells the span from the anchor leftwards and then rightwards; `slot` is the next to read. */
  private fill(slot: Slot, state: number, held: Subset): void {
    const { graph, letters, allowed, vocabulary } = this.grid;
    const { start, end } = this.span;
    if (slot < start && this.anchor < end) return this.fill(this.anchor + 1, turn(graph, state), held);
    if (slot < start || slot > end) {
      if (endsWord(graph, state, vocabulary)) this.scorer.record(start, end, held);
      return;
    }
    const onward = slot > this.anchor ? slot + 1 : slot - 1;
    if (letters[slot]) {
      const next = follow(graph, state, letters[slot]);
      if (next !== DEAD) this.fill(onward, next, held);
      return;
    }
    const playable = this.selections.letters[held]! | (held & this.rack.blanks ? this.blankLetters : 0);
    for (let rest = graph[state]! & allowed[slot]! & playable; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      this.scorer.tried[slot] = letter;
      this.fill(onward, child(graph, state, letter), this.rack.take(held, letter));
    }
  }
}
