import type { Candidate } from '../../engine/engine.js';
import { makeMove, REMARK } from '../../notation/move.js';
import { spaced } from '../../rules/tiles.js';
import type { SeatView } from '../../rules/view.js';
import type { Context, Reply } from '../command.js';
import { button, cancelButton, playButton, row } from '../components.js';
import { boardDisplay } from './board-display.js';
import { code, lines } from './markdown.js';
import { panel, rackLine, styleFor } from './panel.js';

export async function hintReply(context: Context, seen: SeatView, candidates: Candidate[]): Promise<Reply> {
  const { text } = context;
  const [swap] = candidates.flatMap(({ action }) =>
    action.type === 'exchange' ? spaced(seen.tileSet, action.tiles) : [],
  );
  const plays = candidates.flatMap(({ action, score, kept }) =>
    action.type === 'play'
      ? {
          ...action,
          move: makeMove(seen.tileSet, seen.board, action.placement, text.board.directions),
          score,
          kept,
        }
      : [],
  );
  const [best] = plays;
  if (!best) return panel(context, seen, swap ? text.turn.hintExchange(swap) : text.turn.hintPass);

  return {
    content: lines(
      ...plays.map(
        ({ move, score, kept }) =>
          `${code(move)} ${REMARK} ${text.turn.hint(score, spaced(seen.tileSet, kept))}`,
      ),
      text.turn.hintKey,
      swap && text.turn.hintBetterExchange(swap),
      rackLine(text, seen),
    ),
    ...(await boardDisplay(text, seen, styleFor(context, seen), { tried: best.placement, rack: best.kept })),
    rows: [
      row(...plays.map(({ move, placement }) => playButton(move, seen, placement))),
      row(swap !== undefined && button(text.buttons.exchange, ['pick']), cancelButton(text, 'rack')),
    ],
  };
}
