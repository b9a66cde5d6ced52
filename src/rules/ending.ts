import { isHuman, isTournament } from './game.js';
import type { Ending, Game, Seat } from './game.js';
import { awaitsVerdict, bagOf, roundsOf, standingOf } from './standing.js';
import type { Standing } from './standing.js';
import { valueOf } from './tiles.js';
import { MINUTE } from './time.js';

export const STALEMATE_ROUNDS = 3;
export const POINTS_A_MINUTE_OVER = 10;

/** The ending that a game has reached, if any. */
export function endingDue(game: Game): Ending | undefined {
  const standing = standingOf(game);
  const reason = reasonToEnd(game, standing);
  return reason && end(game, standing, reason);
}

export function end(game: Game, standing: Standing, reason: Ending['reason']): Ending {
  const racks = game.racks.map((rack, seat) => (standing.active.includes(seat) ? rack : ''));
  const counts = (seat: Seat): boolean =>
    ['out', 'stalemate'].includes(reason) && standing.active.includes(seat);
  const adjustments = racks.map((rack, seat) =>
    counts(seat) ? adjustmentFor(game, rack, racks, reason) : 0,
  );
  const overtime = standing.used.map((used, seat) => (counts(seat) ? overtimeFor(game, used) : 0));

  const before = (seat: Seat): number => standing.scores[seat] ?? 0;
  const leaders = highest(
    standing.active,
    (seat) => before(seat) + (adjustments[seat] ?? 0) + (overtime[seat] ?? 0),
  );
  const winners = isTournament(game) ? leaders : highest(leaders, before);
  return {
    type: 'end',
    reason,
    racks,
    adjustments,
    overtime,
    winners: reason === 'abandoned' ? [] : winners,
  };
}

function reasonToEnd(game: Game, standing: Standing): Ending['reason'] | undefined {
  const { active, scoreless, passes } = standing;
  const humanLeft = game.players.some((player, seat) => isHuman(player) && active.includes(seat));
  if (!humanLeft || active.length < Math.min(2, game.players.length)) return 'resignation';
  if (active.some((seat) => game.racks[seat] === '')) return awaitsVerdict(standing) ? undefined : 'out';
  const allPassed = !isTournament(game) && roundsOf(standing, passes) > 0 && !bagOf(game, standing.board);
  return allPassed || roundsOf(standing, scoreless) >= STALEMATE_ROUNDS ? 'stalemate' : undefined;
}

function adjustmentFor(game: Game, rack: string, racks: string[], reason: Ending['reason']): number {
  if (rack === '') return valueOf(racks.join('')) * (isTournament(game) ? 2 : 1);
  return reason === 'out' && isTournament(game) ? 0 : 0 - valueOf(rack);
}

function overtimeFor({ settings: { timer } }: Game, used: number): number {
  if (timer?.kind !== 'clock') return 0;
  return 0 - Math.max(0, Math.ceil(used / MINUTE) - timer.minutes) * POINTS_A_MINUTE_OVER;
}

function highest(seats: Seat[], score: (seat: Seat) => number): Seat[] {
  const best = Math.max(...seats.map(score));
  return seats.filter((seat) => score(seat) === best);
}
