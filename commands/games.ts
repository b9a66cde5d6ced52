import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { gameCommand } from '../src/discord/slash.js';
import { openGamesMessage } from '../src/discord/views/open-games.js';

export const games = {
  data: gameCommand('games'),
  execute: ({ games, caller, text }) =>
    answer(games.openGames(caller), (open) => openGamesMessage(text, open)),
} satisfies Command;
