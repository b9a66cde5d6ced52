import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import { LANGUAGES } from '../src/core/rules/game.js';
import type { Command } from '../src/features/index.js';
import { anagramsMessage } from '../src/features/words/views.js';
import { answer } from '../src/platform/discord/command.js';
import { anywhereCommand, choices, chosen, named } from '../src/platform/discord/slash.js';

export const words = {
  data: anywhereCommand('words', 'Find the words in some letters, with their hooks, privately')
    .addStringOption((option) =>
      named(option, 'letters', 'The letters, with ? for a blank; or 2 for the two-letter words')
        .setRequired(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      named(option, 'language', 'The language of the words').addChoices(choices(LANGUAGES)),
    ),

  execute: ({ wordFinder, caller, text }, interaction) =>
    answer(
      wordFinder.find(
        caller,
        interaction.options.getString('letters', true),
        chosen(interaction, 'language', LANGUAGES),
      ),
      (found) => anagramsMessage(text, found),
    ),
} satisfies Command;
