import { gameCommand } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { asPlayer, takeTurn } from '../src/discord/turns.js';

export const resign = {
  data: gameCommand('resign', 'Leave the game; the others play on'),

  execute: (context) =>
    asPlayer(context, (seen) => ({
      content: 'Resign from this game? You cannot win it or rejoin it afterwards.',
      rows: [row(button('Confirm', ['resign', seen.id], 'Danger'), cancelButton())],
    })),

  components: {
    resign: (context, [gameId]) =>
      asPlayer(context, (seen) =>
        seen.id === gameId ? takeTurn(context, seen, { type: 'resign' }) : { refused: 'stale' },
      ),
  },
} satisfies Command;
