import { gameCommand } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { asPlayer, takeTurn } from '../src/discord/turns.js';

export const pass = {
  data: gameCommand('pass', 'Give up your turn'),

  execute: (context) => asPlayer(context, (seen) => takeTurn(context, seen, { type: 'pass' })),
} satisfies Command;
