import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context, Form } from '../src/discord/command.js';
import { button, makeId, MAX_ID, picked, row } from '../src/discord/components.js';
import { truncate } from '../src/discord/message.js';
import type { Row } from '../src/discord/message.js';
import { choices, chosen, gameCommand, named } from '../src/discord/slash.js';
import { movedReply, refusalReply } from '../src/discord/views/panel.js';
import { proposalChoices, proposalReply } from '../src/discord/views/proposal.js';
import type { Moved, Proposed, Result } from '../src/games/game-service.js';
import type { Messages } from '../src/languages/messages.js';
import { NOTICE, parseStart } from '../src/notation/move.js';
import type { MoveText } from '../src/notation/move.js';
import { MAX_TYPED_LENGTH } from '../src/notation/typing.js';
import { DIRECTIONS } from '../src/rules/board.js';
import { isRefusal } from '../src/rules/refusal.js';
import { spaced } from '../src/rules/tiles.js';
import { stampOf } from '../src/rules/view.js';
import type { SeatView } from '../src/rules/view.js';

export const play = {
  data: gameCommand('play')
    .addStringOption((option) =>
      named(option, 'play', 'word').setRequired(true).setAutocomplete(true).setMaxLength(MAX_TYPED_LENGTH),
    )
    .addStringOption((option) => named(option, 'play', 'at').setMaxLength(MAX_TYPED_LENGTH))
    .addStringOption((option) => named(option, 'play', 'direction').addChoices(choices(DIRECTIONS)))
    .addBooleanOption((option) => named(option, 'play', 'preview')),

  execute(context, interaction) {
    const { games, caller } = context;
    const move = moveIn(interaction);
    const isPreview = interaction.options.getBoolean('preview');
    return reply(context, isPreview ? games.preview(caller, move) : games.play(caller, move), move);
  },

  async autocomplete({ games, caller }, interaction) {
    const proposed = await games.preview(caller, moveIn(interaction), { whileTyping: true });
    return isRefusal(proposed) ? proposed : proposalChoices(proposed);
  },

  components: {
    form: ({ games, caller, text }, typed) =>
      answer(games.rack(caller), (seen) => formFor(text, seen, typed.join(':'))),

    typed(context, [stamp = ''], interaction) {
      const { games, caller, inPlace } = context;
      const word = interaction.isModalSubmit() ? interaction.fields.getTextInputValue('word') : '';
      return reply(context, games.play(caller, { word }, { stamp, awaitReply: inPlace }), { word });
    },

    place: (context, [word = ''], interaction) =>
      answer(context.games.preview(context.caller, { word }), (proposed) =>
        proposalReply(context, proposed, picked(interaction)[0]),
      ),

    play(context, [stamp = '', at = '', letters = '']) {
      const { games, caller, inPlace } = context;
      const start = parseStart(at);
      if (!start) return { refused: 'stale' };
      return reply(context, games.confirm(caller, { ...start, letters }, { stamp, awaitReply: inPlace }));
    },
  },
} satisfies Command;

function moveIn(interaction: ChatInputCommandInteraction | AutocompleteInteraction): MoveText {
  const { options } = interaction;
  return {
    word: options.getString('word') ?? '',
    at: options.getString('at') ?? '',
    direction: chosen(interaction, 'direction', DIRECTIONS),
  };
}

async function reply(context: Context, result: Result<Moved | Proposed>, typed?: MoveText): Promise<Answer> {
  const outcome = await result;
  if (!isRefusal(outcome))
    return 'proposal' in outcome ? proposalReply(context, outcome) : movedReply(context, outcome);
  const mayRetype = typed && outcome.rack !== undefined && !['away', 'verdict-due'].includes(outcome.refused);
  return mayRetype
    ? { ...refusalReply(context.text, outcome), rows: [tryAgain(context.text, typed)] }
    : outcome;
}

/** A button that opens the form with what was typed, or as much of it as an id can hold. */
function tryAgain({ buttons }: Messages, { word, at, direction }: MoveText): Row {
  const typed = word.startsWith(NOTICE) ? '' : [word, at, direction].filter(Boolean).join(' ');
  return row(button(buttons.tryAgain, ['form', truncate(typed, MAX_ID - 'form:'.length)], 'Primary'));
}

function formFor({ turn }: Messages, seen: SeatView, typed: string): Form {
  const input = new TextInputBuilder()
    .setCustomId('word')
    .setStyle(TextInputStyle.Short)
    .setPlaceholder(turn.formPlaceholder)
    .setMaxLength(MAX_TYPED_LENGTH);
  if (typed) input.setValue(typed);
  const label = new LabelBuilder()
    .setLabel(turn.rackLabel(spaced(seen.tileSet, seen.rack)))
    .setDescription(turn.formHelp)
    .setTextInputComponent(input);
  const form = new ModalBuilder()
    .setCustomId(makeId(['typed', stampOf(seen)]))
    .setTitle(turn.formTitle)
    .addLabelComponents(label);
  return { form: form.toJSON() };
}
