import type { Command } from '../src/features/index.js';
import { ANSWER_KINDS } from '../src/features/stats/answer-stats.js';
import { PERIODS } from '../src/features/stats/seasons.js';
import { describeLeaderboard, describeRoundLeaderboard } from '../src/features/stats/views.js';
import { answer } from '../src/platform/discord/command.js';
import { choices, chosen, named, serverCommand } from '../src/platform/discord/slash.js';

export const leaderboard = {
  data: serverCommand('leaderboard', "This server's ranking and records")
    .addStringOption((option) =>
      named(option, 'of', 'What to rank; ratings by default').addChoices(
        choices(['ratings', ...ANSWER_KINDS]),
      ),
    )
    .addStringOption((option) =>
      named(option, 'period', 'This month, or all time by default').addChoices(choices(PERIODS)),
    ),

  execute({ stats, caller, publicText }, interaction) {
    const kind = chosen(interaction, 'of', ANSWER_KINDS);
    const period = chosen(interaction, 'period', PERIODS) ?? 'all-time';
    return kind
      ? answer(stats.points(caller, kind, period), async (places) => ({
          content: describeRoundLeaderboard(await publicText(), places, kind, period),
          delivery: 'public',
        }))
      : answer(stats.ratings(caller, period), async (board) => ({
          content: describeLeaderboard(await publicText(), board, period),
          delivery: 'public',
        }));
  },
} satisfies Command;
