import type { Action } from '../rules/act.js';
import type { Level } from '../rules/game.js';
import { laidLetters } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import { sortTiles, tilesOf, without } from '../rules/tiles.js';
import type { Lexicon } from '../lexicon/word-list.js';
import { Evaluator } from './evaluator.js';
import type { RackPosition } from './evaluator.js';
import { Budget } from './budget.js';
import { distinct } from './candidate.js';
import type { Candidate } from './candidate.js';
import { Endgame } from './endgame.js';
import { MoveGenerator } from './move-generator.js';
import { readLeaves } from './leaves.js';
import type { Leaves } from './leaves.js';
import { STYLES } from './levels.js';
import type { Style } from './levels.js';
import { firstNoticed } from './noticing.js';
import { seededRandom } from './random.js';
import type { Random } from './random.js';
import { outBonusFor } from './rollout.js';
import { simulate, SIMULATED_CANDIDATES } from './simulation.js';
import { rivalRackValues, rivalsOf, stalemateOf, winsByGoingOut } from './position.js';
import type { Position } from './position.js';

export type { Candidate, Position };

export interface Thinking {
  seed: number;
  /** With 0, no level looks ahead. */
  timeLimitMs: number;
  /** Ends a search after this many rollouts, or as much work in an endgame, which makes it repeatable. */
  rollouts?: number;
}

const HINTS = 5;

/** Chooses and ranks moves. Only plain data goes in and out, so it can live in any thread. */
export class Engine {
  private readonly evaluator: Evaluator;

  constructor({ graph }: Lexicon, leaves: Leaves = readLeaves()) {
    this.evaluator = new Evaluator(new MoveGenerator(graph), leaves);
  }

  choose(position: Position, level: Level, { seed, timeLimitMs, rollouts }: Thinking): Action {
    const budget = new Budget(timeLimitMs, rollouts);
    const style = STYLES[level];
    const random = seededRandom(seed);
    const choice =
      this.winningFinish(position) ??
      (style.looksAhead ? this.lookAhead(position, random, budget) : undefined) ??
      this.chooseStatic(position, style, random);
    return this.unlessFatal(position, style, choice).action;
  }

  /** The best plays and exchanges by equity; a pass if there are none. */
  rank(position: Position, count: number): Candidate[] {
    return this.evaluator.shortlist(rackPositionOf(position), 'polite', count).map(tidy);
  }

  /** The best plays by equity. If none of them has the highest score, one that does replaces the last. */
  hints(position: Position): Candidate[] {
    const turn = rackPositionOf(position);
    const best = [...distinct(turn.board, this.evaluator.plays(turn, 'polite'), HINTS)];
    const [top] = distinct(turn.board, this.evaluator.plays(turn, 'polite', 'score'), 1);
    if (top && best.every(({ score }) => score < top.score)) best.splice(HINTS - 1, 1, top);
    return best.map(tidy);
  }

  equity(position: Position, action: Action): number {
    const { board, rack } = position;
    const worth = (spent: string): number =>
      this.evaluator.worthOfKeeping(rackPositionOf(position), without(rack, spent));
    if (action.type !== 'play') return worth(action.type === 'exchange' ? action.tiles : '');
    return scorePlacement(board, action.placement).score + worth(tilesOf(laidLetters(action.placement)));
  }

  /** Even the levels that keep to common words look through them all for this. */
  private winningFinish(position: Position): Candidate | undefined {
    if (position.bagCount > 0) return undefined;
    for (const play of this.evaluator.plays(rackPositionOf(position), 'polite', 'score')) {
      if (play.kept === '') return winsByGoingOut(position, play.score) ? play : undefined;
    }
    return undefined;
  }

  /** An exchange looks to a next turn, so it is no use as the turn that ends the game in a stalemate. */
  private unlessFatal(position: Position, { vocabulary }: Style, choice: Candidate): Candidate {
    const { run, length } = stalemateOf(position);
    if (run + 1 < length || choice.action.type !== 'exchange') return choice;
    const [play] = this.evaluator.plays(rackPositionOf(position), vocabulary);
    return play ?? choice;
  }

  private lookAhead(position: Position, random: Random, budget: Budget): Candidate | undefined {
    const [rival, ...others] = rivalsOf(position);
    if (rival === undefined || budget.isSpent) return undefined;
    const knowsBothRacks = others.length === 0 && position.unseen.length === position.rackSizes[rival];
    if (knowsBothRacks) return new Endgame(this.evaluator, position, budget).bestMove();
    const candidates = this.evaluator.shortlist(rackPositionOf(position), 'polite', SIMULATED_CANDIDATES);
    return simulate(this.evaluator, position, candidates, random, budget);
  }

  private chooseStatic(
    position: Position,
    { vocabulary, ranksBy, noticeRate }: Style,
    random: Random,
  ): Candidate {
    const turn = rackPositionOf(position);
    const best = this.evaluator.best(turn, vocabulary);
    if (!noticeRate || (ranksBy === 'equity' && best.action.type === 'exchange')) return best;
    return (
      firstNoticed(turn.board, this.evaluator.plays(turn, vocabulary, ranksBy), noticeRate, random) ?? best
    );
  }
}

function rackPositionOf(position: Position): RackPosition {
  const { board, rack, bagCount } = position;
  const racks = rivalRackValues(position);
  const total = racks.reduce((sum, value) => sum + value, 0);
  return { board, rack, bagCount, outBonus: outBonusFor(total, racks.length) };
}

const tidy = (candidate: Candidate): Candidate => ({ ...candidate, kept: sortTiles(candidate.kept) });
