import { MessageFlags } from 'discord.js';
import type {
  BaseInteraction,
  BaseMessageOptions,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
  ModalMessageModalSubmitInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import { SECOND } from '../rules/time.js';
import { within } from '../table/within.js';
import type { Form, Reply } from './command.js';
import { MAX_ALT_TEXT, MAX_CONTENT, truncate } from './message.js';
import type { Message } from './message.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Discord waits 3 seconds. Answering outright saves a request, so only a slow reply is deferred. */
const PATIENCE = SECOND;
const TOO_LATE_FOR_A_FORM: Reply = {
  content: 'I was too slow to open the form. Tap again, or use `/play`.',
  delivery: 'apart',
};

export async function respond(interaction: Answerable, pending: Promise<Reply | Form>): Promise<void> {
  const panel = privatePanelOf(interaction);
  const quick = await within(PATIENCE, pending);
  if (quick && 'form' in quick && !interaction.isModalSubmit()) {
    await interaction.showModal(quick.form);
    return;
  }
  if (quick && !('form' in quick)) {
    await (panel && !quick.delivery ? panel.update(toOptions(quick)) : interaction.reply(toNew(quick)));
    return;
  }

  await (panel ? panel.deferUpdate() : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  const late = await pending;
  const reply = 'form' in late ? TOO_LATE_FOR_A_FORM : late;
  if (panel ? !reply.delivery : reply.delivery !== 'public') {
    await interaction.editReply(toOptions(reply));
    return;
  }
  // A first follow-up would only fill the private placeholder.
  if (!panel) await interaction.editReply({ content: 'Done.' });
  await interaction.followUp(toNew(reply));
}

/** The interaction, if it came from a private message that its reply may replace. */
export function privatePanelOf(
  interaction: BaseInteraction,
): MessageComponentInteraction | ModalMessageModalSubmitInteraction | undefined {
  const fromMessage =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  return fromMessage && interaction.message.flags.has(MessageFlags.Ephemeral) ? interaction : undefined;
}

function toNew(reply: Reply): BaseMessageOptions & { flags?: MessageFlags.Ephemeral } {
  return { ...toOptions(reply), flags: reply.delivery === 'public' ? undefined : MessageFlags.Ephemeral };
}

// Every part is stated, even if empty, so that an edit keeps nothing of the message before.
function toOptions({
  content,
  embeds = [],
  rows = [],
  picture,
  file,
  pings = [],
}: Message): BaseMessageOptions & { attachments: [] } {
  return {
    content: truncate(content, MAX_CONTENT),
    embeds,
    components: rows,
    attachments: [],
    files: [
      ...(picture
        ? [{ attachment: picture.png, name: 'board.png', description: truncate(picture.alt, MAX_ALT_TEXT) }]
        : []),
      ...(file ? [{ attachment: Buffer.from(file.text), name: file.name }] : []),
    ],
    allowedMentions: { parse: [], users: pings },
  };
}
