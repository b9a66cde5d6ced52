import type { Command } from '../src/features/index.js';
import { showHint } from '../src/features/play/replies.js';
import { gameCommand } from '../src/platform/discord/slash.js';

export const hint = {
  data: gameCommand('hint', 'See your best plays, privately'),

  execute: showHint,
} satisfies Command;
