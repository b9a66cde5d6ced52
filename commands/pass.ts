import type { Command } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { panel } from '../src/discord/views/panel.js';
import { gameCommand } from '../src/discord/slash.js';
import { asPlayer, asPlayerAt, takeTurn, unlessOnTurn } from '../src/discord/turns.js';
import { awaitsVerdict } from '../src/rules/state.js';
import { stampOf } from '../src/rules/view.js';

export const pass = {
  data: gameCommand('pass', 'Give up your turn'),

  execute: (context) => asPlayer(context, (seen) => takeTurn(context, seen, { type: 'pass' })),

  components: {
    'ask-pass': (context) =>
      asPlayer(
        context,
        async (seen) =>
          unlessOnTurn(seen) ?? {
            ...(await panel(
              context,
              seen,
              awaitsVerdict(seen)
                ? 'Accept the last play, and end the game?'
                : 'Pass, and score nothing this turn?',
            )),
            rows: [row(button('Confirm', ['pass', stampOf(seen)], 'Danger'), cancelButton('rack'))],
          },
      ),

    pass: (context, [stamp]) =>
      asPlayerAt(context, stamp, (seen) => takeTurn(context, seen, { type: 'pass' })),
  },
} satisfies Command;
