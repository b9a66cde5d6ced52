import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Command, Form } from '../src/discord/command.js';
import { makeId, picked } from '../src/discord/components.js';
import { playTyped, previewTyped, recheck } from '../src/discord/placing.js';
import { choices, chosen, gameCommand } from '../src/discord/slash.js';
import { suggestions } from '../src/discord/views/suggestions.js';
import { asPlayer, takeTurn, unlessOnTurn } from '../src/discord/turns.js';
import { spaced } from '../src/discord/views/text.js';
import { DIRECTIONS } from '../src/rules/board.js';
import { makeMove, parseMove, parseStart } from '../src/notation/move.js';
import type { TypedMove } from '../src/notation/move.js';
import { isRefusal } from '../src/rules/refusal.js';
import type { Refusal } from '../src/rules/refusal.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { stampOf } from '../src/rules/view.js';
import type { SeatView } from '../src/rules/view.js';

export const play = {
  data: gameCommand('play', 'Place a word on the board')
    .addStringOption((option) =>
      option
        .setName('word')
        .setDescription('Type a word to see where it fits, or a whole move: 8H CAT')
        .setRequired(true)
        .setAutocomplete(true)
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      option
        .setName('at')
        .setDescription('The square of its first letter, such as H8')
        .setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) =>
      option.setName('direction').setDescription('Which way it runs').addChoices(choices(DIRECTIONS)),
    )
    .addBooleanOption((option) =>
      option.setName('preview').setDescription('See it on the board first, even off turn'),
    ),

  execute: (context, interaction) =>
    asPlayer(context, (seen) => {
      const move = moveIn(interaction);
      if (isRefusal(move)) return move;
      return (interaction.options.getBoolean('preview') ? previewTyped : playTyped)(context, seen, move);
    }),

  autocomplete: (context, interaction) => suggestions(context, moveIn(interaction)),

  components: {
    form: (context) => asPlayer(context, formFor),

    typed: (context, [stamp], interaction) =>
      asPlayer(context, (seen) => {
        const move = parseMove(
          interaction.isModalSubmit() ? interaction.fields.getTextInputValue('word') : '',
        );
        if (isRefusal(move)) return move;
        // The form hides the board, which may have changed behind it.
        const isCurrent = stamp === stampOf(seen) && !unlessOnTurn(seen);
        return (isCurrent ? playTyped : previewTyped)(context, seen, move);
      }),

    place: (context, [typed = ''], interaction) =>
      asPlayer(context, (seen) => {
        const move = parseMove(typed);
        if (isRefusal(move)) return move;
        return previewTyped(context, seen, move, ({ placement }) =>
          picked(interaction).includes(makeMove(seen.board, placement)),
        );
      }),

    play: (context, [stamp, at = '', letters = '']) =>
      asPlayer(context, (seen) => {
        const start = parseStart(at);
        if (!start) return { refused: 'stale' };
        const placement = { ...start, letters };
        return stamp === stampOf(seen)
          ? takeTurn(context, seen, { type: 'play', placement })
          : recheck(context, seen, placement);
      }),
  },
} satisfies Command;

function moveIn(interaction: ChatInputCommandInteraction | AutocompleteInteraction): TypedMove | Refusal {
  const { options } = interaction;
  return parseMove(
    options.getString('word') ?? '',
    options.getString('at') ?? '',
    chosen(interaction, 'direction', DIRECTIONS),
  );
}

function formFor(seen: SeatView): Form {
  const input = new TextInputBuilder()
    .setCustomId('word')
    .setStyle(TextInputStyle.Short)
    .setPlaceholder('CAT, or 8H CAT')
    .setMaxLength(MAX_TYPED_LENGTH);
  const label = new LabelBuilder()
    .setLabel(`Your rack: ${spaced(seen.rack)}`)
    .setDescription('Type the whole word, with any letters on the board. You will see where it fits.')
    .setTextInputComponent(input);
  const form = new ModalBuilder()
    .setCustomId(makeId(['typed', stampOf(seen)]))
    .setTitle('Play a word')
    .addLabelComponents(label);
  return { form: form.toJSON() };
}
