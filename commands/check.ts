import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import type { Command } from '../src/features/index.js';
import { checkedMessage } from '../src/features/words/views.js';
import { answer } from '../src/platform/discord/command.js';
import {
  anywhereCommand,
  languageOption,
  listOption,
  listOptionsOf,
  named,
} from '../src/platform/discord/slash.js';

export const check = {
  data: anywhereCommand('check', 'Look a word up, privately')
    .addStringOption((option) =>
      named(option, 'word', 'The word, or several to judge together')
        .setRequired(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption(languageOption('By default that of the game here, or else of the server'))
    .addStringOption(listOption),

  execute: ({ words, caller, text }, interaction) =>
    answer(
      words.check(caller, interaction.options.getString('word', true), listOptionsOf(interaction)),
      (checked) => checkedMessage(text, checked),
    ),
} satisfies Command;
