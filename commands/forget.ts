import type { Command } from '../src/features/index.js';
import { answer } from '../src/platform/discord/command.js';
import { button, cancelButton, row } from '../src/platform/discord/components.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const forget = {
  data: anywhereCommand('forget', 'Delete what is stored about you'),

  execute: ({ checkRateLimit, caller, text }) =>
    answer(checkRateLimit(caller), () => ({
      content: text.privacy.askForget,
      rows: [row(button(text.buttons.confirm, ['forget'], 'Danger'), cancelButton(text))],
    })),
} satisfies Command;
