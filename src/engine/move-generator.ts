import type { Board } from '../rules/board.js';
import { child, DEAD, follow, lowestLetter, ROOT, TURN, VOCABULARIES } from '../lexicon/graph.js';
import type { Graph, Vocabulary } from '../lexicon/graph.js';
import { Grid } from './grid.js';
import type { Slot } from './grid.js';
import { MoveList } from './move-list.js';
import { BLANK_KIND, RackTables } from './rack.js';
import type { Subset } from './rack.js';
import { Scorer } from './scorer.js';

/** Finds every legal placement, by growing words leftwards from each anchor and then rightwards. */
export class MoveGenerator {
  private readonly grid: Grid;
  private readonly rack = new RackTables();
  private readonly moves = new MoveList();
  private readonly scorer: Scorer;
  private vocabulary = 0;
  private anchor: Slot = 0;
  /** A word that began further left would belong to the anchor before. */
  private leftmost: Slot = 0;

  constructor(private readonly graph: Graph) {
    this.grid = new Grid(graph);
    this.scorer = new Scorer(this.grid, this.rack, this.moves);
  }

  /** The plays that make only words in `vocabulary`. The next call reuses the list. */
  find(board: Board, rack: string, vocabulary: Vocabulary = 'all'): MoveList {
    this.vocabulary = VOCABULARIES[vocabulary];
    this.grid.load(board, this.vocabulary);
    this.rack.load(rack);
    this.moves.clear(board);
    this.leftmost = 0;
    for (const anchor of this.grid.anchors) {
      this.searchFrom(anchor);
      this.leftmost = anchor + (this.grid.letters[anchor] ? 2 : 1);
    }
    return this.moves;
  }

  private searchFrom(anchor: Slot): void {
    const { letters } = this.grid;
    this.anchor = anchor;
    let start = anchor + 1;
    while (letters[start - 1]) start--;
    const state = this.grid.readBack(anchor);
    if (state !== ROOT) this.turn(start, state, this.rack.whole);
    const options = this.optionsAt(start - 1, state, this.rack.whole);
    if (options && start > this.leftmost) this.growLeft(start - 1, state, this.rack.whole, options);
  }

  /** Tries each of `options` on `slot`, as the word's first letter so far. */
  private growLeft(slot: Slot, state: number, held: Subset, options: number): void {
    const { graph, scorer } = this;
    for (let rest = options; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const next = child(graph, state, letter);
      const kept = this.take(held, letter);
      scorer.tried[slot] = letter;
      if (graph[next]! & this.vocabulary) scorer.record(slot, this.anchor, kept);
      this.turn(slot, next, kept);
      const further = this.optionsAt(slot - 1, next, kept);
      if (further && slot > this.leftmost) this.growLeft(slot - 1, next, kept, further);
    }
  }

  /** Settles on `start` as the word's first slot, and goes on past the anchor. */
  private turn(start: Slot, state: number, held: Subset): void {
    const { graph } = this;
    const slot = this.anchor + 1;
    const usable = this.grid.allowed[slot]! & this.rack.playable[held]!;
    if (!usable || !(graph[state]! & (1 << TURN))) return;
    const turned = graph[state + 1]! | 0;
    const options = graph[turned]! & usable;
    if (options) this.growRight(start, slot, turned, held, options);
  }

  /** Tries each of `options` on `slot`, and reads on through any tiles that follow it. */
  private growRight(start: Slot, slot: Slot, state: number, held: Subset, options: number): void {
    const { graph, scorer } = this;
    const { letters } = this.grid;
    for (let rest = options; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      let next = child(graph, state, letter);
      let end = slot;
      while (letters[end + 1] && next !== DEAD) next = follow(graph, next, letters[++end]!);
      if (next === DEAD) continue;
      const kept = this.take(held, letter);
      scorer.tried[slot] = letter;
      if (graph[next]! & this.vocabulary) scorer.record(start, end, kept);
      const further = this.optionsAt(end + 1, next, kept);
      if (further) this.growRight(start, end + 1, next, kept, further);
    }
  }

  /** The letters that the word, the square and the rack all allow. */
  private optionsAt(slot: Slot, state: number, held: Subset): number {
    return this.graph[state]! & this.grid.allowed[slot]! & this.rack.playable[held]!;
  }

  /** Spends the letter's own tile if it is there, or else a blank. */
  private take(held: Subset, letter: number): Subset {
    const { places } = this.rack;
    const from = held & places[letter]! || held & places[BLANK_KIND]!;
    return held ^ (from & -from);
  }
}
