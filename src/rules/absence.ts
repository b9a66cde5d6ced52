import type { World } from './act.js';
import { deadlineOf } from './deadlines.js';
import { record } from './game.js';
import type { Game, Human, Seat, StandIn } from './game.js';
import { isRefusal } from './refusal.js';
import type { Refusal } from './refusal.js';
import { stateOf } from './state.js';
import { DAY } from './durations.js';
import { humanToMove, view } from './view.js';
import type { View } from './view.js';

/** The human that a seat is waiting for. */
export function awaited(seen: View): Human | Refusal {
  if (seen.seat !== undefined && seen.away[seen.seat]) return { refused: 'away' };
  if (seen.seat === seen.toMove) return { refused: 'own-turn' };
  return humanToMove(seen) ?? { refused: 'nobody-to-nudge' };
}

/**
 * Why nothing may be done yet about the player to move, if so: their own timer still runs, or they have been idle for
 * less than `duration`.
 */
export function requireIdle(seen: View, now: number, duration = DAY): Refusal | undefined {
  const deadline = deadlineOf(seen);
  if (deadline) return { refused: 'timer-running', until: deadline.at };
  const until = seen.since + duration;
  return now < until ? { refused: 'too-soon', until } : undefined;
}

export function markAway(game: Game, by: Seat, standIn: StandIn, world: World): Game | Refusal {
  const seen = view(game, by);
  const human = awaited(seen);
  if (isRefusal(human)) return human;
  return requireIdle(seen, world.now) ?? record(game, { type: 'away', seat: seen.toMove, standIn }, world);
}

export function comeBack(game: Game, seat: Seat, world: World): Game | Refusal {
  return stateOf(game).away[seat] ? record(game, { type: 'back', seat }, world) : { refused: 'not-away' };
}
