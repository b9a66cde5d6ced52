import { isDeepStrictEqual } from 'node:util';
import type { Vocabulary } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Budget } from './budget.js';
import type { Candidate } from './candidate.js';
import { Endgame, type Replies } from './endgame.js';
import type { Evaluator, RackPosition } from './evaluator.js';
import type { Move } from './move-list.js';
import { type Position, scoresOf, stalemateOf } from './position.js';
import { Rack } from './rack.js';
import type { Random } from './random.js';
import { SIMULATED_CANDIDATES, Simulation, sum } from './simulation.js';

export interface AnalysedMove extends Candidate {
  /**
   * What the mover gains on the average rival. In an endgame it is from here to the end under best play, final racks
   * included. In a simulation it is the mean over the turns played out, counting the tiles kept.
   */
  value: number;
  /** The chance of winning, from 0 to 1. A draw counts as half. */
  win: number;
  /** The standard error of `win`; 0 in an endgame. */
  winError: number;
  /** The standard error of how far `win` trails the first move's. All moves are played against the same deals, so it is smaller. */
  gapError: number;
  /** Likewise for `value`. */
  valueGapError: number;
  /** Whether this is the move that the caller asked to include. */
  isIncluded: boolean;
}

export interface Analysis {
  method: 'endgame' | 'simulation';
  /** Whether every value is proven. Only an endgame search that finished is. */
  exact: boolean;
  /** Best first, and never empty. */
  moves: AnalysedMove[];
}

/** What to analyse, and the budget for it. */
export interface AnalysisRequest {
  position: Position;
  turn: RackPosition;
  /** For the moves ranked. Later moves, which are never shown, may make any word. */
  vocabulary: Vocabulary;
  count: number;
  included?: Candidate;
  budget: Budget;
}

export function analyseEndgame(evaluator: Evaluator, request: AnalysisRequest, replies?: Replies): Analysis {
  const { position, turn, vocabulary, count, included, budget } = request;
  const { generator, grid, alphabet } = evaluator;
  const tiles = alphabet.encode(position.rack);
  const nameOf = ({ start, tiles }: Move): string => `${start} ${alphabet.decode(tiles)}`;
  const plays = generator.find(position.board, position.rack, vocabulary);
  const allowed = new Set(Array.from({ length: plays.count }, (_, index) => nameOf(plays.move(index))));

  const placement = (included && evaluator.encode(included).placement) ?? { start: 0, tiles: [] };
  const kept = new Rack(alphabet).load(tiles).without(placement.tiles);
  const extra = included && { ...placement, score: included.score, kept };

  grid.load(position.board, 'all');
  const { run, length } = stalemateOf(position);
  const endgame = new Endgame(
    evaluator,
    [tiles, alphabet.encode(position.unseen)],
    length - run,
    budget,
    replies,
  );
  const { lines, exact } = endgame.rank(
    count,
    (move) => move.tiles.length === 0 || allowed.has(nameOf(move)),
    extra,
  );

  const [own = 0, rival = 0] = scoresOf(position);
  const moves = lines.map(({ move, value }) => {
    const action: Action =
      move.tiles.length > 0 ? { type: 'play', placement: grid.decodePlacement(move) } : { type: 'pass' };
    const candidate = move === extra ? included! : evaluator.evaluate(turn, action, move.score);
    const win = (1 + Math.sign(own + value - rival)) / 2;
    return {
      ...candidate,
      value,
      win,
      winError: 0,
      gapError: 0,
      valueGapError: 0,
      isIncluded: move === extra,
    };
  });
  return {
    method: 'endgame',
    exact,
    moves: moves.filter((move) => move.isIncluded || !isSame(move, included)),
  };
}

export function analyseBySimulation(
  evaluator: Evaluator,
  request: AnalysisRequest,
  random: Random,
): Analysis {
  const { position, turn, vocabulary, count, included, budget } = request;
  const shortlist = evaluator.shortlist(turn, vocabulary, Math.max(count, SIMULATED_CANDIDATES));
  const candidates = included
    ? [...shortlist.filter((other) => !isSame(other, included)), included]
    : shortlist;
  const trials = new Simulation(evaluator, position, candidates, random, budget).rank(count, included);
  const moves = trials.map(({ candidate, gains, wins }) => ({
    ...candidate,
    value: mean(gains),
    win: mean(wins),
    winError: standardError(wins),
    gapError: standardError(wins.map((win, deal) => trials[0]!.wins[deal]! - win)),
    valueGapError: standardError(gains.map((gain, deal) => trials[0]!.gains[deal]! - gain)),
    isIncluded: candidate === included,
  }));
  return { method: 'simulation', exact: false, moves };
}

function isSame({ action, kept }: Candidate, other?: Candidate): boolean {
  if (action.type === 'play') return isDeepStrictEqual(action, other?.action);
  return other?.action.type !== 'play' && kept === other?.kept;
}

const mean = (values: number[]): number => sum(values) / values.length;

function standardError(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
