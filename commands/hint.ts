import { boardDisplay } from '../src/discord/board-display.js';
import { gameCommand } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { cancelButton, playButton, row } from '../src/discord/components.js';
import { styleFor } from '../src/discord/panel.js';
import { asPlayer, unlessOnTurn } from '../src/discord/turns.js';
import { lines, plural, spaced } from '../src/render/text.js';
import { rackLine } from '../src/render/tiles.js';
import { allowsHints } from '../src/rules/game.js';
import { makeMove, REMARK } from '../src/rules/notation.js';
import { isRefusal } from '../src/rules/refusal.js';
import { hinting } from '../src/table/playing.js';

export const hint = {
  data: gameCommand('hint', 'See your best plays, privately'),
  execute: suggest,
  components: { hint: suggest },
} satisfies Command;

function suggest(context: Context): Promise<Answer> {
  return asPlayer(context, async (seen) => {
    const refusal = allowsHints(seen) ? unlessOnTurn(seen) : ({ refused: 'no-hints' } as const);
    if (refusal) return refusal;
    const candidates = await context.thinkers.hints(seen);
    const noted = await context.tables.change(context.place, context.cause, hinting(seen));
    if (isRefusal(noted)) return noted;

    const plays = candidates.flatMap(({ action, score, kept }) =>
      action.type === 'play'
        ? { placement: action.placement, move: makeMove(seen.board, action.placement), score, kept }
        : [],
    );
    const [best] = plays;
    if (!best)
      return {
        content: lines('I find no play for these tiles. Exchange or pass.', rackLine(seen.rack)),
        delivery: 'apart',
      };
    return {
      content: lines(
        ...plays.map(
          ({ move, score, kept }) =>
            `\`${move}\` ${REMARK} **${plural(score, 'point')}**, keeps ${spaced(kept) || 'nothing'}`,
        ),
        'The first is on the board. Tap one to play it.',
        rackLine(seen.rack),
      ),
      ...(await boardDisplay(seen, styleFor(context, seen), { tried: best.placement, rack: best.kept })),
      rows: [
        row(...plays.map(({ move, placement }) => playButton(move, seen, placement))),
        row(cancelButton('rack')),
      ],
    };
  });
}
