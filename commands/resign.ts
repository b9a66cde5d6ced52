import type { Command } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { gameCommand } from '../src/discord/slash.js';
import { asPlayer } from '../src/discord/turns.js';
import { isRefusal } from '../src/rules/refusal.js';
import { acting } from '../src/games/playing.js';

export const resign = {
  data: gameCommand('resign', 'Leave the game; the others play on'),

  execute: (context) =>
    asPlayer(context, (seen) => ({
      content: 'Resign from this game? You cannot win it or rejoin it afterwards.',
      rows: [row(button('Confirm', ['resign', seen.id], 'Danger'), cancelButton('cancel'))],
    })),

  components: {
    resign: (context, [gameId]) =>
      asPlayer(context, async (seen) => {
        if (seen.id !== gameId) return { refused: 'stale' };
        const table = await context.tables.change(
          context.channel,
          context.cause,
          acting(seen, { type: 'resign' }),
        );
        return isRefusal(table) ? table : { content: 'You have resigned.' };
      }),
  },
} satisfies Command;
