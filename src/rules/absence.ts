import { act } from './act.js';
import type { World } from './act.js';
import { deadlineOf } from './deadlines.js';
import { formerPlayers, isHuman, record, seatOf } from './game.js';
import type { Game, Human, Seat, StandIn } from './game.js';
import { wouldBeVoid } from './rating.js';
import { isRefusal } from './refusal.js';
import type { Refusal } from './refusal.js';
import { stateOf } from './state.js';
import type { GameState } from './state.js';
import { DAY } from './durations.js';
import { humanToMove, view } from './view.js';
import type { View } from './view.js';

const IDLE_TO_CLAIM = 3 * DAY;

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

/** Gives the seat of a player who is away, with its rack, score and clock, to someone new to the game. */
export function takeSeat(game: Game, seat: Seat, newcomer: Human, world: World): Game | Refusal {
  if (seatOf(game, newcomer.id) !== undefined || hasLostSeat(game, newcomer.id))
    return { refused: 'had-a-seat' };
  const former = game.players[seat];
  if (!former || !isHuman(former) || !openSeats(stateOf(game)).includes(seat))
    return { refused: 'seat-not-open' };
  return record(
    { ...game, players: game.players.with(seat, newcomer) },
    { type: 'takeover', seat, former },
    world,
  );
}

/** The seats that anyone may take. */
export const openSeats = ({ active, away }: GameState): Seat[] => active.filter((seat) => away[seat]);

export const hasLostSeat = (game: Game, userId: string): boolean =>
  formerPlayers(game).some(({ id }) => id === userId);

/** The terms on which a win can be claimed. */
export interface Claim {
  /** Absent if it can be claimed now. */
  from?: number;
  isVoid: boolean;
}

/** Whether a seat can claim the win, now or by waiting. */
export function claimFor(seen: View, now: number): Claim | undefined {
  const refusal = requireClaim(seen, now);
  if (refusal && refusal.refused !== 'too-soon') return undefined;
  return { from: refusal?.until, isVoid: wouldBeVoid(seen) };
}

function requireClaim(seen: View, now: number): Refusal | undefined {
  const idle = awaited(seen);
  if (isRefusal(idle)) return idle;
  return seen.active.length > 2 ? { refused: 'others-still-in' } : requireIdle(seen, now, IDLE_TO_CLAIM);
}

/** Resigns the player to move, for the only other one left. */
export function claimWin(game: Game, by: Seat, world: World): Game | Refusal {
  const seen = view(game, by);
  return requireClaim(seen, world.now) ?? act(game, seen.toMove, { type: 'resign' }, world, 'claim');
}
