import {
  type APIApplication,
  type APIChannel,
  type APIThreadChannel,
  type ChannelType,
  DiscordAPIError,
  type REST,
  type RESTGetAPIGuildThreadsResult,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { ChannelRef } from '../caller.js';
import type { Messages, Refusal } from '../locales/index.js';
import { failedWith } from './failures.js';
import type { Pacer } from './pacer.js';
import { UnconfirmedThreadError } from './rest.js';

const NAME_BARRED = [
  Code.TitleWasBlockedByAutomaticModeration,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords,
];

/**
 * Starts a thread, under a plain name if AutoMod bars the one that is wanted. If an earlier try `mayExist`, the thread
 * that it left is used instead.
 */
export function startThread(
  { text, rest, pacer }: { text: Messages; rest: REST; pacer: Pacer },
  { guildId, channelId }: ChannelRef,
  wanted: string,
  type?: ChannelType,
  mayExist = false,
): Promise<ChannelRef | Refusal> {
  async function findEmpty(name: string): Promise<APIChannel | undefined> {
    await pacer.acquire();
    const { threads } = (await rest.get(Routes.guildActiveThreads(guildId!))) as RESTGetAPIGuildThreadsResult;
    const empty = (threads as APIThreadChannel[]).filter(
      (thread) => thread.parent_id === channelId && thread.name === name && !thread.last_message_id,
    );
    if (empty.length === 0) return undefined;
    await pacer.acquire();
    const { id, bot } = (await rest.get(Routes.currentApplication())) as APIApplication;
    return empty.find(({ owner_id }) => owner_id === (bot?.id ?? id));
  }

  async function start(name: string, failures = 0): Promise<ChannelRef> {
    const found = (mayExist || failures > 0) && (await findEmpty(name));
    if (found) return { guildId, channelId: found.id };
    const body = { name, type, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await pacer.acquire();
    try {
      const { id } = (await rest.post(Routes.threads(channelId), { body })) as APIChannel;
      return { guildId, channelId: id };
    } catch (error) {
      if (!(error instanceof UnconfirmedThreadError) || failures === rest.options.retries) throw error;
      return start(name, failures + 1);
    }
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
