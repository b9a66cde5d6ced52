import { LANGUAGES } from '../src/core/tilesets/tile-set.js';
import type { Command } from '../src/features/index.js';
import { ANSWER_KINDS } from '../src/features/stats/answer-stats.js';
import { showLeaderboard } from '../src/features/stats/buttons.js';
import { PERIODS } from '../src/features/stats/seasons.js';
import { choices, chosen, languageOption, named, serverCommand } from '../src/platform/discord/slash.js';

export const leaderboard = {
  data: serverCommand('leaderboard', "This server's ranking and records")
    .addStringOption((option) =>
      named(option, 'of', 'What to rank; ratings by default').addChoices(
        choices(['ratings', ...ANSWER_KINDS]),
      ),
    )
    .addStringOption((option) =>
      named(option, 'period', 'This month, or all time by default').addChoices(choices(PERIODS)),
    )
    .addStringOption((option) =>
      named(option, 'month', 'One of the last twelve months, such as 2026-12').setAutocomplete(true),
    )
    .addStringOption(languageOption('The language of the rated games')),

  execute(context, interaction) {
    const isThisMonth = chosen(interaction, 'period', PERIODS) === 'month';
    const query = {
      language: chosen(interaction, 'language', LANGUAGES),
      month: interaction.options.getString('month') ?? (isThisMonth ? context.stats.months()[0] : undefined),
    };
    return showLeaderboard(context, chosen(interaction, 'of', ANSWER_KINDS), query, 'public');
  },

  autocomplete: ({ stats }, { options }) =>
    Promise.resolve(choices(stats.months().filter((month) => month.includes(options.getFocused().trim())))),
} satisfies Command;
