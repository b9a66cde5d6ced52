import { answer } from '../src/discord/command.js';
import type { Command } from '../src/discord/command.js';
import { anywhereCommand, choices, chosen, named } from '../src/discord/slash.js';
import { anagramsMessage } from '../src/discord/views/anagrams.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { LANGUAGES } from '../src/rules/game.js';

export const words = {
  data: anywhereCommand('words')
    .addStringOption((option) =>
      named(option, 'words', 'letters').setRequired(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) => named(option, 'words', 'language').addChoices(choices(LANGUAGES))),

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
