import {
  type APIChannel,
  type ChannelType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { ChannelRef } from '../caller.js';
import type { Messages, Refusal } from '../locales/index.js';
import { failedWith } from './failures.js';
import type { Pacer } from './pacer.js';

const NAME_BARRED = [
  Code.TitleWasBlockedByAutomaticModeration,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords,
];

/** Starts a thread, under a plain name if AutoMod bars the one that is wanted. */
export function startThread(
  { text, rest, pacer }: { text: Messages; rest: REST; pacer: Pacer },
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
