import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { gameCommand, named } from '../src/discord/slash.js';
import { panel } from '../src/discord/views/panel.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { showRound } from './duplicate.js';

export const rack = {
  data: gameCommand('rack').addStringOption((option) =>
    named(option, 'rack', 'order').setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute(context, { options }) {
    if (context.duplicate.isRunning(context.caller.channel)) return showRound(context);
    const order = options.getString('order');
    return order === null ? show(context) : arrange(context, order);
  },

  components: { rack: show, shuffle: (context) => arrange(context) },
} satisfies Command;

function show(context: Context): Promise<Answer> {
  return answer(context.games.rack(context.caller), (seen) => panel(context, seen));
}

function arrange(context: Context, order?: string): Promise<Answer> {
  return answer(context.games.arrangeRack(context.caller, order), (seen) => panel(context, seen));
}
