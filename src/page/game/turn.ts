import { humanToMove, type View } from '../../core/rules/view.js';

/** The viewer has a seat in a game that is still going on for them. */
export const isPlaying = ({ seat, active, ending }: View): boolean =>
  seat !== undefined && active.includes(seat) && !ending;

export const isOwnTurn = (game: View): boolean =>
  game.seat === game.toMove && humanToMove(game) !== undefined;

export const isAway = ({ seat, away }: View): boolean => seat !== undefined && Boolean(away[seat]);
