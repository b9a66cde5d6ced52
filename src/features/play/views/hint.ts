import type { Candidate } from '../../../core/engine/engine.js';
import { makeMove, REMARK } from '../../../core/notation/move.js';
import { spaced } from '../../../core/rules/tiles.js';
import type { SeatView } from '../../../core/rules/view.js';
import type { Context, Reply } from '../../../platform/discord/command.js';
import { button, cancelButton, row } from '../../../platform/discord/components.js';
import { code, lines } from '../../../platform/discord/markdown.js';
import { rackLine } from '../../../platform/discord/refusal-views.js';
import type { Messages } from '../messages/index.js';
import { boardDisplay } from './board-display.js';
import { playButton } from './move-buttons.js';
import { panel, styleFor } from './panel.js';

export async function hintReply(
  context: Context<Messages>,
  view: SeatView,
  candidates: Candidate[],
): Promise<Reply> {
  const { text } = context;
  const [swap] = candidates.flatMap(({ action }) =>
    action.type === 'exchange' ? spaced(view.tileSet, action.tiles) : [],
  );
  const plays = candidates.flatMap(({ action, score, kept }) =>
    action.type === 'play'
      ? {
          ...action,
          move: makeMove(view.tileSet, view.board, action.placement, text.board.directions),
          score,
          kept,
        }
      : [],
  );
  const [best] = plays;
  if (!best) return panel(context, view, swap ? text.turn.hintExchange(swap) : text.turn.hintPass);

  return {
    content: lines(
      ...plays.map(
        ({ move, score, kept }) =>
          `${code(move)} ${REMARK} ${text.turn.hint(score, spaced(view.tileSet, kept))}`,
      ),
      text.turn.hintKey,
      swap && text.turn.hintBetterExchange(swap),
      rackLine(text, view),
    ),
    ...(await boardDisplay(text, view, styleFor(context, view), { tried: best.placement, rack: best.kept })),
    rows: [
      row(...plays.map(({ move, placement }) => playButton(move, view, placement))),
      row(swap !== undefined && button(text.buttons.exchange, ['pick']), cancelButton(text, 'rack')),
    ],
  };
}
