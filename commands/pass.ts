import type { Command } from '../src/features/index.js';
import { takeTurn } from '../src/features/play/replies.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const pass = {
  data: anywhereCommand('pass', 'Give up your turn'),

  execute: (context) => takeTurn(context, { type: 'pass' }),
} satisfies Command;
