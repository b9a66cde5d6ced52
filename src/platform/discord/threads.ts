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
export const openThread = (
  context: Context,
  interaction: BaseInteraction,
  name: string,
): Promise<ChannelRef | Refusal> => startThread(context, name, threadTypeFor(interaction)).catch(refusalFor);

async function startThread(
  { caller: { channel, user }, text, rest, pacer }: Context,
  wanted: string,
  type?: ChannelType,
): Promise<ChannelRef> {
  async function start(name: string): Promise<APIChannel> {
    const body = { name, type, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await pacer.acquire();
    return (await rest.post(Routes.threads(channel.channelId), { body })) as APIChannel;
  }

  const { id } = await start(wanted).catch((error: unknown) => {
    if (!failedWith(error, ...NAME_BARRED)) throw error;
    return start(text.posting.plainThreadName);
  });
  await pacer.acquire();
  // If this fails, the board's first mention of the host adds them.
  await rest.put(Routes.threadMembers(id, user.id)).catch(() => undefined);
  return { guildId: channel.guildId, channelId: id };
}

function refusalFor(error: unknown): Refusal {
  if (failedWith(error, Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads))
    return { refused: 'too-many-threads' };
  if (failedWith(error, ...NAME_BARRED) || (error instanceof DiscordAPIError && error.status === 403))
    return { refused: 'thread-refused' };
  throw error;
}
