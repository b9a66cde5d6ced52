import { isHuman } from './game.js';
import type { Ending, Game, Seat } from './game.js';
import { bagOf, scorelessRounds, standingOf } from './standing.js';
import type { Standing } from './standing.js';
import { valueOf } from './tiles.js';

export const STALEMATE_ROUNDS = 3;

/** The ending that a game has reached, if any. */
export function endingDue(game: Game): Ending | undefined {
  const standing = standingOf(game);
  const { active } = standing;
  const humanLeft = game.players.some((player, seat) => isHuman(player) && active.includes(seat));
  if (!humanLeft || active.length < Math.min(2, game.players.length))
    return end(game, standing, 'resignation');
  if (active.some((seat) => game.racks[seat] === '')) return end(game, standing, 'out');
  const rounds = bagOf(game, standing.board) ? STALEMATE_ROUNDS : 1;
  return scorelessRounds(standing) >= rounds ? end(game, standing, 'stalemate') : undefined;
}

export function end(game: Game, standing: Standing, reason: Ending['reason']): Ending {
  const racks = game.racks.map((rack, seat) => (standing.active.includes(seat) ? rack : ''));
  const adjustments = racks.map((rack, seat) => {
    if (!standing.active.includes(seat) || reason === 'resignation' || reason === 'abandoned') return 0;
    return rack === '' ? valueOf(racks.join('')) : 0 - valueOf(rack);
  });
  const winners = reason === 'abandoned' ? [] : winnersOf(standing, adjustments);
  return { type: 'end', reason, racks, adjustments, winners };
}

function winnersOf({ active, scores }: Standing, adjustments: number[]): Seat[] {
  const before = (seat: Seat): number => scores[seat] ?? 0;
  return highest(
    highest(active, (seat) => before(seat) + (adjustments[seat] ?? 0)),
    before,
  );
}

function highest(seats: Seat[], score: (seat: Seat) => number): Seat[] {
  const best = Math.max(...seats.map(score));
  return seats.filter((seat) => score(seat) === best);
}
