import type { Alphabet } from './alphabet.js';
import type { Budget } from './budget.js';
import type { Candidate } from './candidate.js';
import { Endgame, PASSES, type RackPair } from './endgame.js';
import type { Evaluator } from './evaluator.js';
import { type Position, scoresOf } from './position.js';
import type { Random } from './random.js';
import { type Deal, rollOut } from './rollout.js';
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

export const isPreEndgame = ({ active, bagCount }: Position): boolean =>
  active.length === 2 && bagCount > 0 && bagCount <= LARGEST_BAG;

/** Simulation picks a few finalists, and then the endgame after each is searched for every draw. */
export function searchPreEndgame(
  evaluator: Evaluator,
  position: Position,
  candidates: Candidate[],
  random: Random,
  budget: Budget,
): Candidate {
  const finalists = new Simulation(evaluator, position, candidates, random, budget.part(5))
    .rank(FINALISTS)
    .map(({ candidate }) => ({ candidate, total: 0 }));
  const draws = drawsFrom(position, evaluator.alphabet);
  const [own = 0, rival = 0] = scoresOf(position);
  let searchesLeft = draws.length * finalists.length;
  const finish = (racks: RackPair): number =>
    new Endgame(evaluator.generator, racks, PASSES, budget.part(searchesLeft)).rank(1, () => true).lines[0]!
      .value;

  for (const { deal, weight } of draws) {
    for (const finalist of finalists) {
      const [gain = 0, rivalGain = 0] = rollOut(
        evaluator,
        deal,
        Infinity,
        evaluator.encode(finalist.candidate),
        finish,
      ).gains;
      finalist.total +=
        weight * utilityOf(shareOf(0, [own + gain, rival + rivalGain], SEARCH_SCALE), gain - rivalGain);
      searchesLeft--;
    }
    if (budget.isSpent) break;
  }
  return finalists.reduce((best, other) => (other.total > best.total ? other : best)).candidate;
}

/** Each different bag, the likeliest first, weighted by the ways to draw it. */
function drawsFrom({ rack, unseen, bagCount }: Position, alphabet: Alphabet): Draw[] {
  const tiles = alphabet.encode(unseen).sort((a, b) => a - b);
  const picks = tiles.flatMap((_, last) =>
    bagCount === 1 ? [[last]] : tiles.slice(0, last).map((_, first) => [first, last]),
  );
  const draws = new Map<string, Draw>();
  for (const places of picks) {
    const bag = places.map((place) => tiles[place]!);
    const deal = { racks: [alphabet.encode(rack), tiles.filter((_, place) => !places.includes(place))], bag };
    draws.set(bag.join(), { deal, weight: (draws.get(bag.join())?.weight ?? 0) + 1 });
  }
  return [...draws.values()].sort((a, b) => b.weight - a.weight);
}
