import type { Alphabet } from './alphabet.js';
import type { Budget } from './budget.js';
import type { Candidate, EncodedCandidate } from './candidate.js';
import { Endgame, PASSES, type RackPair } from './endgame.js';
import type { Evaluator } from './evaluator.js';
import type { LikelyLeaves } from './inference.js';
import { type Position, scoresOf } from './position.js';
import type { Random } from './random.js';
import { type Deal, randomDeal, rollOut } from './rollout.js';
import { Simulation, utilityOf } from './simulation.js';
import { shareOf } from './win-chance.js';

interface Draw {
  deal: Deal;
  weight: number;
}

/** With more in the bag there are too many draws to search. */
const LARGEST_BAG = 2;
const FINALISTS = 5;
/** A short search may be a few points out: the odds grow by e for so many. */
const SEARCH_SCALE = 2;
/** The chance that the rival plays the obvious moves in an endgame where only others win. */
const RIVAL_MISSES = 0.7;
/** How many random deals weigh the draws. */
const DEALS = 2000;

export const isPreEndgame = ({ active, bagCount }: Position): boolean =>
  active.length === 2 && bagCount > 0 && bagCount <= LARGEST_BAG;

/** Simulation picks a few finalists, and then the endgame after each is searched for each draw, while time lasts. */
export function searchPreEndgame(
  evaluator: Evaluator,
  position: Position,
  candidates: Candidate[],
  random: Random,
  budget: Budget,
  leaves: LikelyLeaves,
): Candidate {
  const finalists = new Simulation(evaluator, position, candidates, random, budget.part(8), leaves)
    .rank(FINALISTS)
    .map(({ candidate }) => ({ candidate, total: 0 }));
  const draws = drawsFrom(() => randomDeal(position, evaluator.alphabet, random, leaves), evaluator.alphabet);
  let weightLeft = DEALS * finalists.length;
  for (const { deal, weight } of draws) {
    const utilities = [];
    for (const { candidate } of finalists) {
      if (budget.isSpent) break;
      utilities.push(
        utilityAfter(
          evaluator,
          position,
          deal,
          evaluator.encode(candidate),
          budget.part(weightLeft / weight),
        ),
      );
      weightLeft -= weight;
    }
    if (utilities.length < finalists.length) break;
    for (const [place, utility] of utilities.entries()) finalists[place]!.total += weight * utility;
  }
  return finalists.reduce((best, other) => (other.total > best.total ? other : best)).candidate;
}

/** Under best play, and if that loses, against the obvious replies too. */
function utilityAfter(
  evaluator: Evaluator,
  position: Position,
  deal: Deal,
  first: EncodedCandidate,
  budget: Budget,
): number {
  const [own = 0, rival = 0] = scoresOf(position);
  const gainBy = (finish: (racks: RackPair, seat: number) => number | undefined): number => {
    const [gain = 0, rivalGain = 0] = rollOut(evaluator, deal, Infinity, first, finish).gains;
    return gain - rivalGain;
  };
  const winBy = (gain: number): number => shareOf(0, [own + gain, rival], SEARCH_SCALE);

  const gain = gainBy((racks) => new Endgame(evaluator, racks, PASSES, budget.part(2)).value());
  if (winBy(gain) > 0.95) return utilityOf(winBy(gain), gain);
  const hopedFor = gainBy((racks, seat) =>
    seat === 0 ? new Endgame(evaluator, racks, PASSES, budget, 'obvious').value() : undefined,
  );
  return utilityOf(winBy(gain) + RIVAL_MISSES * Math.max(0, winBy(hopedFor) - winBy(gain)), gain);
}

/** Each different bag, the likeliest first, weighted by how often it was dealt. */
function drawsFrom(deal: () => Deal, alphabet: Alphabet): Draw[] {
  const draws = new Map<string, Draw>();
  for (let count = 0; count < DEALS; count++) {
    const dealt = deal();
    const key = alphabet.decode(dealt.bag.toSorted((a, b) => a - b));
    draws.set(key, { deal: dealt, weight: (draws.get(key)?.weight ?? 0) + 1 });
  }
  return [...draws.values()].sort((a, b) => b.weight - a.weight);
}
