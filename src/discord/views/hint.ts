import type { Candidate } from '../../engine/engine.js';
import { lines, plural, spaced } from './text.js';
import { rackLine } from './tiles.js';
import { makeMove, REMARK } from '../../notation/move.js';
import type { SeatView } from '../../rules/view.js';
import { boardDisplay } from './board-display.js';
import type { Context, Reply } from '../command.js';
import { button, cancelButton, playButton, row } from '../components.js';
import { panel, styleFor } from './panel.js';

export async function hintReply(context: Context, seen: SeatView, candidates: Candidate[]): Promise<Reply> {
  const [swap] = candidates.flatMap(({ action }) => (action.type === 'exchange' ? spaced(action.tiles) : []));
  const plays = candidates.flatMap(({ action, score, kept }) =>
    action.type === 'play' ? { ...action, move: makeMove(seen.board, action.placement), score, kept } : [],
  );
  const [best] = plays;
  if (!best)
    return panel(
      context,
      seen,
      `I find no play for these tiles. I would ${swap ? `exchange ${swap}` : 'pass'}.`,
    );

  return {
    content: lines(
      ...plays.map(
        ({ move, score, kept }) =>
          `\`${move}\` ${REMARK} **${plural(score, 'point')}**, keeps ${spaced(kept) || 'nothing'}`,
      ),
      'Best first, counting the tiles kept. The first is on the board; tap one to play it.',
      swap && `Better still, exchange ${swap}.`,
      rackLine(seen.rack),
    ),
    ...(await boardDisplay(seen, styleFor(context, seen), { tried: best.placement, rack: best.kept })),
    rows: [
      row(...plays.map(({ move, placement }) => playButton(move, seen, placement))),
      row(swap !== undefined && button('Exchange', ['pick']), cancelButton('rack')),
    ],
  };
}
