// Which games count towards statistics and ratings, and for whom.
import { allowsHints, isHuman } from './game.js';
import type { Game, Seat } from './game.js';
import { isTurn, scoreSheet } from './score-sheet.js';
import type { View } from './view.js';

const TURNS_TO_COUNT = 3;

/** Whether a game is played for ratings. That is settled at its start, so nothing that one player does can change it. */
export function isRated(game: Pick<Game, 'settings' | 'players'>): boolean {
  return game.players.length > 1 && game.players.every(isHuman) && !allowsHints(game);
}

/**
 * The seats for which a finished game counts. There are none if it was abandoned, or if it is void: it ended before
 * each player had three turns. Someone who left that early while the others played on is only left out.
 */
export function countedSeats(game: View): Seat[] {
  if (!game.ending || game.ending.reason === 'abandoned') return [];
  const turns = scoreSheet(game).filter(isTurn);
  const played = (seat: Seat): boolean => turns.filter((turn) => turn.seat === seat).length >= TURNS_TO_COUNT;
  const last = game.events.at(-2);
  const atTheEnd = last?.type === 'resign' ? [...game.active, last.seat] : game.active;
  return atTheEnd.every(played) ? [...game.players.keys()].filter(played) : [];
}

/** The seats that finished. In a rated game one that is still away did not, unless all the others have resigned. */
export function finishersOf(game: View): Seat[] {
  const present = game.active.filter((seat) => !game.away[seat]);
  return isRated(game) && present.length > 0 ? present : game.active;
}
