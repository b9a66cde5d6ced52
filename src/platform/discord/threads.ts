import {
  type APIChannel,
  type BaseInteraction,
  type ChannelType,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { ChannelRef } from '../caller.js';
import type { Refusal } from '../locales/index.js';
import type { Context } from './command.js';
import { failedWith } from './failures.js';
import { requireThreadPermissions, threadTypeFor } from './permissions.js';

const NAME_BARRED = [
  Code.TitleWasBlockedByAutomaticModeration,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords,
];

/** Whether a new game gets a thread. The server's default holds only where one can be started. */
export async function wantsThread(
  interaction: ChatInputCommandInteraction,
  byDefault: () => Promise<boolean>,
): Promise<boolean> {
  return interaction.options.getBoolean('thread') ?? (!requireThreadPermissions(interaction) && byDefault());
}

/** Starts a thread, and adds the caller to it. */
export async function openThread(
  context: Context,
  interaction: BaseInteraction,
  name: string,
): Promise<ChannelRef | Refusal> {
  const { caller, rest, pacer } = context;
  const thread = await startThread(context, caller.channel, name, threadTypeFor(interaction));
  if (isRefusal(thread)) return thread;
  await pacer.acquire();
  // If this fails, the board's first mention of the host adds them.
  await rest.put(Routes.threadMembers(thread.channelId, caller.user.id)).catch(() => undefined);
  return thread;
}

/** Starts a thread, under a plain name if AutoMod bars the one that is wanted. */
export function startThread(
  { text, rest, pacer }: Pick<Context, 'text' | 'rest' | 'pacer'>,
  { guildId, channelId }: ChannelRef,
  wanted: string,
  type?: ChannelType,
): Promise<ChannelRef | Refusal> {
  async function start(name: string): Promise<ChannelRef> {
    const body = { name, type, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await pacer.acquire();
    const { id } = (await rest.post(Routes.threads(channelId), { body })) as APIChannel;
    return { guildId, channelId: id };
  }

  return start(wanted)
    .catch((error: unknown) => {
      if (!failedWith(error, ...NAME_BARRED)) throw error;
      return start(text.posting.plainThreadName);
    })
    .catch(refusalFor);
}

function refusalFor(error: unknown): Refusal {
  if (failedWith(error, Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads))
    return { refused: 'too-many-threads' };
  if (failedWith(error, ...NAME_BARRED) || (error instanceof DiscordAPIError && error.status === 403))
    return { refused: 'thread-refused' };
  throw error;
}
