import type { Command } from '../src/features/index.js';
import { answer } from '../src/platform/discord/command.js';
import { button, cancelButton, row } from '../src/platform/discord/components.js';
import { gameCommand } from '../src/platform/discord/slash.js';

export const resign = {
  data: gameCommand('resign', 'Leave the game; the others play on'),

  execute: ({ turns, caller, text }) =>
    answer(turns.rack(caller), ({ id }) => ({
      content: text.turn.askResign,
      rows: [row(button(text.buttons.confirm, ['resign', id], 'Danger'), cancelButton(text))],
    })),
} satisfies Command;
