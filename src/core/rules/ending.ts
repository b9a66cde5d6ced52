import { MINUTE } from './durations.js';
import { type Ending, type Game, isHuman, type Seat, usesChallengeRules } from './game.js';
import { finishersOf } from './rating.js';
import { awaitsVerdict, bagOf, type GameState, roundsOf, stateOf } from './state.js';
import { valueOf } from './tiles.js';
import { viewOf } from './view.js';

export const STALEMATE_ROUNDS = 3;
export const POINTS_A_MINUTE_OVER = 10;

/** The ending that a game has reached, if any. */
export function endingDue(game: Game): Ending | undefined {
  const state = stateOf(game);
  const reason = reasonToEnd(game, state);
  return reason && end(game, state, reason);
}

export function end(game: Game, state: GameState, reason: Ending['reason']): Ending {
  const racks = game.racks.map((rack, seat) => (state.active.includes(seat) ? rack : ''));
  const counts = (seat: Seat): boolean =>
    ['out', 'stalemate'].includes(reason) && state.active.includes(seat);
  const adjustments = racks.map((rack, seat) =>
    counts(seat) ? adjustmentFor(game, rack, racks, reason) : 0,
  );
  const overtime = state.used.map((used, seat) => (counts(seat) ? overtimeFor(game, used) : 0));

  const before = (seat: Seat): number => state.scores[seat] ?? 0;
  const leaders = highest(
    finishersOf(viewOf(game)),
    (seat) => before(seat) + (adjustments[seat] ?? 0) + (overtime[seat] ?? 0),
  );
  const winners = usesChallengeRules(game) ? leaders : highest(leaders, before);
  return {
    type: 'end',
    reason,
    racks,
    adjustments,
    overtime,
    winners: reason === 'abandoned' ? [] : winners,
  };
}

function reasonToEnd(game: Game, state: GameState): Ending['reason'] | undefined {
  const { active, scoreless, passes } = state;
  const humanLeft = game.players.some((player, seat) => isHuman(player) && active.includes(seat));
  if (!humanLeft || active.length < Math.min(2, game.players.length)) return 'resignation';
  if (active.some((seat) => game.racks[seat] === '')) return awaitsVerdict(state) ? undefined : 'out';
  const allPassed = !usesChallengeRules(game) && roundsOf(state, passes) > 0 && !bagOf(game, state.board);
  return allPassed || roundsOf(state, scoreless) >= STALEMATE_ROUNDS ? 'stalemate' : undefined;
}

function adjustmentFor(game: Game, rack: string, racks: string[], reason: Ending['reason']): number {
  if (rack === '') return valueOf(game.tileSet, racks.join('')) * (usesChallengeRules(game) ? 2 : 1);
  return reason === 'out' && usesChallengeRules(game) ? 0 : 0 - valueOf(game.tileSet, rack);
}

function overtimeFor({ settings: { timer } }: Game, used: number): number {
  if (timer?.kind !== 'clock') return 0;
  return 0 - Math.max(0, Math.ceil(used / MINUTE) - timer.minutes) * POINTS_A_MINUTE_OVER;
}

function highest(seats: Seat[], score: (seat: Seat) => number): Seat[] {
  const best = Math.max(...seats.map(score));
  return seats.filter((seat) => score(seat) === best);
}
