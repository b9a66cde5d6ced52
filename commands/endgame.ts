import type { Command } from '../src/features/index.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';
import { occupantOf } from './channel-occupant.js';

export const endgame = {
  data: anywhereCommand('endgame', 'Abandon the game here, or ask the others to'),

  execute: (context) => occupantOf(context).end(),
} satisfies Command;
