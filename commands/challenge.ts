import type { Command } from '../src/features/index.js';
import { takeTurn } from '../src/features/play/replies.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const challenge = {
  data: anywhereCommand('challenge', 'Challenge the last play, under challenge rules'),

  execute: (context) => takeTurn(context, { type: 'challenge' }),
} satisfies Command;
