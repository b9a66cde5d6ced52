// A player's private messages: the rack with its buttons, and the board above it.
import type { BoardStyle } from '../../../core/rules/choices.js';
import { allowsHints } from '../../../core/rules/game.js';
import { allowsRequests, turnToTakeBack } from '../../../core/rules/requests.js';
import { awaitsVerdict } from '../../../core/rules/state.js';
import { BLANK } from '../../../core/rules/tiles.js';
import { positionIdOf, type SeatView, type View } from '../../../core/rules/view.js';
import { spellTiles } from '../../../core/tilesets/tile-set.js';
import type { Context, Reply } from '../../../platform/discord/command.js';
import { button, cancelButton, menu, row } from '../../../platform/discord/components.js';
import { lines } from '../../../platform/discord/markdown.js';
import type { Row } from '../../../platform/discord/message.js';
import { rackLine } from '../../../platform/discord/refusal-views.js';
import { openBoardRow } from '../../../platform/discord/web-link.js';
import { describeDeadline } from '../describe.js';
import type { Messages } from '../messages/index.js';
import type { Moved } from '../turn-service.js';
import { boardDisplay } from './board-display.js';
import { describeEventsSince } from './board.js';
import { acceptButton, challengeButton } from './move-buttons.js';

export const styleFor = ({ mayAttach }: Context<Messages>, { settings }: SeatView): BoardStyle =>
  mayAttach ? settings.board : 'text';

/** The board and the rack together, with all that a player can do. */
export async function panel(context: Context<Messages>, view: SeatView, heading = ''): Promise<Reply> {
  return {
    ...rackReply(context, view, heading),
    ...(await boardDisplay(context.text, view, styleFor(context, view), { rack: view.rack })),
  };
}

/** The panel without its board, for an answer that the channel's own board is about to follow. */
export function rackReply({ text, web, caller }: Context<Messages>, view: SeatView, heading: string): Reply {
  const content = lines(
    heading,
    view.seat === view.toMove && describeDeadline(text, view),
    rackLine(text, view),
    view.rack.includes(BLANK) && text.turn.blankTip,
  );
  return {
    content,
    rows: [
      ...rowsFor(text, view),
      ...(caller.channel.answerOnly && !view.ending ? [commandRow(text, view)] : []),
      ...(web && !view.ending ? [openBoardRow(text)] : []),
    ],
  };
}

/** Confirms a move. It shows the board where it replaces a panel, or where the channel will get none. */
export async function movedReply(context: Context<Messages>, { view, from }: Moved): Promise<Reply> {
  const { text, caller, inPlace, missingPermissions } = context;
  const heading = lines(
    describeEventsSince(text, view, from),
    missingPermissions.length > 0 && text.turn.savedButNotPosted(missingPermissions),
  );
  const showsBoard = (inPlace && !caller.channel.answerOnly) || missingPermissions.length > 0;
  return { ...(await (showsBoard ? panel : rackReply)(context, view, heading)), isMove: true };
}

export async function passQuestion(context: Context<Messages>, view: SeatView): Promise<Reply> {
  const { text } = context;
  return {
    ...(await panel(context, view, awaitsVerdict(view) ? text.turn.askAccept : text.turn.askPass)),
    rows: [
      row(button(text.buttons.confirm, ['pass', positionIdOf(view)], 'Danger'), cancelButton(text, 'rack')),
    ],
  };
}

export async function tilePicker(context: Context<Messages>, view: SeatView): Promise<Reply> {
  const { text } = context;
  // The index tells repeated letters apart.
  const options = Array.from(view.rack, (tile, index) => ({
    label: tile === BLANK ? text.turn.blankTile : spellTiles(view.tileSet, tile),
    value: tile + index,
  }));
  return {
    ...(await panel(context, view, text.turn.askExchange)),
    rows: [
      row(
        menu(text.turn.tilesToExchange, ['exchange', positionIdOf(view)], options).setMaxValues(
          options.length,
        ),
      ),
      row(cancelButton(text, 'rack')),
    ],
  };
}

/** The board for anyone who asks, with the tiles that they cannot see, and their rack if they have one. */
export async function boardReply(
  { text, mayAttach }: Context<Messages>,
  game: View,
  style = game.settings.board,
): Promise<Reply> {
  // In groups: `AAA B ??`.
  const unseen = spellTiles(game.tileSet, (game.unseen.match(/(.)\1*/g) ?? []).join(' '));
  const tracking = lines(
    describeDeadline(text, game),
    text.board.unseen(game.unseen.length, unseen),
    game.seat !== undefined && rackLine(text, game),
  );
  return {
    content: game.ending ? text.board.over : tracking,
    ...(await boardDisplay(text, game, mayAttach ? style : 'text')),
  };
}

/** Buttons for what is otherwise a command, which a friend in a DM may not have. */
function commandRow({ buttons }: Messages, view: SeatView): Row {
  const mayTakeBack = allowsRequests(view) && turnToTakeBack(view, view.seat) !== undefined;
  return row(
    mayTakeBack && button(buttons.takeBack, ['takeback', positionIdOf(view)]),
    button(buttons.resign, ['ask-resign']),
  );
}

function rowsFor(text: Messages, view: SeatView): Row[] {
  const { buttons } = text;
  const onTurn = view.seat === view.toMove;
  if (view.ending) return [];
  if (view.away[view.seat]) return [row(button(buttons.back, ['back'], 'Primary'))];
  if (awaitsVerdict(view)) return onTurn ? [row(acceptButton(text, view), challengeButton(text, view))] : [];
  return [
    row(
      button(buttons.play, ['form'], 'Success'),
      button(buttons.shuffle, ['shuffle']),
      button(buttons.exchange, ['pick']),
      button(buttons.pass, ['ask-pass']),
      allowsHints(view) ? button(buttons.hint, ['hint']) : onTurn && challengeButton(text, view),
    ),
  ];
}
