import { RACK_SIZE } from '../rules/tiles.js';
import type { Evaluator } from './evaluator.js';
import type { Budget } from './budget.js';
import type { Candidate } from './candidate.js';
import { shuffled } from './random.js';
import type { Random } from './random.js';
import { rollOut } from './rollout.js';
import type { Deal } from './rollout.js';
import { rivalsOf } from './position.js';
import type { Position } from './position.js';

export const SIMULATED_CANDIDATES = 24;

/** How many rollouts the static equity counts as. It knows little about the last few turns. */
const TRUST = { midgame: 25, ending: 4 };
/** Roughly the standard deviation between two candidates' results on one deal. */
const NOISE = 24;
/** A candidate is dropped when it trails by this many standard errors. */
const CUTOFF = 2.2;

/** Plays each candidate out against the same random deals, dropping clear losers, and gives the best. */
export function simulate(
  evaluator: Evaluator,
  position: Position,
  candidates: Candidate[],
  random: Random,
  budget: Budget,
): Candidate {
  const isEnding = position.bagCount <= RACK_SIZE;
  const turns = isEnding ? Infinity : position.active.length;
  let weight = isEnding ? TRUST.ending : TRUST.midgame;
  let field = candidates.map((candidate) => ({ candidate, total: candidate.equity * weight }));

  for (;;) {
    field.sort((a, b) => b.total - a.total);
    const leader = field[0]!;
    field = field.filter(({ total }) => leader.total - total < CUTOFF * NOISE * Math.sqrt(weight));
    if (field.length === 1) return leader.candidate;
    const deal = dealFor(position, random);
    for (const entry of field) {
      if (budget.isSpent) return leader.candidate;
      entry.total += rollOut(evaluator, deal, entry.candidate, turns);
      budget.spend(1);
    }
    weight++;
  }
}

function dealFor(position: Position, random: Random): Deal {
  const { board, rack, unseen, rackSizes, bagCount } = position;
  const tiles = shuffled(unseen, random);
  let dealt = bagCount;
  const rivals = rivalsOf(position).map((seat) => tiles.slice(dealt, (dealt += rackSizes[seat] ?? 0)));
  return { board, racks: [rack, ...rivals], bag: tiles.slice(0, bagCount) };
}
