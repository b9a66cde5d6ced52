import type { World } from './act.js';
import { isHuman, record } from './game.js';
import type { Game, Human, Seat, StandIn } from './game.js';
import { isRefusal } from './refusal.js';
import type { Refusal } from './refusal.js';
import { stateOf } from './state.js';
import { DAY } from './durations.js';
import { view } from './view.js';
import type { View } from './view.js';

/** The human whose turn it is, if anyone is waiting for one. */
export function humanToMove({ players, toMove, away, ending }: View): Human | undefined {
  const player = players[toMove];
  return player && isHuman(player) && !away[toMove] && !ending ? player : undefined;
}

/** The human that a seat is waiting for. */
export function awaited(seen: View): Human | Refusal {
  if (seen.seat !== undefined && seen.away[seen.seat]) return { refused: 'away' };
  if (seen.seat === seen.toMove) return { refused: 'own-turn' };
  return humanToMove(seen) ?? { refused: 'nobody-to-nudge' };
}

/** When the player to move may be marked away. */
export const absentAt = ({ since }: View): number => since + DAY;

export function markAway(game: Game, by: Seat, standIn: StandIn, world: World): Game | Refusal {
  const seen = view(game, by);
  const human = awaited(seen);
  if (isRefusal(human)) return human;
  if (world.now < absentAt(seen)) return { refused: 'too-soon', until: absentAt(seen) };
  return record(game, { type: 'away', seat: seen.toMove, standIn }, world);
}

export function comeBack(game: Game, seat: Seat, world: World): Game | Refusal {
  return stateOf(game).away[seat] ? record(game, { type: 'back', seat }, world) : { refused: 'not-away' };
}
