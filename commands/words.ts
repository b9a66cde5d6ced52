import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import type { Command } from '../src/features/index.js';
import { foundMessage } from '../src/features/words/views.js';
import { answer } from '../src/platform/discord/command.js';
import {
  anywhereCommand,
  languageOption,
  listOption,
  listOptionsOf,
  named,
} from '../src/platform/discord/slash.js';

export const words = {
  data: anywhereCommand('words', 'Find words by their letters or by a pattern, privately')
    .addStringOption((option) =>
      named(option, 'letters', 'The letters, with ? for a blank; or 2 for the two-letter words').setMaxLength(
        MAX_TYPED_LENGTH,
      ),
    )
    .addStringOption((option) =>
      named(
        option,
        'pattern',
        'The shape of the word: ? is one tile and * is any number, as in ?A?E or Q*',
      ).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption(languageOption('The language of the words'))
    .addStringOption(listOption),

  execute({ wordFinder, caller, text }, interaction) {
    const search = {
      ...listOptionsOf(interaction),
      letters: interaction.options.getString('letters') ?? undefined,
      pattern: interaction.options.getString('pattern') ?? undefined,
    };
    return answer(wordFinder.find(caller, search), (found) => foundMessage(text, found));
  },
} satisfies Command;
