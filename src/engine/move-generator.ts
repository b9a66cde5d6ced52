import { child, DEAD, endsWord, follow, lowestLetter, ROOT, TURN } from '../lexicon/graph.js';
import type { Graph, Lexicon, Vocabulary } from '../lexicon/graph.js';
import type { Board } from '../rules/board.js';
import { Grid } from './grid.js';
import { MoveList } from './move-list.js';
import { Rack } from './rack.js';
import type { Subset } from './rack.js';
import { Scorer } from './scorer.js';
import { SLOTS } from './slots.js';
import type { Slot } from './slots.js';

/**
 * Finds every legal placement, by growing words leftwards from each anchor and then rightwards. An anchor is
 * the last tile of a run, or an empty slot that touches tiles only from the side.
 */
export class MoveGenerator {
  readonly grid: Grid;
  private readonly graph: Graph;
  private readonly scorer: Scorer;
  private readonly found: MoveList;
  private rack: Rack;
  private anchor: Slot = 0;
  /** A word that began further left would belong to the anchor before. */
  private leftmost: Slot = 0;

  constructor(lexicon: Lexicon) {
    this.grid = new Grid(lexicon);
    this.graph = lexicon.graph;
    this.scorer = new Scorer(this.grid);
    this.found = new MoveList(this.grid);
    this.rack = new Rack(this.grid.alphabet);
  }

  /** The plays that make only words in `vocabulary`. The next call reuses the list. */
  find(board: Board, tiles: string, vocabulary: Vocabulary = 'all'): MoveList {
    const { alphabet } = this.grid.load(board, vocabulary);
    const rack = new Rack(alphabet).load(alphabet.encode(tiles));
    return this.list(rack, rack.whole, this.found);
  }

  /** Fills `moves` with the plays of the `held` tiles, on the grid as it stands. */
  list(rack: Rack, held: Subset, moves: MoveList): MoveList {
    const { letters, contacts } = this.grid;
    this.rack = rack;
    this.scorer.begin(moves, rack, held);
    this.leftmost = 0;
    for (let slot = 1; slot < SLOTS - 1; slot++) {
      if (!contacts[slot] || letters[slot + 1] || (!letters[slot] && letters[slot - 1])) continue;
      this.searchFrom(slot, held);
      this.leftmost = slot + (letters[slot] ? 2 : 1);
    }
    return moves;
  }

  private searchFrom(anchor: Slot, held: Subset): void {
    this.anchor = anchor;
    const slot = this.grid.skipTiles(anchor, -1);
    const state = slot < anchor ? this.grid.states[anchor]! : ROOT;
    if (slot < anchor) this.turn(slot + 1, state, held);
    const options = this.optionsAt(slot, state, held);
    if (options && slot >= this.leftmost) this.growLeft(slot, state, held, options);
  }

  /** Tries each of `options` on `slot`, as the word's first letter so far. */
  private growLeft(slot: Slot, state: number, held: Subset, options: number): void {
    const { graph, scorer } = this;
    for (let rest = options; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const next = child(graph, state, letter);
      const kept = this.rack.take(held, letter);
      scorer.tried[slot] = letter;
      if (endsWord(graph, next, this.grid.vocabulary)) scorer.record(slot, this.anchor, kept);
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
    if (!usable) return;
    const turned = follow(graph, state, TURN);
    const options = graph[turned]! & usable;
    if (options) this.growRight(start, slot, turned, held, options);
  }

  /** Tries each of `options` on `slot`, and reads on through any tiles that follow it. */
  private growRight(start: Slot, slot: Slot, state: number, held: Subset, options: number): void {
    const { graph, scorer } = this;
    const { letters, vocabulary } = this.grid;
    for (let rest = options; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      let next = child(graph, state, letter);
      let end = slot;
      while (letters[end + 1] && next !== DEAD) next = follow(graph, next, letters[++end]!);
      if (next === DEAD) continue;
      const kept = this.rack.take(held, letter);
      scorer.tried[slot] = letter;
      if (endsWord(graph, next, vocabulary)) scorer.record(start, end, kept);
      const further = this.optionsAt(end + 1, next, kept);
      if (further) this.growRight(start, end + 1, next, kept, further);
    }
  }

  /** The letters that the word, the square and the rack all allow. */
  private optionsAt(slot: Slot, state: number, held: Subset): number {
    return this.graph[state]! & this.grid.allowed[slot]! & this.rack.playable[held]!;
  }
}
