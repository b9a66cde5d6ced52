import { act, type RuleContext } from './act.js';
import type { StandIn } from './choices.js';
import { deadlineOf } from './deadlines.js';
import { DAY } from './durations.js';
import { formerPlayers, type Game, type Human, isHuman, record, type Seat, seatOf } from './game.js';
import { wouldBeVoid } from './rating.js';
import { isRefusal, type Refusal } from './refusal.js';
import { type GameState, stateOf } from './state.js';
import { humanToMove, type View, viewOf } from './view.js';

const IDLE_TO_CLAIM = 3 * DAY;

/** The human that a seat is waiting for. */
export function playerToNudge(view: View): Human | Refusal {
  if (view.seat !== undefined && view.away[view.seat]) return { refused: 'away' };
  if (view.seat === view.toMove) return { refused: 'own-turn' };
  return humanToMove(view) ?? { refused: 'nobody-to-nudge' };
}

/**
 * Why nothing may be done yet about the player to move, if so: their own timer still runs, or they have been idle for
 * less than `duration`.
 */
export function requireIdle(view: View, now: number, duration = DAY): Refusal | undefined {
  const deadline = deadlineOf(view);
  if (deadline) return { refused: 'timer-running', until: deadline.at };
  const until = view.since + duration;
  return now < until ? { refused: 'too-soon', until } : undefined;
}

export function markAway(game: Game, by: Seat, standIn: StandIn, context: RuleContext): Game | Refusal {
  const view = viewOf(game, by);
  const human = playerToNudge(view);
  if (isRefusal(human)) return human;
  return (
    requireIdle(view, context.now) ?? record(game, { type: 'away', seat: view.toMove, standIn }, context)
  );
}

export function comeBack(game: Game, seat: Seat, context: RuleContext): Game | Refusal {
  return stateOf(game).away[seat] ? record(game, { type: 'back', seat }, context) : { refused: 'not-away' };
}

/** Gives the seat of a player who is away, with its rack, score and clock, to someone new to the game. */
export function takeSeat(game: Game, seat: Seat, newcomer: Human, context: RuleContext): Game | Refusal {
  if (seatOf(game, newcomer.id) !== undefined || hasLostSeat(game, newcomer.id))
    return { refused: 'had-a-seat' };
  const former = game.players[seat];
  if (!former || !isHuman(former) || !openSeats(stateOf(game)).includes(seat))
    return { refused: 'seat-not-open' };
  return record(
    { ...game, players: game.players.with(seat, newcomer) },
    { type: 'takeover', seat, former },
    context,
  );
}

/** The seats that anyone may take. An event's game has none. */
export const openSeats = ({ active, away, inEvent }: GameState & Pick<View, 'inEvent'>): Seat[] =>
  inEvent ? [] : active.filter((seat) => away[seat]);

export const hasLostSeat = (game: Game, userId: string): boolean =>
  formerPlayers(game).some(({ id }) => id === userId);

/** The terms on which a win can be claimed. */
export interface Claim {
  /** Absent if it can be claimed now. */
  from?: number;
  isVoid: boolean;
}

/** Whether a seat can claim the win, now or by waiting. */
export function claimFor(view: View, now: number): Claim | undefined {
  const refusal = requireClaim(view, now);
  if (refusal && refusal.refused !== 'too-soon') return undefined;
  return { from: refusal?.until, isVoid: wouldBeVoid(view) };
}

function requireClaim(view: View, now: number): Refusal | undefined {
  const idle = playerToNudge(view);
  if (isRefusal(idle)) return idle;
  return view.active.length > 2 ? { refused: 'others-still-in' } : requireIdle(view, now, IDLE_TO_CLAIM);
}

/** Resigns the player to move, for the only other one left. */
export function claimWin(game: Game, by: Seat, context: RuleContext): Game | Refusal {
  const view = viewOf(game, by);
  return requireClaim(view, context.now) ?? act(game, view.toMove, { type: 'resign' }, context, 'claim');
}
