import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { anywhereCommand } from '../src/discord/slash.js';

export const help = {
  data: anywhereCommand('help'),
  execute: ({ games, caller, text }) => answer(games.admit(caller), () => ({ content: text.help })),
} satisfies Command;
