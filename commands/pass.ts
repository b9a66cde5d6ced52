import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context, Reply } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { gameCommand } from '../src/discord/slash.js';
import { movedReply, panel } from '../src/discord/views/panel.js';
import { awaitsVerdict } from '../src/rules/state.js';
import { stampOf } from '../src/rules/view.js';
import type { SeatView } from '../src/rules/view.js';

export const pass = {
  data: gameCommand('pass'),
  execute: (context) => passTurn(context),
  components: {
    'ask-pass': (context) =>
      answer(context.games.prepare(context.caller, 'pass'), (seen) => ask(context, seen)),
    pass: (context, [stamp = '']) => passTurn(context, stamp),
  },
} satisfies Command;

function passTurn(context: Context, stamp?: string): Promise<Answer> {
  const { games, caller, inPlace } = context;
  return answer(games.act(caller, { type: 'pass' }, { stamp, awaitReply: inPlace }), (moved) =>
    movedReply(context, moved),
  );
}

async function ask(context: Context, seen: SeatView): Promise<Reply> {
  const { text } = context;
  return {
    ...(await panel(context, seen, awaitsVerdict(seen) ? text.turn.askAccept : text.turn.askPass)),
    rows: [row(button(text.buttons.confirm, ['pass', stampOf(seen)], 'Danger'), cancelButton(text, 'rack'))],
  };
}
