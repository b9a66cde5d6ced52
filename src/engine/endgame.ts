import type { Board } from '../rules/board.js';
import { place } from '../rules/placement.js';
import { valueOf } from '../rules/tiles.js';
import type { Evaluator, RackPosition } from './evaluator.js';
import type { Budget } from './budget.js';
import type { Candidate } from './candidate.js';
import { stalemateOf } from './position.js';
import type { Position } from './position.js';

/** A game for two with an empty bag, from the side of the mover. */
interface Node {
  board: Board;
  rack: string;
  rivalRack: string;
  /** Scoreless turns in a row so far. */
  scoreless: number;
  isOwnTurn: boolean;
}

/** What an earlier search of a node learned. */
interface Finding {
  depth: number;
  lower: number;
  upper: number;
  best: Candidate;
}

/** The depth of a result that reached the end of the game on every line. */
const SOLVED = Infinity;
/** Listing a node's moves takes about this share of the time of a rollout. */
const NODE_COST = 1 / 8;

/**
 * Iterative-deepening alpha-beta with a transposition table. A value is what the mover gains on the rival
 * from here on. Past the horizon both play their best static moves to the end.
 */
export class Endgame {
  private readonly table = new Map<string, Finding>();
  private readonly stalemate: number;
  /** Counts the values that were only estimates. */
  private estimates = 0;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly position: Position,
    private readonly budget: Budget,
  ) {
    this.stalemate = stalemateOf(position).length;
  }

  bestMove(): Candidate {
    const { board, rack, unseen } = this.position;
    const root = {
      board,
      rack,
      rivalRack: unseen,
      scoreless: stalemateOf(this.position).run,
      isOwnTurn: true,
    };
    const moves = [...this.movesAt(root)].map((move) => ({ move, value: -Infinity }));
    let best = moves[0]!.move;
    for (let depth = 0; ; depth++) {
      const estimates = this.estimates;
      let alpha = -Infinity;
      // The last round's best comes first, so even an unfinished round can only improve on it.
      for (const entry of moves) {
        entry.value = this.valueOfMove(root, entry.move, depth, alpha, Infinity);
        if (this.budget.isSpent) return best;
        if (entry.value > alpha) [best, alpha] = [entry.move, entry.value];
      }
      if (this.estimates === estimates) return best;
      moves.sort((a, b) => b.value - a.value);
    }
  }

  private valueOfMove(node: Node, move: Candidate, depth: number, alpha: number, beta: number): number {
    const { action, score, kept } = move;
    if (kept === '') return score + 2 * valueOf(node.rivalRack);
    const scoreless = action.type === 'play' ? 0 : node.scoreless + 1;
    if (scoreless >= this.stalemate) return valueOf(node.rivalRack) - valueOf(kept);
    const board = action.type === 'play' ? place(node.board, action.placement) : node.board;
    const next = { board, rack: node.rivalRack, rivalRack: kept, scoreless, isOwnTurn: !node.isOwnTurn };
    return score - this.search(next, depth, score - beta, score - alpha);
  }

  private search(node: Node, depth: number, alpha: number, beta: number): number {
    const key = `${node.board}${node.rack} ${node.scoreless}${node.isOwnTurn}`;
    const known = this.table.get(key);
    if (
      known &&
      known.depth >= depth &&
      (known.lower >= beta || known.upper <= alpha || known.lower === known.upper)
    ) {
      if (known.depth !== SOLVED) this.estimates++;
      return known.upper <= alpha ? known.upper : known.lower;
    }

    const estimates = this.estimates;
    if (depth === 0) this.estimates++;
    let value = -Infinity;
    let best: Candidate | undefined;
    for (const move of this.ordered(node, depth, known?.best)) {
      const result = this.valueOfMove(node, move, Math.max(depth - 1, 0), Math.max(alpha, value), beta);
      if (result > value) [best, value] = [move, result];
      if (value >= beta || this.budget.isSpent) break;
    }
    this.table.set(key, {
      depth: this.estimates === estimates ? SOLVED : depth,
      lower: value > alpha ? value : -Infinity,
      upper: value < beta ? value : Infinity,
      best: best!,
    });
    return value;
  }

  /** The likeliest move comes first, and often settles the node before the others are listed. */
  private *ordered(node: Node, depth: number, known?: Candidate): Generator<Candidate> {
    if (!known) this.budget.spend(NODE_COST);
    yield known ?? this.evaluator.best(rackPositionAt(node), vocabularyAt(node));
    if (depth > 0) yield* this.movesAt(node);
  }

  private movesAt(node: Node): Candidate[] {
    this.budget.spend(NODE_COST);
    return [
      ...this.evaluator.plays(rackPositionAt(node), vocabularyAt(node)),
      this.evaluator.pass(rackPositionAt(node)),
    ];
  }
}

const rackPositionAt = ({ board, rack, rivalRack }: Node): RackPosition => ({
  board,
  rack,
  bagCount: 0,
  outBonus: 2 * valueOf(rivalRack),
});

/** The rival may have no scruples. */
const vocabularyAt = ({ isOwnTurn }: Node): 'polite' | 'all' => (isOwnTurn ? 'polite' : 'all');
