import { analyseEndgame } from './analysis.js';
import type { Budget } from './budget.js';
import type { Candidate } from './candidate.js';
import type { Evaluator, RackPosition } from './evaluator.js';
import { inferLeaves } from './inference.js';
import { isEndgame, type Position, winsByPassing } from './position.js';
import { isPreEndgame, searchPreEndgame } from './pre-endgame.js';
import type { Random } from './random.js';
import { SIMULATED_CANDIDATES, Simulation } from './simulation.js';

/** Chooses a move by looking ahead, in the way that suits the stage of the game. */
export function lookAhead(
  evaluator: Evaluator,
  position: Position,
  turn: RackPosition,
  random: Random,
  budget: Budget,
): Candidate {
  const candidates = evaluator.shortlist(turn, 'inoffensive', SIMULATED_CANDIDATES);
  if (candidates[0]!.action.type === 'pass') return candidates[0]!;
  if (isEndgame(position)) return playEndgame(evaluator, position, turn, budget);
  if (winsByPassing(position, evaluator.alphabet)) return evaluator.evaluate(turn, { type: 'pass' }, 0);
  if (candidates.length === 1) return candidates[0]!;
  const leaves = inferLeaves(evaluator, position, random, budget.part(6));
  return isPreEndgame(position)
    ? searchPreEndgame(evaluator, position, candidates, random, budget, leaves)
    : new Simulation(evaluator, position, candidates, random, budget, leaves).best();
}

/** The best move that a search finds. If even that loses, a trap: one that wins against the obvious replies. */
function playEndgame(
  evaluator: Evaluator,
  position: Position,
  turn: RackPosition,
  budget: Budget,
): Candidate {
  const request = { position, turn, vocabulary: 'inoffensive', count: 1 } as const;
  const best = analyseEndgame(evaluator, { ...request, budget: budget.part(1.5) }).moves[0]!;
  if (best.win > 0) return best;
  const trap = analyseEndgame(evaluator, { ...request, budget }, 'obvious').moves[0]!;
  return trap.win > 0 ? trap : best;
}
