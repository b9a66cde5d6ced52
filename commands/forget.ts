import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { button, cancelButton, row } from '../src/discord/components.js';
import { gameCommand } from '../src/discord/slash.js';

export const forget = {
  data: gameCommand('forget'),

  execute: ({ games, caller, text }) =>
    answer(games.admit(caller), () => ({
      content: text.privacy.askForget,
      rows: [row(button(text.buttons.confirm, ['forget'], 'Danger'), cancelButton(text, 'cancel'))],
    })),

  components: {
    forget: ({ games, caller, text }) =>
      answer(games.forget(caller), () => ({ content: text.privacy.forgotten })),
  },
} satisfies Command;
