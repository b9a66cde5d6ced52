import type { Command } from '../src/features/index.js';
import { openGamesMessage } from '../src/features/lobby/views/open-games.js';
import { answer } from '../src/platform/discord/command.js';
import { gameCommand } from '../src/platform/discord/slash.js';

export const games = {
  data: gameCommand('games', 'List your games on this server, your turn first'),
  execute: ({ lobbies, caller, text }) =>
    answer(lobbies.openGames(caller), (open) => openGamesMessage(text, open)),
} satisfies Command;
