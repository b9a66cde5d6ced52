import { countBits, type Lexicon, type Vocabulary } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Board } from '../rules/board.js';
import { RACK_SIZE } from '../rules/tiles.js';
import type { Alphabet, Tile } from './alphabet.js';
import { type Candidate, distinct, type EncodedCandidate, type PlayCandidate } from './candidate.js';
import type { Grid } from './grid.js';
import { LeaveIndex, type Leaves, STEPS_PER_POINT } from './leave-index.js';
import { MoveGenerator } from './move-generator.js';
import type { Move, MoveList } from './move-list.js';
import { Rack, type Subset, SUBSETS } from './rack.js';

/** What a leave's value depends on, besides its tiles. */
export interface Stage {
  bagCount: number;
  /** What going out would add to the mover's lead. */
  outBonus: number;
}

/** All that a move's equity depends on. */
export interface RackPosition extends Stage {
  board: Board;
  rack: string;
}

/** With an empty bag, a move that does not go out risks this, and twice the value of the tiles left. */
const NOT_OUT_PENALTY = 10;

/** Values moves without looking ahead. */
export class Evaluator {
  readonly generator: MoveGenerator;
  readonly grid: Grid;
  readonly alphabet: Alphabet;
  private readonly leaveIndex: LeaveIndex;
  private readonly rack: Rack;
  /** The value of each subset of the rack as a leave. */
  private readonly leaveValues = new Float32Array(SUBSETS);

  constructor(
    private readonly lexicon: Lexicon,
    private readonly leaves: Leaves,
  ) {
    this.generator = new MoveGenerator(lexicon);
    this.grid = this.generator.grid;
    this.alphabet = this.grid.alphabet;
    this.leaveIndex = new LeaveIndex(lexicon.tileSet);
    this.rack = new Rack(this.alphabet);
  }

  /** The play or exchange with the highest equity, or a pass if there is neither. */
  best(turn: RackPosition, vocabulary: Vocabulary): Candidate {
    this.grid.load(turn.board, vocabulary);
    return this.decode(this.bestOnGrid(this.alphabet.encode(turn.rack), turn));
  }

  /** The same in numbers, on the grid as it stands. */
  bestOnGrid(tiles: readonly Tile[], stage: Stage): EncodedCandidate {
    const { rack, leaveValues } = this.load(tiles, stage);
    let kept = rack.whole;
    let floor = -Infinity;
    const fewestKept = rack.size - this.largestExchange(stage);
    for (let subset = 0; fewestKept < rack.size && subset < rack.whole; subset++)
      if (leaveValues[subset]! > floor && countBits(subset) >= fewestKept)
        [kept, floor] = [subset, leaveValues[subset]!];
    const move = this.generator.best(rack, leaveValues, floor);
    return move ? this.candidateForPlay(move) : this.candidateKeeping(kept);
  }

  /** What up to six tiles are worth to keep, while the bag has any. */
  valueOfKeeping(tiles: readonly Tile[]): number {
    return this.leaves[this.leaveIndex.of(tiles.toSorted((a, b) => a - b))]! / STEPS_PER_POINT;
  }

  /** Every play, best first, made only as they are read. Read them before asking anything else. */
  *plays(
    turn: RackPosition,
    vocabulary: Vocabulary,
    by: 'equity' | 'score' = 'equity',
  ): Generator<PlayCandidate, void> {
    const moves = this.list(turn, vocabulary);
    const equityOf = (index: number): number => moves.score(index) + this.leaveValues[moves.kept(index)]!;
    for (const index of moves.ranked(by === 'equity' ? equityOf : undefined))
      yield this.decode(this.candidateForPlay(moves.move(index))) as PlayCandidate;
  }

  /** The best plays and exchanges that are `distinct`; a pass if there are none. */
  shortlist(turn: RackPosition, vocabulary: Vocabulary, count: number): Candidate[] {
    const all = [...distinct(turn.board, this.plays(turn, vocabulary), count), ...this.exchanges(turn)];
    if (all.length === 0) return [this.evaluate(turn, { type: 'pass' }, 0)];
    return all.sort((a, b) => b.equity - a.equity).slice(0, count);
  }

