// The form in which a move is typed, and the button that opens it again after a refusal.
import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { type BaseInteraction, TextInputStyle } from 'discord.js';
import { type MoveText, NOTICE } from '../../../core/notation/move.js';
import { MAX_TYPED_LENGTH } from '../../../core/notation/typing.js';
import { type Rack, spaced } from '../../../core/rules/tiles.js';
import type { Form } from '../../../platform/discord/command.js';
import { button, type ComponentId, makeId, MAX_ID, row } from '../../../platform/discord/components.js';
import { type Row, truncate } from '../../../platform/discord/message.js';
import type { Messages } from '../messages/index.js';

export function moveForm(
  { turn, rack: rackText }: Messages,
  { tileSet, rack }: Rack,
  id: ComponentId,
  typed: string,
  help = turn.formHelp,
): Form {
  const input = new TextInputBuilder()
    .setCustomId('word')
    .setStyle(TextInputStyle.Short)
    .setPlaceholder(tileSet.transposed ? turn.formPlaceholderTransposed : turn.formPlaceholder)
    .setMaxLength(MAX_TYPED_LENGTH);
  if (typed) input.setValue(typed);
  const label = new LabelBuilder()
    .setLabel(rackText.label(spaced(tileSet, rack)))
    .setDescription(help)
    .setTextInputComponent(input);
  const form = new ModalBuilder().setCustomId(makeId(id)).setTitle(turn.formTitle).addLabelComponents(label);
  return { form: form.toJSON() };
}

export const typedIn = (interaction: BaseInteraction): MoveText => ({
  word: interaction.isModalSubmit() ? interaction.fields.getTextInputValue('word') : '',
});

/** A button that opens the form with what was typed, or as much of it as an id can hold. */
export function tryAgain({ buttons }: Messages, id: ComponentId, { word, at, direction }: MoveText): Row {
  const typed = word.startsWith(NOTICE) ? '' : [word, at, direction].filter(Boolean).join(' ');
  return row(
    button(buttons.tryAgain, [...id, truncate(typed, MAX_ID - makeId([...id, '']).length)], 'Primary'),
  );
}
