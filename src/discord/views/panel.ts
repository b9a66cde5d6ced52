// A player's private messages: the rack with its buttons, and the board above it.
import type { Moved, Refused } from '../../games/game-service.js';
import { describeDeadline, describeRefusal } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { allowsHints } from '../../rules/game.js';
import type { BoardStyle } from '../../rules/game.js';
import { awaitsVerdict } from '../../rules/state.js';
import { BLANK, spaced, valueOf } from '../../rules/tiles.js';
import type { Rack } from '../../rules/tiles.js';
import type { SeatView } from '../../rules/view.js';
import type { Context, Reply } from '../command.js';
import { acceptButton, button, challengeButton, row } from '../components.js';
import type { Row } from '../message.js';
import { boardDisplay } from './board-display.js';
import { news } from './board.js';
import { openBoardRow } from './link.js';
import { lines } from './markdown.js';

export const styleFor = ({ mayAttach }: Context, { settings }: SeatView): BoardStyle =>
  mayAttach ? settings.board : 'text';

export function rackLine({ turn }: Messages, { tileSet, rack }: Rack): string {
  return rack
    ? turn.rack(
        spaced(tileSet, rack),
        Array.from(rack, (tile) => valueOf(tileSet, tile)),
      )
    : turn.rackEmpty;
}

/** The board and the rack together, with all that a player can do. */
export async function panel(context: Context, seen: SeatView, heading = ''): Promise<Reply> {
  return {
    ...rackReply(context, seen, heading),
    ...(await boardDisplay(context.text, seen, styleFor(context, seen), { rack: seen.rack })),
  };
}

/** The panel without its board, for an answer that the channel's own board is about to follow. */
export function rackReply({ text, web }: Context, seen: SeatView, heading: string): Reply {
  const content = lines(
    heading,
    seen.seat === seen.toMove && describeDeadline(text, seen),
    rackLine(text, seen),
    seen.rack.includes(BLANK) && text.turn.blankTip,
  );
  return { content, rows: [...rowsFor(text, seen), ...(web && !seen.ending ? [openBoardRow(text)] : [])] };
}

/** Confirms a move. It shows the board where it replaces a panel, or where the channel will get none. */
export function movedReply(context: Context, { seen, from }: Moved): Reply | Promise<Reply> {
  const { text, inPlace, lacking } = context;
  const heading = lines(news(text, seen, from), lacking.length > 0 && text.turn.savedButNotPosted(lacking));
  return inPlace || lacking.length > 0 ? panel(context, seen, heading) : rackReply(context, seen, heading);
}

export function refusalReply(text: Messages, refusal: Refused): Reply {
  const { tileSet, rack = '' } = refusal;
  return {
    content: lines(describeRefusal(text, refusal), tileSet && rackLine(text, { tileSet, rack })),
    delivery: 'apart',
  };
}

function rowsFor(text: Messages, seen: SeatView): Row[] {
  const { buttons } = text;
  const onTurn = seen.seat === seen.toMove;
  if (seen.ending) return [];
  if (seen.away[seen.seat]) return [row(button(buttons.back, ['back'], 'Primary'))];
  if (awaitsVerdict(seen)) return onTurn ? [row(acceptButton(text, seen), challengeButton(text, seen))] : [];
  return [
    row(
      button(buttons.play, ['form'], 'Success'),
      button(buttons.shuffle, ['shuffle']),
      button(buttons.exchange, ['pick']),
      button(buttons.pass, ['ask-pass']),
      allowsHints(seen) ? button(buttons.hint, ['hint']) : onTurn && challengeButton(text, seen),
    ),
  ];
}
