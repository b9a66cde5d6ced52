import type { Command } from '../src/features/index.js';
import { serverCommand } from '../src/platform/discord/slash.js';

export const moderate = {
  data: serverCommand('moderate', 'To come'),
  execute: () => ({ refused: 'unknown' }),
} satisfies Command;
