// What a game's log means for its pairing.
import { isResting } from '../../core/rules/deadlines.js';
import { MINUTE } from '../../core/rules/durations.js';
import type { Event, Seat } from '../../core/rules/game.js';
import { standingPlays, type View } from '../../core/rules/view.js';
import type { GameResult, Pairing } from './schema.js';
import { MINUTES_TO_SHOW_UP } from './tournament.js';

export const TIME_TO_SHOW_UP = MINUTES_TO_SHOW_UP * MINUTE;

const SEATS = [0, 1];
const TURNS: Event['type'][] = ['play', 'exchange', 'pass', 'challenge'];

const turnsOf = ({ events }: View, seat: Seat): Event[] =>
  events.filter((event) => TURNS.includes(event.type) && 'seat' in event && event.seat === seat);

const hasMoved = (view: View, seat: Seat): boolean => turnsOf(view, seat).some(({ via }) => !via);

/** Of a game that is over. One who runs out of time without ever having moved has forfeited. */
export function resultOf(view: View): GameResult {
  const { reason, winners } = view.ending!;
  if (reason === 'abandoned') return { type: 'void' };
  const resignation = view.events.find((event) => event.type === 'resign');
  if (resignation?.via && !hasMoved(view, resignation.seat))
    return { type: 'forfeit', losers: [resignation.seat] };
  return {
    type: reason === 'resignation' ? 'resigned' : 'played',
    scores: [view.scores[0]!, view.scores[1]!],
    winner: winners.length === 1 ? winners[0] : undefined,
  };
}

export function bestWordOf(view: View): Pairing['bestWord'] {
  const [best] = standingPlays(view).sort((a, b) => b.score - a.score);
  return best && { seat: best.seat, word: best.words[0] ?? '', score: best.score };
}

/**
 * Who a running game has been waiting for, and since when: those whose first turn has come and who have never moved,
 * or both players once they have both let the turn timer run out.
 */
export function absenceIn(view: View): { seats: Seat[]; since: number } | undefined {
  const firstTurnAt = [view.events[0]?.at, turnsOf(view, 0)[0]?.at];
  const [seat, other] = SEATS.filter((each) => firstTurnAt[each] !== undefined && !hasMoved(view, each));
  // The second player's wait began later, so they share the forfeit only if a whole turn of theirs has gone by.
  const areBothAway = other !== undefined && turnsOf(view, other).length > 0;
  if (seat !== undefined) return { seats: areBothAway ? SEATS : [seat], since: firstTurnAt[seat]! };
  const lastTurn = view.events.findLast(({ type }) => TURNS.includes(type));
  return lastTurn && isResting(view) ? { seats: SEATS, since: lastTurn.at } : undefined;
}
