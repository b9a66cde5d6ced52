import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { anywhereCommand, named } from '../src/discord/slash.js';
import { lines } from '../src/discord/views/markdown.js';
import { describeGloss } from '../src/discord/views/words.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';

export const check = {
  data: anywhereCommand('check').addStringOption((option) =>
    named(option, 'check', 'word').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
  ),

  execute: ({ games, caller, text }, { options }) =>
    answer(games.check(caller, options.getString('word', true)), ({ word, wordList, isValid, gloss }) => ({
      content: isValid
        ? lines(
            text.words.valid(word, wordList),
            gloss ? describeGloss(text, gloss) : text.words.noDefinition,
          )
        : text.words.invalid(word, wordList),
    })),
} satisfies Command;
