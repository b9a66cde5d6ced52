import { SIZE } from '../rules/board.js';
import { AS_BLANK, type Tile } from './alphabet.js';
import type { Budget } from './budget.js';
import { EndgameMoves } from './endgame-moves.js';
import { type Evaluator, outBonusFor } from './evaluator.js';
import type { MoveGenerator } from './move-generator.js';
import type { Move } from './move-list.js';
import { Rack, type Subset, SUBSETS } from './rack.js';
import { seededRandom } from './random.js';
import { SQUARES } from './slots.js';

export type RackPair = [mover: readonly Tile[], rival: readonly Tile[]];

/** How the rival is taken to reply: as well as possible, or as a static player does. */
export type Replies = 'best' | 'obvious';

/** A position from the side of its mover, who is the first player at an even ply. The board is the grid. */
interface Node {
  ply: number;
  held: Subset;
  rivalHeld: Subset;
  /** How many passes in a row would end the game from here. */
  passesLeft: number;
  /** A hash of the tiles laid since the root. */
  laid: number;
}

/** An entry of the transposition table: bounds on a node's value, and its best move. */
interface TableEntry {
  /** `SOLVED` if it rests on no estimate. */
  depth: number;
  lower: number;
  upper: number;
  best: Move | undefined;
}

/** A first move, and what it gains on the rival from here to the end, final racks included. */
export interface Line {
  move: Move;
  value: number;
}

const SOLVED = Infinity;
/** The passes in a row that end a search. After two the position repeats, so allowing more changes no value. */
export const PASSES = 2;
/** Listing a node's moves takes about this share of the time of a rollout. */
const NODE_COST = 1 / 4;

// Zobrist keys of 49 bits, so that a sum of 15 is exact.
const random = seededRandom(2);
const keys = (length: number): Float64Array =>
  Float64Array.from(
    { length },
    () => Math.floor(random() * 2 ** 24) * 2 ** 25 + Math.floor(random() * 2 ** 25),
  );
const TILE_KEYS = keys(SIZE * SIZE * 2 * AS_BLANK);
const TURN_KEYS = keys(SUBSETS * 2 * PASSES);

/**
 * Searches a game for two with an empty bag, on the evaluator's grid as it stands: iterative-deepening alpha-beta
 * with a transposition table. Past the horizon each side plays only the move with the best estimate, to the end of the game.
 */
export class Endgame {
  private readonly generator: MoveGenerator;
  private readonly racks: [Rack, Rack];
  private readonly root: Node;
  private readonly movesByPly: EndgameMoves[] = [];
  private readonly table = new Map<number, TableEntry>();
  /** Whether the value last returned rests on no estimate. */
  private isProven = true;

  constructor(
    private readonly evaluator: Evaluator,
    racks: RackPair,
    passesLeft: number,
    private readonly budget: Budget,
    private readonly replies: Replies = 'best',
  ) {
    const { alphabet, generator } = evaluator;
    this.generator = generator;
    this.racks = [new Rack(alphabet).load(racks[0]), new Rack(alphabet).load(racks[1])];
    this.root = { ply: 0, held: this.racks[0].whole, rivalHeld: this.racks[1].whole, passesLeft, laid: 0 };
  }

  /**
   * The best `count` first moves, and `included` in its place. `isAllowed` narrows the first move only. The
   * result is `exact` if the search ended within its budget.
   */
  rank(
    count: number,
    isAllowed: (move: Move) => boolean,
    included?: Move,
  ): { lines: Line[]; exact: boolean } {
    const moves = this.listMoves(this.root);
    moves.order(this.root.held, this.root.rivalHeld, this.root.passesLeft <= 1);
    const options = moves
      .all()
      .filter(({ move }) => isAllowed(move))
      .map(({ move, upperBound }) => ({ move, upperBound, value: 0 }));

    let lines: Line[] = [];
    for (let depth = 0; ; depth++) {
      const extra = included
        ? [{ move: included, value: this.valueOf(this.root, included, depth, -Infinity, Infinity) }]
        : [];
      const best: Line[] = [];
      let exact = !included || this.isProven;
      let searched = 0;
      // The last round's best come first, so even an unfinished round can improve on it.
      for (const option of options) {
        const alpha = best[count - 1]?.value ?? -Infinity;
        const isPruned = option.upperBound <= alpha;
        option.value = isPruned
          ? option.upperBound
          : this.valueOf(this.root, option.move, depth, alpha, Infinity);
        if (this.budget.isSpent && (depth > 0 || searched >= count)) break;
        searched++;
        exact &&= isPruned || this.isProven;
        if (option.value <= alpha) continue;
        best.splice(best.findLastIndex(({ value }) => value >= option.value) + 1, 0, { ...option });
      }
      if (searched >= Math.min(count, options.length)) lines = [...best.slice(0, count), ...extra];
      exact &&= searched === options.length;
      if (exact || this.budget.isSpent) return { lines: lines.sort((a, b) => b.value - a.value), exact };
      options.sort((a, b) => b.value - a.value);
    }
  }

