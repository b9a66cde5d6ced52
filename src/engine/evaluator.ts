import type { Board } from '../rules/board.js';
import { RACK_SIZE, valueOf } from '../rules/tiles.js';
import type { Vocabulary } from '../lexicon/graph.js';
import { distinct } from './candidate.js';
import type { Candidate, PlayCandidate } from './candidate.js';
import type { MoveGenerator } from './move-generator.js';
import { valueSubsets } from './leaves.js';
import type { Leaves } from './leaves.js';
import type { MoveList } from './move-list.js';
import { SUBSETS, tilesIn, wholeOf } from './rack.js';
import type { Subset } from './rack.js';

/** All that a move's equity depends on. */
export interface RackPosition {
  board: Board;
  rack: string;
  bagCount: number;
  /** What going out would add to the mover's lead. */
  outBonus: number;
}

/** With an empty bag, a move that does not go out risks this, and twice the value of the tiles left. */
const STAYING_IN_COST = 10;

/** Values moves without looking ahead. */
export class Evaluator {
  private readonly keptValues = new Float32Array(SUBSETS);
  /** Sorted by kind, as the table of leaves needs. */
  private rack = '';
  /** A hint asks several things of one position. */
  private found?: { board: Board; rack: string; vocabulary: Vocabulary; moves: MoveList };

  constructor(
    private readonly generator: MoveGenerator,
    private readonly leaves: Leaves,
  ) {}

  /** The play or exchange with the highest equity, or a pass if there is neither. */
  best(turn: RackPosition, vocabulary: Vocabulary): Candidate {
    const moves = this.find(turn, vocabulary);
    let best = -1;
    let highest = -Infinity;
    for (let move = 0; move < moves.count; move++) {
      const equity = this.equityOf(moves, move);
      if (equity > highest) [best, highest] = [move, equity];
    }
    let exchange = -1;
    for (let kept = 0; turn.bagCount >= RACK_SIZE && kept < wholeOf(this.rack); kept++) {
      if (this.keptValues[kept]! > highest) [exchange, highest] = [kept, this.keptValues[kept]!];
    }
    if (exchange >= 0) return this.exchange(exchange);
    return best >= 0 ? this.play(moves, best) : this.pass(turn);
  }

  /** Every play, best first, made only as they are read. Read them before asking anything else. */
  *plays(
    turn: RackPosition,
    vocabulary: Vocabulary,
    by: 'equity' | 'score' = 'equity',
  ): Generator<PlayCandidate, void> {
    const moves = this.find(turn, vocabulary);
    const ranked = by === 'score' ? moves.ranked() : moves.ranked((move) => this.equityOf(moves, move));
    for (const move of ranked) yield this.play(moves, move);
  }

  /** The best plays and exchanges that really differ; a pass if there are none. */
  shortlist(turn: RackPosition, vocabulary: Vocabulary, count: number): Candidate[] {
    const all = [...distinct(turn.board, this.plays(turn, vocabulary), count), ...this.exchanges(turn)];
    return all.length > 0 ? all.sort((a, b) => b.equity - a.equity).slice(0, count) : [this.pass(turn)];
  }

  pass(turn: RackPosition): Candidate {
    this.load(turn);
    return {
      action: { type: 'pass' },
      score: 0,
      kept: this.rack,
      equity: this.keptValues[wholeOf(this.rack)]!,
    };
  }

  /** What it is worth to be left with `kept`, before drawing. */
  worthOfKeeping(turn: RackPosition, kept: string): number {
    return this.pass({ ...turn, rack: kept }).equity;
  }

  private find(turn: RackPosition, vocabulary: Vocabulary): MoveList {
    this.load(turn);
    const { rack, found } = this;
    if (found?.board === turn.board && found.rack === rack && found.vocabulary === vocabulary)
      return found.moves;
    const moves = this.generator.find(turn.board, rack, vocabulary);
    this.found = { board: turn.board, rack, vocabulary, moves };
    return moves;
  }

  private load({ rack, bagCount, outBonus }: RackPosition): void {
    const { keptValues } = this;
    this.rack = Array.from(rack).sort().join('');
    if (bagCount > 0) return this.loadLeaves();
    keptValues[0] = -STAYING_IN_COST;
    for (let place = 0; place < rack.length; place++) {
      const cost = 2 * valueOf(this.rack.charAt(place));
      for (let others = 0; others < 1 << place; others++) {
        keptValues[others | (1 << place)] = keptValues[others]! - cost;
      }
    }
    keptValues[0] = outBonus;
  }

  private loadLeaves(): void {
    const { keptValues, rack } = this;
    valueSubsets(this.leaves, rack, keptValues);
    if (rack.length < RACK_SIZE) return;
    // A pass keeps all seven, which counts as the mean of its six-tile parts.
    const whole = wholeOf(rack);
    for (let place = 0; place < RACK_SIZE; place++)
      keptValues[whole]! += keptValues[whole ^ (1 << place)]! / RACK_SIZE;
  }

  private equityOf(moves: MoveList, move: number): number {
    return moves.score(move) + this.keptValues[moves.kept(move)]!;
  }

  private play(moves: MoveList, move: number): PlayCandidate {
    return {
      action: { type: 'play', placement: moves.placement(move) },
      score: moves.score(move),
      kept: tilesIn(this.rack, moves.kept(move)),
      equity: this.equityOf(moves, move),
    };
  }

  private exchanges(turn: RackPosition): Candidate[] {
    if (turn.bagCount < RACK_SIZE) return [];
    this.load(turn);
    const all = Array.from({ length: wholeOf(this.rack) }, (_, kept) => this.exchange(kept));
    return [...new Map(all.map((exchange) => [exchange.kept, exchange])).values()];
  }

  private exchange(kept: Subset): Candidate {
    return {
      action: { type: 'exchange', tiles: tilesIn(this.rack, ~kept) },
      score: 0,
      kept: tilesIn(this.rack, kept),
      equity: this.keptValues[kept]!,
    };
  }
}
