import type { Command } from '../src/features/index.js';
import { serverCommand } from '../src/platform/discord/slash.js';

export const tournament = {
  data: serverCommand('tournament', 'To come'),
  execute: () => ({ refused: 'unknown' }),
} satisfies Command;
