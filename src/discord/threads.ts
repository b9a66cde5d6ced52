import { ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { APIChannel, REST } from 'discord.js';
import type { Human } from '../rules/game.js';
import type { ChannelRef } from '../games/table.js';

/** Starts a thread for a game, with its host in it. */
export async function startThread(
  rest: REST,
  { guildId, channelId }: ChannelRef,
  host: Human,
): Promise<ChannelRef> {
  const body = {
    name: `Scrabble with ${host.name}`,
    type: ChannelType.PublicThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  const { id } = (await rest.post(Routes.threads(channelId), { body })) as APIChannel;
  // If this fails, the board's first mention of the host adds them.
  await rest.put(Routes.threadMembers(id, host.id)).catch(() => undefined);
  return { guildId, channelId: id };
}
