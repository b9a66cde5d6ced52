import { RACK_SIZE } from '../rules/tiles.js';
import type { Budget } from './budget.js';
import type { Candidate, EncodedCandidate } from './candidate.js';
import type { Evaluator } from './evaluator.js';
import type { LikelyLeaves } from './inference.js';
import { type Position, scoresOf } from './position.js';
import type { Random } from './random.js';
import { type Outcome, randomDeal, rollOut } from './rollout.js';
import { shareOf, winChanceOf } from './win-chance.js';

/** A candidate and its results, one for each deal. */
export interface Trial {
  candidate: Candidate;
  /** The points gained on the average rival. */
  gains: number[];
  wins: number[];
}

interface Entry extends Trial {
  encoded: EncodedCandidate;
  /** The sum of its utilities, with those that its static equity counts as. */
  total: number;
}

export const SIMULATED_CANDIDATES = 24;

/** With a bag no larger, a rollout runs to the end of the game. */
const ENDING_BAG = RACK_SIZE;
/** How many rollouts the static equity counts as. It is a poor guide in the last few turns. */
const PRIOR_WEIGHT = { midgame: 25, ending: 4 };
/** In points, roughly the standard deviation between two candidates on one deal, until it has been measured. */
const NOISE = 24;
/** A candidate is dropped when it trails by this many standard errors. */
const CUTOFF = 2.5;
/** What a point adds to the chance of winning, so that a game already decided is still played for points. */
const POINT_UTILITY = 1e-4;
/** Static moves misplay an endgame, so a narrow result is not certain: the odds grow by e for so many points. */
const FINISH_SCALE = 5;
/** Candidates still level after so many deals are as good as each other. */
const MAX_DEALS = 4000;

export const utilityOf = (win: number, gain: number): number => win + POINT_UTILITY * gain;

/** Plays candidates out against the same deals, judges each by its chance of winning, and drops clear losers. */
export class Simulation {
  private readonly scores: number[];
  private readonly turns: number;
  private readonly priorWeight: number;
  /** `NOISE`, as a utility. */
  private readonly noise: number;
  /** The candidates not yet dropped, best first. */
  private contenders: Entry[];
  private deals = 0;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly position: Position,
    candidates: Candidate[],
    private readonly random: Random,
    private readonly budget: Budget,
    private readonly leaves: LikelyLeaves = [],
  ) {
    const { bagCount } = position;
    const isEnding = bagCount <= ENDING_BAG;
    evaluator.grid.load(position.board, 'all');
    this.scores = scoresOf(position);
    this.turns = isEnding ? Infinity : this.scores.length + 1;
    this.priorWeight = isEnding ? PRIOR_WEIGHT.ending : PRIOR_WEIGHT.midgame;
    const staticUtility = (equity: number): number =>
      utilityOf(this.winAfter({ gains: [equity], turns: 1, bagCount }), equity);
    const top = Math.max(...candidates.map(({ equity }) => equity));
    this.noise = staticUtility(top + NOISE / 2) - staticUtility(top - NOISE / 2);
    this.contenders = candidates.map((candidate) => ({
      candidate,
      encoded: evaluator.encode(candidate),
      total: this.priorWeight * staticUtility(candidate.equity),
      gains: [],
      wins: [],
    }));
  }

  /** Stops as soon as one candidate is left. */
  best(): Candidate {
    this.drop(1);
    while (this.contenders.length > 1 && this.canContinue) {
      this.playRound();
      this.drop(1);
    }
    return this.contenders[0]!.candidate;
  }

  /** The best `count`, and `included` in its place, each played against every deal. */
  rank(count: number, included?: Candidate): Trial[] {
    do {
      this.drop(count, included);
      this.playRound();
    } while (this.canContinue);
    const measured = ({ wins, gains }: Trial): number => utilityOf(sum(wins), sum(gains));
    return this.contenders
      .toSorted((a, b) => measured(b) - measured(a))
      .filter(({ candidate }, place) => place < count || candidate === included);
  }

  private get canContinue(): boolean {
    return this.deals < MAX_DEALS && !this.budget.isSpent;
  }

  /** Rounds grow with the deals so far, since `drop` reads them all. */
  private playRound(): void {
    const last = this.deals + 2 + (this.deals >> 3);
    do {
      const deal = randomDeal(this.position, this.evaluator.alphabet, this.random, this.leaves);
      for (const entry of this.contenders) {
        const outcome = rollOut(this.evaluator, deal, this.turns, entry.encoded);
        const [own = 0, ...others] = outcome.gains;
        const [win, gain] = [this.winAfter(outcome), own - sum(others) / (others.length || 1)];
        entry.wins.push(win);
        entry.gains.push(gain);
        entry.total += utilityOf(win, gain);
      }
      this.budget.spend(this.contenders.length);
    } while (++this.deals < last && (this.deals < 2 || this.canContinue));
  }

  private drop(fewestKept: number, included?: Candidate): void {
    const [leader] = this.contenders.sort((a, b) => b.total - a.total) as [Entry];
    this.contenders = this.contenders.filter(
      (entry, place) =>
        place < fewestKept || entry.candidate === included || !this.clearlyTrails(entry, leader),
    );
  }

  private clearlyTrails(entry: Entry, leader: Entry): boolean {
    const gap = leader.total - entry.total;
    const meanGap = gap / (this.priorWeight + this.deals);
    let variance = this.priorWeight * this.noise ** 2;
    for (let deal = 0; deal < this.deals; deal++) {
      const difference = utilityOf(
        leader.wins[deal]! - entry.wins[deal]!,
        leader.gains[deal]! - entry.gains[deal]!,
      );
      variance += (difference - meanGap) ** 2;
    }
    return gap > CUTOFF * Math.sqrt(variance);
  }

  private winAfter({ gains, turns, bagCount }: Outcome): number {
    const scores = this.scores.map((score, seat) => score + (gains[seat] ?? 0));
    if (turns === Infinity) return shareOf(0, scores, FINISH_SCALE);
    const seats = scores.length;
    const inOrder = scores.map((_, wait) => scores[(turns + wait) % seats]!);
    return winChanceOf((seats - (turns % seats)) % seats, inOrder, bagCount + RACK_SIZE * (seats - 1));
  }
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
