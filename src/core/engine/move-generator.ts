import * as gaddag from '../lexicon/graph.js';
import type { Graph, Lexicon, Vocabulary } from '../lexicon/graph.js';
import type { Board } from '../rules/board.js';
import { Grid } from './grid.js';
import { MoveList } from './move-list.js';
import { Rack, type Subset } from './rack.js';
import { Scorer } from './scorer.js';
import * as layout from './slots.js';
import type { Slot } from './slots.js';

const { SLOTS } = layout;
const { child, DEAD, endsWord, follow, lowestLetter, ROOT, turn } = gaddag;

/**
 * Finds every legal placement, by growing words leftwards from each anchor and then rightwards. An anchor is
 * the last tile of a run, or an empty slot that touches tiles only from the side.
 */
export class MoveGenerator {
  readonly grid: Grid;
  private readonly graph: Graph;
  private readonly scorer: Scorer;
  private readonly found: MoveList;
  /** What `found` was listed for, since a hint asks several things of one position. */
  private query = '';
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
    const query = `${board} ${tiles} ${vocabulary}`;
    if (query === this.query) return this.found;
    this.query = query;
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
    const { graph, grid } = this;
    const playable = this.rack.playable[held]!;
    const slot = grid.skipTiles(anchor, -1);
    const state = slot < anchor ? grid.states[anchor]! : ROOT;
    this.anchor = anchor;
    if (slot < anchor) this.turnRight(slot + 1, state, held, grid.allowed[anchor + 1]! & playable);
    const options = graph[state]! & grid.allowed[slot]! & playable;
    if (options && slot >= this.leftmost) this.growLeft(slot, state, held, options);
  }

  /** Tries `options`, the letters that the word, the slot and the rack all allow, as the word's first so far. */
  private growLeft(slot: Slot, state: number, held: Subset, options: number): void {
    const { graph, scorer, rack, anchor } = this;
    const { allowed, vocabulary } = this.grid;
    const allowedBefore = slot > this.leftmost ? allowed[slot - 1]! : 0;
    const allowedAfter = allowed[anchor + 1]!;
    for (let rest = options; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const next = child(graph, state, letter);
      const kept = rack.take(held, letter);
      const playable = rack.playable[kept]!;
      const further = graph[next]! & allowedBefore & playable;
      scorer.tried[slot] = letter;
      if (endsWord(graph, next, vocabulary)) scorer.record(slot, anchor, kept);
      if (allowedAfter & playable) this.turnRight(slot, next, kept, allowedAfter & playable);
      if (further) this.growLeft(slot - 1, next, kept, further);
    }
  }

  /** Fixes `start` as the word's first slot, and goes on past the anchor with one of the `usable` letters. */
  private turnRight(start: Slot, state: number, held: Subset, usable: number): void {
    const turned = turn(this.graph, state);
    const options = this.graph[turned]! & usable;
    if (options) this.growRight(start, this.anchor + 1, turned, held, options);
  }

  /** Tries each of `options` on `slot`, and reads on through any tiles that follow it. */
  private growRight(start: Slot, slot: Slot, state: number, held: Subset, options: number): void {
    const { graph, scorer, rack, grid } = this;
    const { letters, vocabulary } = grid;
    const after = grid.skipTiles(slot + 1, 1);
    const allowedAfter = grid.allowed[after]!;
    for (let rest = options; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      let next = child(graph, state, letter);
      for (let at = slot + 1; at < after && next !== DEAD; at++) next = follow(graph, next, letters[at]!);
      if (next === DEAD) continue;
      const kept = rack.take(held, letter);
      const further = graph[next]! & allowedAfter & rack.playable[kept]!;
      scorer.tried[slot] = letter;
      if (endsWord(graph, next, vocabulary)) scorer.record(start, after - 1, kept);
      if (further) this.growRight(start, after, next, kept, further);
    }
  }
}
