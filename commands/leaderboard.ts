import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { serverCommand } from '../src/discord/slash.js';
import { describeLeaderboard } from '../src/discord/views/standings.js';

export const leaderboard = {
  data: serverCommand('leaderboard'),

  execute: ({ games, caller, text }) =>
    answer(games.leaderboard(caller), (board) => ({
      content: describeLeaderboard(text, board),
      delivery: 'public',
    })),
} satisfies Command;
