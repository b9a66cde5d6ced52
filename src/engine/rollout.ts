import type { Board } from '../rules/board.js';
import { STALEMATE_ROUNDS } from '../rules/ending.js';
import { place } from '../rules/placement.js';
import { RACK_SIZE, valueOf } from '../rules/tiles.js';
import type { Evaluator, RackPosition } from './evaluator.js';
import type { Candidate } from './candidate.js';

/** An imagined game with every tile known. The first rack is the thinker's, and the rest follow in turn. */
export interface Deal {
  board: Board;
  racks: string[];
  bag: string;
}

/**
 * Plays `first` and then up to `turns` static moves, or to the end. Gives what the thinker gains on the
 * average rival, counting the tiles that each kept last.
 */
export function rollOut(evaluator: Evaluator, deal: Deal, first: Candidate, turns: number): number {
  let { board, bag } = deal;
  const racks = [...deal.racks];
  const seats = racks.length;
  const points = racks.map(() => 0);
  const leaves = racks.map(() => 0);
  const lead = (extras: number[]): number =>
    points.reduce((sum, own, seat) => sum + (own + extras[seat]!) * (seat === 0 ? 1 : -1 / (seats - 1)), 0);

  for (let turn = 0, scoreless = 0; turn <= turns && scoreless < seats * STALEMATE_ROUNDS; turn++) {
    const seat = turn % seats;
    const { action, score, kept, equity } =
      turn === 0 ? first : evaluator.best(rackPositionOf({ board, racks, bag }, seat), 'polite');
    // The thinker draws from one end and rivals from the other, so that all candidates meet the same luck.
    const count = Math.min(RACK_SIZE - kept.length, bag.length);
    racks[seat] = kept + (seat === 0 ? bag.slice(0, count) : bag.slice(bag.length - count));
    bag = seat === 0 ? bag.slice(count) : bag.slice(0, bag.length - count);
    points[seat]! += score;
    leaves[seat] = equity - score;
    scoreless = action.type === 'play' ? 0 : scoreless + 1;
    if (action.type === 'play') board = place(board, action.placement);
    if (action.type === 'exchange')
      bag = bag.slice(0, bag.length >> 1) + action.tiles + bag.slice(bag.length >> 1);
    if (racks[seat] === '')
      return lead(racks.map((rack) => (rack ? -valueOf(rack) : valueOf(racks.join('')))));
    if (turn === turns) return lead(leaves);
  }
  return lead(racks.map((rack) => -valueOf(rack)));
}

/** Going out gains the rivals' tiles, and costs the average rival a share of them. */
export const outBonusFor = (rivalsValue: number, rivals: number): number =>
  rivalsValue * (1 + 1 / (rivals || 1));

function rackPositionOf({ board, racks, bag }: Deal, seat: number): RackPosition {
  const rack = racks[seat]!;
  const outBonus = bag ? 0 : outBonusFor(valueOf(racks.join('')) - valueOf(rack), racks.length - 1);
  return { board, rack, bagCount: bag.length, outBonus };
}
