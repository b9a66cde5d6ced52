import type { Command } from '../src/features/index.js';
import { askToResign } from '../src/features/play/replies.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const resign = {
  data: anywhereCommand('resign', 'Leave the game; the others play on'),
  execute: askToResign,
} satisfies Command;
