import { describeDeadline } from './clocks.js';
import { lines } from './text.js';
import { BLANK_TIP, rackLine } from './tiles.js';
import { allowsHints } from '../../rules/game.js';
import type { BoardStyle } from '../../rules/game.js';
import { awaitsVerdict } from '../../rules/state.js';
import { BLANK } from '../../rules/tiles.js';
import type { SeatView } from '../../rules/view.js';
import { boardDisplay } from './board-display.js';
import type { Context, Reply } from '../command.js';
import { acceptButton, button, challengeButton, row } from '../components.js';
import type { Row } from '../message.js';

export const styleFor = ({ mayAttach }: Context, { settings }: SeatView): BoardStyle =>
  mayAttach ? settings.board : 'text';

/** The board and the rack together, with all that a player can do. */
export async function panel(context: Context, seen: SeatView, heading = ''): Promise<Reply> {
  return {
    ...rackReply(seen, heading),
    ...(await boardDisplay(seen, styleFor(context, seen), { rack: seen.rack })),
  };
}

/** The panel without its board, for an answer that the channel's own board is about to follow. */
export function rackReply(seen: SeatView, heading: string): Reply {
  const content = lines(
    heading,
    seen.seat === seen.toMove && describeDeadline(seen),
    rackLine(seen.rack),
    seen.rack.includes(BLANK) && BLANK_TIP,
  );
  return { content, rows: rowsFor(seen) };
}

function rowsFor(seen: SeatView): Row[] {
  const onTurn = seen.seat === seen.toMove;
  if (seen.ending) return [];
  if (seen.away[seen.seat]) return [row(button("I'm back", ['back'], 'Primary'))];
  if (awaitsVerdict(seen)) return onTurn ? [row(acceptButton(seen), challengeButton(seen))] : [];
  return [
    row(
      button('Play', ['form'], 'Success'),
      button('Shuffle', ['shuffle']),
      button('Exchange', ['pick']),
      button('Pass', ['ask-pass']),
      allowsHints(seen) ? button('Hint', ['hint']) : onTurn && challengeButton(seen),
    ),
  ];
}
