import type { Lexicon, Vocabulary } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Level } from '../rules/choices.js';
import { scorePlacement } from '../rules/scoring.js';
import { BLANK } from '../tilesets/tile-set.js';
import { analyseBySimulation, type AnalysedMove, analyseEndgame, type Analysis } from './analysis.js';
import { Budget } from './budget.js';
import { type Candidate, distinct } from './candidate.js';
import { lookAhead } from './champion.js';
import { Evaluator, outBonusFor, type RackPosition } from './evaluator.js';
import type { Leaves } from './leave-index.js';
import { readLeaves } from './leaves.js';
import { LEVEL_SETTINGS, type LevelSettings } from './levels.js';
import { firstNoticed } from './noticing.js';
import { isEndgame, type Position, rivalRackValues, stalemateOf, winsByGoingOut } from './position.js';
import { type Random, seededRandom } from './random.js';
import { sum } from './simulation.js';

export type { AnalysedMove, Analysis, Candidate, Position };

/** What limits a search, and seeds it. */
export interface Thinking {
  seed: number;
  /** With 0, no level looks ahead. */
  timeLimitMs: number;
  /** Ends a search after this many rollouts, or as much work in an endgame, which makes it repeatable. */
  rollouts?: number;
}

export interface AnalysisOptions extends Thinking {
  /** How many of the best moves to give, from 1. */
  count: number;
  /** A move to give as well, in its place, however poor. It may be a phony, or offensive. */
  include?: Action;
  /** The words that the other moves may make; no offensive ones unless told. */
  vocabulary?: Vocabulary;
}

const HINTS = 5;

/** Chooses and ranks moves with one lexicon. Only plain data goes in and out, so it can live in any thread. */
export class Engine {
  private readonly evaluator: Evaluator;

  constructor(lexicon: Lexicon, leaves: Leaves = readLeaves(lexicon.tileSet.language)) {
    this.evaluator = new Evaluator(lexicon, leaves);
  }

  choose(position: Position, level: Level, { seed, timeLimitMs, rollouts }: Thinking): Action {
    const budget = new Budget(timeLimitMs, rollouts);
    const settings = LEVEL_SETTINGS[level];
    const random = seededRandom(seed);
    const looksAhead = settings.looksAhead && position.active.length > 1 && !budget.isSpent;
    const choice =
      this.winningOutPlay(position) ??
      (looksAhead
        ? lookAhead(this.evaluator, position, this.turnOf(position), random, budget)
        : this.chooseStatic(position, settings, random));
    return this.avoidStalemate(position, settings, choice).action;
  }

  /** Ranks moves by looking ahead: by search in an endgame for two, and otherwise by simulation. */
  analyse(position: Position, options: AnalysisOptions): Analysis {
    const { seed, timeLimitMs, rollouts, count, include, vocabulary = 'inoffensive' } = options;
    const budget = new Budget(timeLimitMs, rollouts);
    const included = include && this.evaluate(position, include);
    const request = { position, turn: this.turnOf(position), vocabulary, count, included, budget };
    const analysis = isEndgame(position)
      ? analyseEndgame(this.evaluator, request)
      : analyseBySimulation(this.evaluator, request, seededRandom(seed));
    return { ...analysis, moves: analysis.moves.map(blanksLast) };
  }

  /** The best plays and exchanges by equity; a pass if there are none. */
  rank(position: Position, count: number): Candidate[] {
    return this.evaluator.shortlist(this.turnOf(position), 'inoffensive', count).map(blanksLast);
  }

  /** The best plays by equity. If none of them has the highest score, one that does replaces the last. */
  hints(position: Position): Candidate[] {
    const turn = this.turnOf(position);
    const best = [...distinct(turn.board, this.evaluator.plays(turn, 'inoffensive'), HINTS)];
    const [top] = distinct(turn.board, this.evaluator.plays(turn, 'inoffensive', 'score'), 1);
    if (top && best.every(({ score }) => score < top.score)) best.splice(HINTS - 1, 1, top);
    return best.map(blanksLast);
  }

  evaluate(position: Position, action: Action): Candidate {
    const score =
      action.type === 'play' ? scorePlacement(position.tileSet, position.board, action.placement).score : 0;
    return this.evaluator.evaluate(this.turnOf(position), action, score);
  }

  /** A play that goes out and wins. Every level searches all inoffensive words for it. */
  private winningOutPlay(position: Position): Candidate | undefined {
    if (position.bagCount > 0) return undefined;
    // No score makes up for so large a bonus, so the best play goes out if any does.
    const play = this.evaluator.best({ ...this.turnOf(position), outBonus: 10_000 }, 'inoffensive');
    const isOut = play.action.type === 'play' && play.kept === '';
    return isOut && winsByGoingOut(position, this.evaluator.alphabet, play.score) ? play : undefined;
  }

  /** Replaces an exchange with the best play, if one more scoreless turn would end the game. */
  private avoidStalemate(position: Position, { vocabulary }: LevelSettings, choice: Candidate): Candidate {
    const { run, length } = stalemateOf(position);
    if (run + 1 < length || choice.action.type !== 'exchange') return choice;
    const [play] = this.evaluator.plays(this.turnOf(position), vocabulary);
    return play ?? choice;
  }

  private chooseStatic(
    position: Position,
    { vocabulary, ranksBy, noticeRate }: LevelSettings,
    random: Random,
  ): Candidate {
    const turn = this.turnOf(position);
    const best = this.evaluator.best(turn, vocabulary);
    if (!noticeRate || (ranksBy === 'equity' && best.action.type === 'exchange')) return best;
    return (
      firstNoticed(position, this.evaluator.plays(turn, vocabulary, ranksBy), noticeRate, random) ?? best
    );
  }

  private turnOf(position: Position): RackPosition {
    const { board, rack, bagCount } = position;
    const racks = bagCount > 0 ? [] : rivalRackValues(position, this.evaluator.alphabet);
    return { board, rack, bagCount, outBonus: outBonusFor(sum(racks), racks.length) };
  }
}

/** The engine sorts blanks first, and people expect them last. */
function blanksLast<Found extends Candidate>(candidate: Found): Found {
  const letters = candidate.kept.replaceAll(BLANK, '');
  return { ...candidate, kept: letters.padEnd(candidate.kept.length, BLANK) };
}
