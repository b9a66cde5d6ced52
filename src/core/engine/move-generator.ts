import type { Lexicon, Vocabulary } from '../lexicon/graph.js';
import type { Board } from '../rules/board.js';
import { Grid } from './grid.js';
import { Kernel } from './kernel.js';
import { type Move, MoveList } from './move-list.js';
import { Rack, type Subset } from './rack.js';

/** By lexicon. A kernel takes time to build and holds every word, so a lexicon's generators share one. */
const kernels = new WeakMap<Lexicon, Kernel>();

/** Finds every legal placement on its grid, or only the best. */
export class MoveGenerator {
  readonly grid: Grid;
  private readonly kernel: Kernel;
  private readonly found: MoveList;
  private readonly foundBest: MoveList;
  private readonly rack: Rack;
  /** What `found` was listed for, since a hint asks several things of one position. */
  private query = '';

  constructor(lexicon: Lexicon) {
    this.grid = new Grid(lexicon);
    this.kernel = kernels.get(lexicon) ?? new Kernel(lexicon);
    kernels.set(lexicon, this.kernel);
    this.found = new MoveList(this.grid);
    this.foundBest = new MoveList(this.grid);
    this.rack = new Rack(this.grid.alphabet);
  }

  /** The plays that make only words in `vocabulary`. The next call reuses the list. */
  find(board: Board, tiles: string, vocabulary: Vocabulary = 'all'): MoveList {
    const { alphabet } = this.grid.load(board, vocabulary);
    const query = `${board} ${tiles} ${vocabulary}`;
    if (query === this.query) return this.found;
    // If listing throws, `found` answers no query.
    this.query = '';
    const rack = this.rack.load(alphabet.encode(tiles));
    this.list(rack, rack.whole, this.found);
    this.query = query;
    return this.found;
  }

  /** Fills `moves` with the plays of the `held` tiles, on the grid as it stands. */
  list(rack: Rack, held: Subset, moves: MoveList): MoveList {
    this.kernel.list(this.grid, rack, held, moves);
    return moves;
  }

  /** The best play on the grid as it stands, if its score plus the value of its leave is above `floor`. */
  best(rack: Rack, leaveValues: Float32Array, floor: number): Move | undefined {
    this.kernel.best(this.grid, rack, leaveValues, floor, this.foundBest);
    return this.foundBest.count > 0 ? this.foundBest.move(0) : undefined;
  }
}
