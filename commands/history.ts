import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { gameCommand } from '../src/discord/slash.js';
import { historyMessage } from '../src/discord/views/history.js';

export const history = {
  data: gameCommand('history'),

  execute: ({ games, caller, text, mayAttach }) =>
    answer(games.history(caller), ({ game, gcg }) => historyMessage(text, game, gcg, mayAttach)),
} satisfies Command;
