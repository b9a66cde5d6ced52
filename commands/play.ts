import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { MoveText } from '../src/core/notation/move.js';
import { MAX_TYPED_LENGTH } from '../src/core/notation/typing.js';
import { DIRECTIONS } from '../src/core/rules/board.js';
import type { Command } from '../src/features/index.js';
import { choices, chosen, anywhereCommand, named } from '../src/platform/discord/slash.js';
import { occupantOf } from './channel-occupant.js';

export const play = {
  data: anywhereCommand('play', 'Place a word on the board')
    .addStringOption((option) =>
      named(option, 'word', 'Type a word to see where it fits, or a whole move: 8H CAT')
        .setRequired(true)
        .setAutocomplete(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      named(option, 'at', 'The square of its first letter, such as H8').setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      named(option, 'direction', 'Which way it runs').addChoices(choices(DIRECTIONS)),
    )
    .addBooleanOption((option) => named(option, 'preview', 'See it on the board first, even off turn')),

  execute: (context, interaction) =>
    occupantOf(context).play(moveIn(interaction), !!interaction.options.getBoolean('preview')),
  autocomplete: (context, interaction) => occupantOf(context).suggest(moveIn(interaction)),
} satisfies Command;

function moveIn(interaction: ChatInputCommandInteraction | AutocompleteInteraction): MoveText {
  const { options } = interaction;
  return {
    word: options.getString('word') ?? '',
    at: options.getString('at') ?? '',
    direction: chosen(interaction, 'direction', DIRECTIONS),
  };
}