  /** What the mover gains on the rival. */
  value(): number {
    return this.rank(1, () => true).lines[0]!.value;
  }

  private valueOf(node: Node, move: Move, depth: number, alpha: number, beta: number): number {
    const { ply, rivalHeld } = node;
    const { score, kept, tiles } = move;
    const rivalValue = this.racks[(ply + 1) % 2]!.values[rivalHeld]!;
    const isPass = tiles.length === 0;
    this.isProven = true;
    if (kept === 0 && !isPass) return score + 2 * rivalValue;
    if (isPass && node.passesLeft <= 1) return rivalValue - this.racks[ply % 2]!.values[kept]!;

    const { grid } = this.generator;
    const passesLeft = isPass ? Math.min(PASSES, node.passesLeft - 1) : PASSES;
    const next = {
      ply: ply + 1,
      held: rivalHeld,
      rivalHeld: kept,
      passesLeft,
      laid: node.laid + this.keyOf(move),
    };
    if (!isPass) grid.make(move);
    const value = score - this.search(next, depth, score - beta, score - alpha);
    if (!isPass) grid.unmake();
    return value;
  }

  private search(node: Node, depth: number, alpha: number, beta: number): number {
    const key = node.laid + TURN_KEYS[(node.held * 2 + (node.ply % 2)) * PASSES + node.passesLeft - 1]!;
    const known = this.table.get(key);
    if (
      known &&
      known.depth >= depth &&
      (known.lower >= beta || known.upper <= alpha || known.lower === known.upper)
    ) {
      this.isProven = known.depth === SOLVED;
      return known.upper <= alpha ? known.upper : known.lower;
    }
    const { value, move: best } = this.bestLine(node, depth, alpha, beta, known?.best);
    this.table.set(key, {
      depth: this.isProven ? SOLVED : depth,
      lower: value > alpha ? value : -Infinity,
      upper: value < beta ? value : Infinity,
      best,
    });
    return value;
  }

  private bestLine(
    node: Node,
    depth: number,
    alpha: number,
    beta: number,
    known?: Move,
  ): { move?: Move; value: number } {
    const line: { move?: Move; value: number } = { move: undefined, value: -Infinity };
    let isProven = true;
    /** Whether the move causes a cut-off, in which case its proof is the only one needed. */
    const cutsOff = (move: Move): boolean => {
      const value = this.valueOf(node, move, Math.max(depth - 1, 0), Math.max(alpha, line.value), beta);
      if (value > line.value) [line.move, line.value] = [move, value];
      isProven &&= this.isProven;
      return value >= beta;
    };

    if (this.replies === 'obvious' && node.ply % 2 === 1) {
      cutsOff(known ?? this.obviousReply(node));
      return line;
    }
    // The cheapest cut-offs come first: the move of an earlier search, and going out.
    if (known && cutsOff(known)) return line;
    const moves = this.listMoves(node);
    const out = moves.bestOut();
    if (out && cutsOff(out)) return line;
    moves.order(node.held, node.rivalHeld, node.passesLeft <= 1);
    for (let tried = 0; tried === 0 || (depth > 0 && !this.budget.isSpent); tried++) {
      const option = moves.take(Math.max(alpha, line.value));
      if (!option) break;
      if (cutsOff(option.move)) return line;
    }
    const rest = moves.upperBoundOfRest();
    const isComplete = rest <= Math.max(alpha, line.value);
    if (isComplete) line.value = Math.max(line.value, rest);
    this.isProven = isProven && isComplete;
    return line;
  }

  private obviousReply({ held, rivalHeld }: Node): Move {
    const [other, rack] = this.racks;
    const stage = { bagCount: 0, outBonus: outBonusFor(other.values[rivalHeld]!, 1) };
    const { placement, score } = this.evaluator.bestOnGrid(rack.tilesIn(held), stage);
    const { start, tiles } = placement ?? { start: 0, tiles: [] };
    this.budget.spend(NODE_COST);
    return { start, tiles, score, kept: rack.without(tiles, held) };
  }

  private listMoves({ ply, held }: Node): EndgameMoves {
    const { generator, racks } = this;
    const moves = (this.movesByPly[ply] ??= new EndgameMoves(
      generator,
      racks[ply % 2]!,
      racks[(ply + 1) % 2]!,
    ));
    generator.list(racks[ply % 2]!, held, moves.plays);
    this.budget.spend(NODE_COST);
    return moves;
  }

  private keyOf({ start, tiles }: Move): number {
    let key = 0;
    let slot = start - 1;
    for (const tile of tiles) {
      slot = this.generator.grid.skipTiles(slot + 1, 1);
      key += TILE_KEYS[SQUARES[slot]! * 2 * AS_BLANK + tile]!;
    }
    return key;
  }
}
