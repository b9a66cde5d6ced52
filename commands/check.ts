import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { anywhereCommand, choices, chosen, named } from '../src/discord/slash.js';
import { lines } from '../src/discord/views/markdown.js';
import { describeGloss } from '../src/discord/views/words.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { LANGUAGES } from '../src/rules/game.js';

export const check = {
  data: anywhereCommand('check')
    .addStringOption((option) =>
      named(option, 'check', 'word').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) => named(option, 'check', 'language').addChoices(choices(LANGUAGES))),

  execute: ({ games, caller, text }, interaction) =>
    answer(
      games.check(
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
