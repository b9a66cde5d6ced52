import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import { BOARD_STYLES } from '../src/core/rules/choices.js';
import { answerPuzzle } from '../src/features/daily/buttons.js';
import { dailyReply } from '../src/features/daily/views.js';
import type { Command } from '../src/features/index.js';
import { placeChoices } from '../src/features/shared-rack/views.js';
import { answer } from '../src/platform/discord/command.js';
import { choices, chosen, named, serverCommand } from '../src/platform/discord/slash.js';

export const daily = {
  data: serverCommand('daily', 'Play today’s puzzle, privately')
    .addStringOption((option) =>
      named(option, 'word', 'Your answer: a word, or a whole move such as 8H CAT')
        .setAutocomplete(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      named(option, 'style', 'As a picture or as text').addChoices(choices(BOARD_STYLES)),
    ),

  execute(context, interaction) {
    const [word, style] = [interaction.options.getString('word'), chosen(interaction, 'style', BOARD_STYLES)];
    return word === null
      ? answer(context.daily.view(context.caller), (view) => dailyReply(context, view, style))
      : answerPuzzle(context, { word }, { style });
  },

  autocomplete: async ({ daily, caller }, { options }) =>
    placeChoices(await daily.suggest(caller, { word: options.getString('word') ?? '' })),
} satisfies Command;
