import { lines } from '../render/text.js';
import { BLANK_TIP, rackLine } from '../render/tiles.js';
import { allowsHints } from '../rules/game.js';
import type { BoardStyle } from '../rules/game.js';
import { BLANK } from '../rules/tiles.js';
import { stampOf } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { boardDisplay } from './board-display.js';
import type { Context, Reply } from './command.js';
import { button, row } from './components.js';
import type { Row } from './message.js';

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
  const content = lines(heading, rackLine(seen.rack), seen.rack.includes(BLANK) && BLANK_TIP);
  return { content, rows: seen.ending ? [] : [buttonsFor(seen)] };
}

function buttonsFor(seen: SeatView): Row {
  const stamp = stampOf(seen);
  if (seen.away[seen.seat]) return row(button("I'm back", ['back', seen.id], 'Primary'));
  return row(
    button('Play', ['form', stamp], 'Success'),
    button('Shuffle', ['shuffle', stamp]),
    button('Exchange', ['pick', stamp]),
    button('Pass', ['ask-pass', stamp]),
    allowsHints(seen) && button('Hint', ['hint', stamp]),
  );
}
