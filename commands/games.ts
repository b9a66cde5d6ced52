import type { Command } from '../src/features/index.js';
import { myGamesMessage } from '../src/features/my-games/views.js';
import { answer } from '../src/platform/discord/command.js';
import { anywhereCommand } from '../src/platform/discord/slash.js';

export const games = {
  data: anywhereCommand('games', 'List all your games and invitations, your turn first'),
  execute: ({ myGames, caller, text }) =>
    answer(myGames.list(caller), (games) => myGamesMessage(text, games)),
} satisfies Command;
