// Which games count towards statistics and ratings, and for whom.
import { allowsHints, type Event, type Game, isGrant, isHuman, type Play, type Seat } from './game.js';
import { scoreSheet, type SheetLine } from './score-sheet.js';
import { standingPlays, type View } from './view.js';

const PLAYS_TO_COUNT = 3;

/** Whether a game is played for ratings. That is settled at its start, so nothing that one player does can change it. */
export function isRated(game: Pick<Game, 'settings' | 'players'>): boolean {
  return game.players.length > 1 && game.players.every(isHuman) && !allowsHints(game);
}

/**
 * The seats for which a finished game counts. There are none if it was abandoned, or if it is void: it ended before
 * each player had laid tiles three times. Someone who left that early while the others played on is only left out.
 */
export function countedSeats(game: View): Seat[] {
  if (!game.ending || game.ending.reason === 'abandoned') return [];
  const last = game.events.at(-2);
  return seatsThatCount(game, last?.type === 'resign' ? [...game.active, last.seat] : game.active);
}

/** Whether a running game would be void if it ended now. */
export const wouldBeVoid = (game: View): boolean => seatsThatCount(game, game.active).length === 0;

/** Whether a game counts for nothing, as a turn was taken back or a word allowed with no other person to agree. */
export const isPractice = ({ events }: Pick<View, 'events'>): boolean =>
  events.some((event) => isGrant(event) && event.unopposed);

function seatsThatCount(game: View, atTheEnd: Seat[]): Seat[] {
  if (isPractice(game)) return [];
  const played = (seat: Seat): boolean => ownPlays(game, seat).length >= PLAYS_TO_COUNT;
  const hasLeft = (seat: Seat): boolean => wasTaken(game, seat) || game.away[seat] !== undefined;
  const seats = [...game.players.keys()].filter(played);
  const hasOpponent = seats.length > 1 || game.players.length === 1;
  return hasOpponent && atTheEnd.every((seat) => played(seat) || hasLeft(seat)) ? seats : [];
}

/** The index of the event at which a seat's first player lost it to a newcomer, or else the end of the log. */
export function heldUntil({ events }: View, seat: Seat): number {
  const index = events.findIndex((event) => event.type === 'takeover' && event.seat === seat);
  return index < 0 ? events.length : index;
}

export const wasTaken = (game: View, seat: Seat): boolean => heldUntil(game, seat) < game.events.length;

/** A seat's lines on the score sheet that count. A game counts only for those who started it. */
export function ownLines(game: View, seat: Seat): SheetLine[] {
  const end = heldUntil(game, seat);
  return scoreSheet(game).filter((line) => line.seat === seat && line.index < end);
}

/** The plays that stood, of those made by a seat's first player and not by a stand-in. */
export const ownPlays = (game: View, seat: Seat): (Play & Event)[] =>
  standingPlays(game).filter(
    (play) =>
      play.seat === seat && play.via !== 'stand-in' && game.events.indexOf(play) < heldUntil(game, seat),
  );

/**
 * The seats that finished, and so can win. In a rated game one that is still away did not, and one that was taken ranks
 * below that, as it does in the ratings. They count only when no better seat is left.
 */
export function finishersOf(game: View): Seat[] {
  if (!isRated(game)) return game.active;
  const kept = game.active.filter((seat) => !wasTaken(game, seat));
  const present = kept.filter((seat) => !game.away[seat]);
  return [present, kept].find((seats) => seats.length > 0) ?? game.active;
}
