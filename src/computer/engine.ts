import type { Action } from '../rules/act.js';
import type { Level } from '../rules/game.js';
import { laidLetters } from '../rules/placement.js';
import { scorePlacement } from '../rules/scoring.js';
import { sortTiles, tilesOf, without } from '../rules/tiles.js';
import type { Lexicon } from '../words/word-list.js';
import { Appraiser } from './appraiser.js';
import type { Turn } from './appraiser.js';
import { Budget } from './budget.js';
import { distinct } from './candidate.js';
import type { Candidate } from './candidate.js';
import { Endgame } from './endgame.js';
import { Finder } from './finder.js';
import { readLeaves } from './leaves.js';
import type { Leaves } from './leaves.js';
import { STYLES } from './levels.js';
import type { Style } from './levels.js';
import { firstNoticed } from './noticing.js';
import { seededRandom } from './random.js';
import type { Random } from './random.js';
import { outBonusFor } from './rollout.js';
import { simulate, SIMULATED_CANDIDATES } from './simulation.js';
import { rivalRackValues, rivalsOf, stalemateOf, winsByGoingOut } from './situation.js';
import type { Situation } from './situation.js';

export type { Candidate, Situation };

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
  private readonly appraiser: Appraiser;

  constructor({ graph }: Lexicon, leaves: Leaves = readLeaves()) {
    this.appraiser = new Appraiser(new Finder(graph), leaves);
  }

  choose(situation: Situation, level: Level, { seed, timeLimitMs, rollouts }: Thinking): Action {
    const budget = new Budget(timeLimitMs, rollouts);
    const style = STYLES[level];
    const random = seededRandom(seed);
    const choice =
      this.winningFinish(situation) ??
      (style.looksAhead ? this.lookAhead(situation, random, budget) : undefined) ??
      this.glance(situation, style, random);
    return this.unlessFatal(situation, style, choice).action;
  }

  /** The best plays and exchanges by equity; a pass if there are none. */
  rank(situation: Situation, count: number): Candidate[] {
    return this.appraiser.shortlist(turnOf(situation), 'polite', count).map(tidy);
  }

  /** The best plays by equity. If none of them has the highest score, one that does replaces the last. */
  hints(situation: Situation): Candidate[] {
    const turn = turnOf(situation);
    const best = [...distinct(turn.board, this.appraiser.plays(turn, 'polite'), HINTS)];
    const [top] = distinct(turn.board, this.appraiser.plays(turn, 'polite', 'score'), 1);
    if (top && best.every(({ score }) => score < top.score)) best.splice(HINTS - 1, 1, top);
    return best.map(tidy);
  }

  equity(situation: Situation, action: Action): number {
    const { board, rack } = situation;
    const worth = (spent: string): number =>
      this.appraiser.worthOfKeeping(turnOf(situation), without(rack, spent));
    if (action.type !== 'play') return worth(action.type === 'exchange' ? action.tiles : '');
    return scorePlacement(board, action.placement).score + worth(tilesOf(laidLetters(action.placement)));
  }

  /** Even the levels that keep to common words look through them all for this. */
  private winningFinish(situation: Situation): Candidate | undefined {
    if (situation.bagCount > 0) return undefined;
    for (const play of this.appraiser.plays(turnOf(situation), 'polite', 'score')) {
      if (play.kept === '') return winsByGoingOut(situation, play.score) ? play : undefined;
    }
    return undefined;
  }

  /** An exchange looks to a next turn, so it is no use as the turn that ends the game in a stalemate. */
  private unlessFatal(situation: Situation, { vocabulary }: Style, choice: Candidate): Candidate {
    const { run, length } = stalemateOf(situation);
    if (run + 1 < length || choice.action.type !== 'exchange') return choice;
    const [play] = this.appraiser.plays(turnOf(situation), vocabulary);
    return play ?? choice;
  }

  private lookAhead(situation: Situation, random: Random, budget: Budget): Candidate | undefined {
    const [rival, ...others] = rivalsOf(situation);
    if (rival === undefined || budget.isSpent) return undefined;
    const knowsBothRacks = others.length === 0 && situation.unseen.length === situation.rackSizes[rival];
    if (knowsBothRacks) return new Endgame(this.appraiser, situation, budget).bestMove();
    const candidates = this.appraiser.shortlist(turnOf(situation), 'polite', SIMULATED_CANDIDATES);
    return simulate(this.appraiser, situation, candidates, random, budget);
  }

  private glance(situation: Situation, { vocabulary, ranksBy, eyesight }: Style, random: Random): Candidate {
    const turn = turnOf(situation);
    const best = this.appraiser.best(turn, vocabulary);
    if (!eyesight || (ranksBy === 'equity' && best.action.type === 'exchange')) return best;
    return (
      firstNoticed(turn.board, this.appraiser.plays(turn, vocabulary, ranksBy), eyesight, random) ?? best
    );
  }
}

function turnOf(situation: Situation): Turn {
  const { board, rack, bagCount } = situation;
  const racks = rivalRackValues(situation);
  const total = racks.reduce((sum, value) => sum + value, 0);
  return { board, rack, bagCount, outBonus: outBonusFor(total, racks.length) };
}

const tidy = (candidate: Candidate): Candidate => ({ ...candidate, kept: sortTiles(candidate.kept) });
