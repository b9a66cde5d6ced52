import type { JSX } from 'preact';
import { openSeats } from '../../core/rules/absence.js';
import { nameOf } from '../../core/rules/game.js';
import type { View } from '../../core/rules/view.js';
import { useText } from '../text.js';
import type { Moves } from './use-moves.js';

/** For an onlooker: the seats of players who are away. */
export function OpenSeats({ game, moves }: { game: View; moves: Moves }): JSX.Element | null {
  const { buttons } = useText();
  const seats = game.ending || game.seat !== undefined ? [] : openSeats(game);
  if (seats.length === 0) return null;
  return (
    <div class="actions button-row">
      {seats.map((seat) => (
        <button class="button primary" onClick={() => moves.takeSeat(seat)}>
          {seats.length > 1 ? buttons.takeSeatOf(nameOf(game, seat)) : buttons.takeSeat}
        </button>
      ))}
    </div>
  );
}
