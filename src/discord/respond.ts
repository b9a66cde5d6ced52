import { MessageFlags } from 'discord.js';
import type {
  BaseMessageOptions,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
} from 'discord.js';
import { SECOND } from '../rules/time.js';
import type { Reply } from './command.js';
import { MAX_ALT_TEXT, MAX_CONTENT, truncate } from './message.js';
import type { Message } from './message.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** Discord waits 3 seconds. Answering outright saves a request, so only a slow reply is deferred. */
const PATIENCE = SECOND;

export async function respond(interaction: Answerable, pending: Promise<Reply>): Promise<void> {
  const panel = privatePanelOf(interaction);
  const quick = await within(PATIENCE, pending);
  if (quick) {
    await (panel && !quick.delivery ? panel.update(toOptions(quick)) : interaction.reply(toNew(quick)));
    return;
  }

  await (panel ? panel.deferUpdate() : interaction.deferReply({ flags: MessageFlags.Ephemeral }));
  const reply = await pending;
  if (panel ? !reply.delivery : reply.delivery !== 'public') {
    await interaction.editReply(toOptions(reply));
    return;
  }
  // A first follow-up would only fill the private placeholder.
  if (!panel) await interaction.editReply({ content: 'Done.' });
  await interaction.followUp(toNew(reply));
}

/** The interaction, if it came from a private message that its reply may replace. */
function privatePanelOf(interaction: Answerable): MessageComponentInteraction | undefined {
  const isPrivate = interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
  return isPrivate ? interaction : undefined;
}

async function within<T>(limit: number, pending: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, limit, undefined)));
  return Promise.race([pending, late]).finally(() => clearTimeout(timer));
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
  pings = [],
}: Message): BaseMessageOptions & { attachments: [] } {
  return {
    content: truncate(content, MAX_CONTENT),
    embeds,
    components: rows,
    attachments: [],
    files: picture
      ? [{ attachment: picture.png, name: 'board.png', description: truncate(picture.alt, MAX_ALT_TEXT) }]
      : [],
    allowedMentions: { parse: [], users: pings },
  };
}
