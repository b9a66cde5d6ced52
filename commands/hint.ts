import type { Command } from '../src/features/index.js';
import { showHint } from '../src/features/play/replies.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const hint = {
  data: anywhereCommand('hint', 'See your best plays, privately'),

  execute: showHint,
} satisfies Command;
