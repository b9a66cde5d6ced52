import type { ComponentChildren, JSX } from 'preact';
import type { Ending, Seat } from '../../core/rules/game.js';
import { signed } from '../../core/rules/score-sheet.js';
import { spaced } from '../../core/rules/tiles.js';
import type { View } from '../../core/rules/view.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import { howLeft } from '../../features/play/describe.js';
import { sentences } from '../../platform/locales/markup.js';
import { useText } from '../text.js';

interface TallyProps {
  game: View;
  ending: Ending;
  tileSet: TileSet;
  /** What goes under it. */
  children: ComponentChildren;
}

/** How the racks and the clocks changed each final score. */
export function Tally({ game, ending, tileSet, children }: TallyProps): JSX.Element {
  const { board, page } = useText();
  const { racks, adjustments, overtime = [] } = ending;

  function howItEnded(seat: Seat): string {
    if (!game.active.includes(seat)) return howLeft(board, game, seat);
    const rack = racks[seat];
    return rack ? board.leftWith(spaced(tileSet, rack)) : board.wentOut;
  }

  return (
    <div class="tally">
      <table aria-label={page.scores.tally}>
        <tbody>
          {game.players.map(({ name }, seat) => {
            const [adjustment, penalty] = [adjustments[seat] ?? 0, overtime[seat] ?? 0];
            return (
              <tr>
                <th scope="row">{name}</th>
                <td class="muted">{howItEnded(seat)}</td>
                <td class="muted">
                  {sentences(
                    adjustment !== 0 && signed(adjustment),
                    penalty !== 0 && board.overtimePenalty(signed(penalty)),
                  )}
                </td>
                <td>
                  <strong>{game.scores[seat]}</strong>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {children}
    </div>
  );
}
