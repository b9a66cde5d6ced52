import type { Command } from '../src/features/index.js';
import { answer } from '../src/platform/discord/command.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const help = {
  data: anywhereCommand('help', 'How to play'),
  execute: ({ checkRateLimit, caller, text }) =>
    answer(checkRateLimit(caller), () => ({ content: text.help })),
} satisfies Command;
