import { RACK_SIZE } from '../rules/tiles.js';
import { AS_BLANK, BLANK_TILE, type Tile } from './alphabet.js';
import type { Budget } from './budget.js';
import type { Evaluator } from './evaluator.js';
import type { Position } from './position.js';
import { type Random, shuffle } from './random.js';

/** Guesses at what the last player kept, the likelier more often. Empty if nothing can be told. */
export type LikelyLeaves = readonly (readonly Tile[])[];

/** A play is taken to be less likely, by a factor of e, for every so many points that it falls short of the best. */
const REGRET_SCALE = 2;
/** The likelihood of any play at all. If no leave explains the play, all are then as likely as each other. */
const OVERSIGHT = 0.003;
const MAX_GUESSES = 8000;
/** Weighing a guess takes about this share of the time of a rollout. */
const GUESS_COST = 1 / 3;

/** Weighs random leaves by how good they would have made the last play, and resamples them by weight. */
export function inferLeaves(
  evaluator: Evaluator,
  position: Position,
  random: Random,
  budget: Budget,
): LikelyLeaves {
  const { challengeable: last, bagCount, active, seat } = position;
  const { alphabet, grid } = evaluator;
  // With tiles left in the bag, the last player had a full rack.
  if (!last || bagCount === 0 || last.play.seat !== active.at(active.indexOf(seat) - 1)) return [];
  const laid = grid
    .encodePlacement(last.play.placement)
    .tiles.map((tile) => (tile < AS_BLANK ? tile : BLANK_TILE));
  if (laid.length === RACK_SIZE) return [];

  grid.load(last.board, 'all');
  const unseen = alphabet.encode(position.unseen);
  const guesses: { leave: Tile[]; weight: number }[] = [];
  while (guesses.length < MAX_GUESSES && !budget.isSpent) {
    const leave = shuffle(unseen, random).slice(0, RACK_SIZE - laid.length);
    const best = evaluator.bestOnGrid([...laid, ...leave], { bagCount: bagCount + laid.length, outBonus: 0 });
    const regret = Math.max(0, best.equity - last.play.score - evaluator.valueOfKeeping(leave));
    guesses.push({ leave, weight: OVERSIGHT + Math.exp(-regret / REGRET_SCALE) });
    budget.spend(GUESS_COST);
  }

  const mean = guesses.reduce((sum, { weight }) => sum + weight, 0) / guesses.length;
  return guesses.flatMap(({ leave, weight }) =>
    Array<Tile[]>(Math.floor(weight / mean + random())).fill(leave),
  );
}
