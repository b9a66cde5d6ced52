import { STALEMATE_ROUNDS } from '../rules/ending.js';
import { isTournament } from '../rules/game.js';
import type { Seat, Settings } from '../rules/game.js';
import { valueOf } from '../rules/tiles.js';
import type { SeatView } from '../rules/view.js';

/** The part of a seat's view that the computer reads. */
export type Position = Pick<
  SeatView,
  | 'board'
  | 'rack'
  | 'unseen'
  | 'scores'
  | 'seat'
  | 'active'
  | 'bagCount'
  | 'rackSizes'
  | 'scoreless'
  | 'passes'
> & { settings: Pick<Settings, 'rules'> };

/** The other seats still in, in the order that they will move. */
export function rivalsOf({ active, seat }: Position): Seat[] {
  return [...active.filter((other) => other > seat), ...active.filter((other) => other < seat)];
}

/** The scoreless turns in a row that count towards a stalemate, and how many make one. */
export function stalemateOf(position: Position): { run: number; length: number } {
  const { active, bagCount, scoreless, passes } = position;
  return bagCount === 0 && !isTournament(position)
    ? { run: passes.length, length: active.length }
    : { run: scoreless.length, length: active.length * STALEMATE_ROUNDS };
}

/** What each rival's rack is worth: exactly for one rival, and on average for several. */
export function rivalRackValues(position: Position): number[] {
  const { unseen, rackSizes } = position;
  return rivalsOf(position).map((seat) => (valueOf(unseen) * (rackSizes[seat] ?? 0)) / (unseen.length || 1));
}

/** Whether a last play of `score` points would finish ahead of everyone. */
export function winsByGoingOut(position: Position, score: number): boolean {
  const { scores, seat } = position;
  const racks = rivalRackValues(position);
  const total = racks.reduce((sum, value) => sum + value, (scores[seat] ?? 0) + score);
  return rivalsOf(position).every((rival, index) => total > (scores[rival] ?? 0) - (racks[index] ?? 0));
}
