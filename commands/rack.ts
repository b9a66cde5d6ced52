import type { Answer, Command, Context } from '../src/discord/command.js';
import { panel } from '../src/discord/views/panel.js';
import { gameCommand } from '../src/discord/slash.js';
import { afterSaving, asPlayer } from '../src/discord/turns.js';
import { shortfall } from '../src/rules/legality.js';
import { isRefusal } from '../src/rules/refusal.js';
import { MAX_TYPED_LENGTH, parseTiles } from '../src/notation/typing.js';
import type { SeatView } from '../src/rules/view.js';
import { ordering } from '../src/games/playing.js';

export const rack = {
  data: gameCommand('rack', 'See your tiles beside the board, privately').addStringOption((option) =>
    option
      .setName('order')
      .setDescription('Put these tiles first, in this order')
      .setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute: (context, { options }) =>
    asPlayer(context, (seen) => {
      const typed = options.getString('order');
      if (typed === null) return panel(context, seen);
      const order = parseTiles(typed);
      return isRefusal(order) ? order : (shortfall(seen.rack, order) ?? reorder(context, seen, order));
    }),

  components: {
    rack: (context) => asPlayer(context, (seen) => panel(context, seen)),
    shuffle: (context) => asPlayer(context, (seen) => reorder(context, seen)),
  },
} satisfies Command;

function reorder(context: Context, seen: SeatView, order?: string): Promise<Answer> {
  return afterSaving(context, ordering(seen, order), (after) => panel(context, after));
}
