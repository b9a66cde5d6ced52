import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { choices, chosen, named, serverCommand } from '../src/discord/slash.js';
import { describeLeaderboard, describeRoundLeaderboard } from '../src/discord/views/standings.js';
import { PERIODS } from '../src/games/seasons.js';
import { ROUND_KINDS } from '../src/rounds/season-service.js';

export const leaderboard = {
  data: serverCommand('leaderboard')
    .addStringOption((option) =>
      named(option, 'leaderboard', 'of').addChoices(choices(['ratings', ...ROUND_KINDS])),
    )
    .addStringOption((option) => named(option, 'leaderboard', 'period').addChoices(choices(PERIODS))),

  execute({ games, seasons, caller, publicText }, interaction) {
    const kind = chosen(interaction, 'of', ROUND_KINDS);
    const period = chosen(interaction, 'period', PERIODS) ?? 'all-time';
    return kind
      ? answer(seasons.leaderboard(caller, kind, period), async (places) => ({
          content: describeRoundLeaderboard(await publicText(), places, kind, period),
          delivery: 'public',
        }))
      : answer(games.leaderboard(caller, period), async (board) => ({
          content: describeLeaderboard(await publicText(), board, period),
          delivery: 'public',
        }));
  },
} satisfies Command;
