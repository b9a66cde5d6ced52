import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import { LANGUAGES } from '../src/core/rules/game.js';
import type { Command } from '../src/features/index.js';
import { describeGloss } from '../src/features/play/views/words.js';
import { answer } from '../src/platform/discord/command.js';
import { lines } from '../src/platform/discord/markdown.js';
import { anywhereCommand, choices, chosen, named } from '../src/platform/discord/slash.js';

export const check = {
  data: anywhereCommand('check', 'Look a word up, privately')
    .addStringOption((option) =>
      named(option, 'word', 'The word').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      named(option, 'language', 'By default that of the game here, or else of the server').addChoices(
        choices(LANGUAGES),
      ),
    ),

  execute: ({ words, caller, text }, interaction) =>
    answer(
      words.check(
        caller,
        interaction.options.getString('word', true),
        chosen(interaction, 'language', LANGUAGES),
      ),
      ({ word, wordList, isValid, gloss }) => ({
        content: isValid
          ? lines(
              text.words.valid(word, wordList),
              gloss ? describeGloss(text, gloss) : text.words.noDefinition,
            )
          : text.words.invalid(word, wordList),
      }),
    ),
} satisfies Command;
