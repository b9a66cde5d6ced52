import {
  type BaseInteraction,
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
  RESTJSONErrorCodes,
} from 'discord.js';
import pTimeout from 'p-timeout';
import { SECOND } from '../../core/rules/durations.js';
import type { Messages } from '../locales/index.js';
import type { Form, Reply } from './command.js';
import { parseId } from './components.js';
import { failedWith, sendWithTextFallback } from './failures.js';
import { toOptions } from './message.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Discord waits 3 seconds. Answering outright saves a request, so only a slow reply or an upload is deferred. */
const DEFER_AFTER = SECOND;
/** The actions that launch the Activity or open a form. The name of each such form's action ends in `form`. */
const OPENS_A_WINDOW = /^launch$|\bform$/;

/** Answers in time. Returns whether the answer was a message, which follow-ups can come after. */
export async function respond(
  text: Messages,
  interaction: Answerable,
  handle: () => Promise<Reply | Form>,
  reasonToWait?: () => string | undefined,
): Promise<boolean> {
  // One that may have expired is not acted on until Discord has taken the deferral: its sender may have tried again.
  const pending = mayHaveExpired(interaction) ? undefined : handle();
  const quick = pending && (await pTimeout(pending, { milliseconds: DEFER_AFTER, message: false }));
  if (quick && 'launch' in quick && (await launch(interaction))) return false;
  // The 3 seconds include the time that a file takes to arrive.
  if (quick && !hasUpload(quick)) {
    await answerNow(interaction, quick);
    return !('form' in quick);
  }
  await defer(interaction, quick?.delivery, !!pending);
  const reason = pending && !quick && !privatePanelOf(interaction) && reasonToWait?.();
  // The answer itself matters more than this notice.
  if (reason) await interaction.editReply({ content: reason }).catch(() => undefined);
  if (quick) await fill(text, interaction, quick);
  else await answerLater(text, interaction, await (pending ?? handle()));
  return true;
}

const hasUpload = (answer: Reply | Form): answer is Reply & ({ picture: object } | { files: object }) =>
  !('form' in answer) && Boolean(answer.picture ?? answer.files);

/** A form or a launch changes nothing and cannot follow a deferral, so it goes ahead even if this clock is fast. */
export function mayHaveExpired(interaction: Answerable): boolean {
  const isExempt = interaction.isButton() && OPENS_A_WINDOW.test(parseId(interaction.customId).action);
  return !isExempt && Date.now() - interaction.createdTimestamp > 1.5 * SECOND;
}

/** False if Discord refuses, as it may in a large server. */
async function launch(interaction: Answerable): Promise<boolean> {
  try {
    await interaction.launchActivity();
    return true;
  } catch (error) {
    if (error instanceof DiscordAPIError) return false;
    throw error;
  }
}

async function answerNow(interaction: Answerable, answer: Reply | Form): Promise<unknown> {
  if ('form' in answer) return !interaction.isModalSubmit() && interaction.showModal(answer.form);
  const panel = privatePanelOf(interaction);
  return panel && !answer.delivery ? panel.update(toOptions(answer)) : interaction.reply(toNew(answer));
}

export async function defer(
  interaction: Answerable,
  delivery: Reply['delivery'],
  hasActed: boolean,
): Promise<void> {
  const panel = privatePanelOf(interaction);
  try {
    await (panel && !delivery ? panel.deferUpdate() : interaction.deferReply({ flags: flagsFor(delivery) }));
  } catch (error) {
    // A 5xx can hide a deferral that was taken, and then the second try is refused.
    if (!hasActed || !failedWith(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
      throw error;
    interaction.deferred = true;
  }
}

async function answerLater(text: Messages, interaction: Answerable, answer: Reply | Form): Promise<unknown> {
  const panel = privatePanelOf(interaction);
  const reply: Reply = 'form' in answer ? { content: text.replies.formTooLate, delivery: 'apart' } : answer;
  if (panel ? !reply.delivery : reply.delivery !== 'public') return fill(text, interaction, reply);
  // A first follow-up would only fill the private placeholder.
  if (!panel) await interaction.editReply({ content: text.replies.done });
  return sendWithTextFallback(text, reply, (message) =>
    interaction.followUp(toNew({ ...message, delivery: reply.delivery })),
  );
}

/** Puts the reply where the deferral left room for it. */
function fill(text: Messages, interaction: Answerable, reply: Reply): Promise<unknown> {
  return sendWithTextFallback(text, reply, (message) => interaction.editReply(toOptions(message)));
}

/** The interaction, if it came from a private message that its reply may replace. */
export function privatePanelOf(
  interaction: BaseInteraction,
): MessageComponentInteraction | ModalMessageModalSubmitInteraction | undefined {
  const fromMessage =
    interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
  return fromMessage && interaction.message.flags.has(MessageFlags.Ephemeral) ? interaction : undefined;
}

export function toNew(reply: Reply): BaseMessageOptions & { flags?: MessageFlags.Ephemeral } {
  return { ...toOptions(reply), flags: flagsFor(reply.delivery) };
}

const flagsFor = (delivery: Reply['delivery']): MessageFlags.Ephemeral | undefined =>
  delivery === 'public' ? undefined : MessageFlags.Ephemeral;
