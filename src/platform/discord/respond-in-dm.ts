// Answering in a DM between people, where only an interaction's first response is sure to be public.
import { type BaseMessageOptions, RESTJSONErrorCodes } from 'discord.js';
import pTimeout from 'p-timeout';
import { SECOND } from '../../core/rules/durations.js';
import type { Messages } from '../locales/index.js';
import type { Form, Reply, Unposted } from './command.js';
import { failedWith } from './failures.js';
import type { FollowUps } from './follow-ups.js';
import { lines } from './markdown.js';
import { type Message, toOptions } from './message.js';
import { type Answerable, defer, mayHaveExpired, respond, toNew } from './respond.js';

/** Longer than elsewhere, because a deferred message notifies nobody. */
const DEFER_AFTER = 1.5 * SECOND;

interface Handlers {
  handle: () => Promise<Reply | Form>;
  unposted: (evenIfPosted: boolean) => Promise<Unposted | undefined>;
  followUps: FollowUps;
}

interface Answer {
  reply: Reply | Form;
  unposted?: Unposted;
}

/** Shows the channel whatever is unposted, and then replies privately. Gives the reply's id, if it is a follow-up. */
export async function respondInDm(
  text: Messages,
  interaction: Answerable,
  handlers: Handlers,
): Promise<string | undefined> {
  const pending = mayHaveExpired(interaction) ? undefined : prepare(text, handlers);
  const quick = pending && (await pTimeout(pending, { milliseconds: DEFER_AFTER, message: false }));
  if (quick && !quick.unposted)
    return void (await respond(text, interaction, () => Promise.resolve(quick.reply)));
  // The deferral must be public, as a board may yet need its place.
  if (!quick) {
    await defer(interaction, 'public', !!pending).catch(async (error: unknown) => {
      await (await pending)?.unposted?.settle?.();
      throw error;
    });
  }

  const { reply: given, unposted } = await (pending ?? prepare(text, handlers));
  const reply: Reply = 'form' in given ? { content: text.replies.formTooLate } : given;
  const first = reply.delivery === 'public' ? reply : unposted?.message;
  let messageId: string | undefined;
  try {
    // A follow-up to a placeholder that is still empty would fill it, in public.
    messageId = await sendFirst(interaction, first ?? { content: text.replies.done });
    if (first) await addPicture(interaction, first);
    if (unposted) handlers.followUps.keep(messageId, interaction.webhook);
  } finally {
    await unposted?.settle?.(messageId);
  }
  if (reply === first) return undefined;
  const { id } = await interaction.followUp(toNew(reply));
  if (!unposted) await interaction.deleteReply();
  return id;
}

/** A form, a launch and a public reply each need the first response for themselves. */
async function prepare(text: Messages, { handle, unposted: find }: Handlers): Promise<Answer> {
  const reply = await handle();
  if ('form' in reply) {
    // But nobody should type a move for a board that they have not seen.
    const unposted = await find(false);
    return { reply: unposted ? { content: text.replies.boardFirst } : reply, unposted };
  }
  if (reply.launch || reply.delivery === 'public') return { reply };
  const found = await find(!!reply.isStale);
  if (!found || found.settle) return { reply, unposted: found };
  return {
    reply: { ...found.message, ...reply, content: lines(reply.content, found.message.content), pings: [] },
  };
}

/** Text goes first, as a mention notifies only in a new message, and an upload could outlast Discord's 3 seconds. */
async function sendFirst(interaction: Answerable, message: Message): Promise<string> {
  const plain = toOptions({ ...message, picture: undefined, mayEmbed: true });
  const messageId = interaction.deferred ? null : await replyWith(interaction, plain);
  return messageId ?? (await interaction.editReply(plain)).id;
}

/** Gives no id if a 5xx hid a reply that was taken. */
async function replyWith(interaction: Answerable, options: BaseMessageOptions): Promise<string | null> {
  try {
    return (await interaction.reply({ ...options, withResponse: true })).interaction.responseMessageId;
  } catch (error) {
    if (!failedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    interaction.replied = true;
    return null;
  }
}

/** If this fails, the board stays as text. */
async function addPicture(interaction: Answerable, message: Message): Promise<void> {
  if (message.picture) await interaction.editReply(toOptions(message)).catch(() => undefined);
}