  /** Any action as a candidate. What is neither a play nor an exchange counts as a pass. */
  evaluate(turn: RackPosition, action: Action, score: number): Candidate {
    const { rack, leaveValues } = this.load(this.alphabet.encode(turn.rack), turn);
    const { placement, exchanged } = this.encode({ action, score, kept: '', equity: 0 });
    const kept = rack.without(placement?.tiles ?? exchanged);
    return {
      action,
      score,
      kept: this.alphabet.decode(rack.tilesIn(kept)),
      equity: score + leaveValues[kept]!,
    };
  }

  encode({ action, score, kept, equity }: Candidate): EncodedCandidate {
    const placement = action.type === 'play' ? this.grid.encodePlacement(action.placement) : undefined;
    const exchanged = action.type === 'exchange' ? this.alphabet.encode(action.tiles) : [];
    return { placement, exchanged, score, kept: this.alphabet.encode(kept), equity };
  }

  private decode({ placement, exchanged, score, kept, equity }: EncodedCandidate): Candidate {
    let action: Action = { type: 'pass' };
    if (placement) action = { type: 'play', placement: this.grid.decodePlacement(placement) };
    if (exchanged.length > 0) action = { type: 'exchange', tiles: this.alphabet.decode(exchanged) };
    return { action, score, kept: this.alphabet.decode(kept), equity };
  }

  private list(turn: RackPosition, vocabulary: Vocabulary): MoveList {
    this.load(this.alphabet.encode(turn.rack), turn);
    return this.generator.find(turn.board, turn.rack, vocabulary);
  }

  private load(
    tiles: readonly Tile[],
    { bagCount, outBonus }: Stage,
  ): { rack: Rack; leaveValues: Float32Array } {
    const { rack, leaveValues } = this;
    rack.load(tiles);
    if (bagCount > 0) {
      this.leaveIndex.lookUp(this.leaves, rack, leaveValues);
    } else {
      leaveValues[0] = outBonus;
      for (let kept = 1; kept <= rack.whole; kept++)
        leaveValues[kept] = -NOT_OUT_PENALTY - 2 * rack.values[kept]!;
    }
    return { rack, leaveValues };
  }

  private exchanges(turn: RackPosition): Candidate[] {
    const { rack } = this.load(this.alphabet.encode(turn.rack), turn);
    const fewestKept = rack.size - this.largestExchange(turn);
    const all = Array.from({ length: rack.whole }, (_, kept) => kept)
      .filter((kept) => countBits(kept) >= fewestKept)
      .map((kept) => this.decode(this.candidateKeeping(kept)));
    return [...new Map(all.map((exchange) => [exchange.kept, exchange])).values()];
  }

  private largestExchange({ bagCount }: Stage): number {
    return bagCount >= RACK_SIZE || this.lexicon.tileSet.exchangesFromSmallBag ? bagCount : 0;
  }

  private candidateForPlay(move: Move): EncodedCandidate {
    const { score, kept } = move;
    return {
      placement: move,
      exchanged: [],
      score,
      kept: this.rack.tilesIn(kept),
      equity: score + this.leaveValues[kept]!,
    };
  }

  /** The exchange of the other tiles, or a pass if there are none. */
  private candidateKeeping(kept: Subset): EncodedCandidate {
    const { rack, leaveValues } = this;
    return {
      placement: undefined,
      exchanged: rack.tilesIn(~kept),
      score: 0,
      kept: rack.tilesIn(kept),
      equity: leaveValues[kept]!,
    };
  }
}

/** Going out gains the rivals' tiles, and costs the average rival a share of them. */
export const outBonusFor = (rivalsValue: number, rivals: number): number =>
  rivalsValue * (1 + 1 / (rivals || 1));
