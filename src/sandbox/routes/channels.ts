import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { z } from 'zod';
import { type Route, route } from '../http.js';
import { CHANNEL_MENTIONS } from '../mentions.js';
import { type Draft, draftOf, type Messages } from '../messages.js';
import type { Channel, Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { ApiError, validate } from '../api-error.js';
import { text } from '../schemas/basics.js';
import type { World } from '../world.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

const threadSchema = z.object({
  name: text(100),
  type: z.literal(ChannelType.PublicThread),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});

function demand(channel: Channel, permission: keyof typeof PermissionFlagsBits): void {
  if (!channel.allows(PermissionFlagsBits[permission])) throw new ApiError('missingPermissions', permission);
}

function demandFor(channel: Channel, { embeds, uploads }: Draft): void {
  if (embeds?.length) demand(channel, 'EmbedLinks');
  if (uploads.length > 0) demand(channel, 'AttachFiles');
}

/** The routes that the bot's own token opens, under its permissions in the channel. */
export function channelRoutes(world: World, messages: Messages): Route[] {
  const nonces = new Map<string, { message: Message; postedAt: number }>();

  function visibleChannel(id: string): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    if (!channel.hasBot || !channel.allows(PermissionFlagsBits.ViewChannel))
      throw new ApiError('missingAccess');
    return channel;
  }

  function publicMessage(channel: Channel, id: string): Message {
    const message = messages.find(id);
    if (message?.channelId !== channel.id || message.ephemeral) throw new ApiError('unknownMessage');
    return message;
  }

  function postOnce(channel: Channel, draft: Draft): Message {
    for (const [nonce, { postedAt }] of nonces) {
      if (world.now() - postedAt <= NONCE_LIFE_MS) break;
      nonces.delete(nonce);
    }
    // A nonce belongs to the author, so it also matches a post in another channel.
    const nonce = String(draft.nonce ?? '');
    const earlier = nonces.get(nonce);
    if (earlier && draft.enforce_nonce) return earlier.message;
    const message = messages.post(channel, draft, CHANNEL_MENTIONS);
    if (nonce && !earlier) nonces.set(nonce, { message, postedAt: world.now() });
    return message;
  }

  return [
    route('POST /channels/:channel/messages', ({ body, uploads }, id) => {
      const channel = visibleChannel(id);
      const draft = draftOf(body, uploads);
      demand(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
      demandFor(channel, draft);
      return messagePayload(postOnce(channel, draft));
    }),
    route('PATCH /channels/:channel/messages/:message', ({ body, uploads }, id, messageId) => {
      const channel = visibleChannel(id);
      const draft = draftOf(body, uploads);
      demandFor(channel, draft);
      return messagePayload(messages.edit(publicMessage(channel, messageId), draft));
    }),
    route('POST /channels/:channel/threads', ({ body }, id) => {
      const parent = visibleChannel(id);
      if (parent.type !== ChannelType.GuildText) throw new ApiError('wrongChannelType');
      demand(parent, 'CreatePublicThreads');
      const { name, auto_archive_duration } = validate(threadSchema, body);
      const thread = world.addChannel(name, { guild: parent.guild, parent });
      if (auto_archive_duration) thread.autoArchiveMinutes = auto_archive_duration;
      return channelPayload(thread);
    }),
    route('PUT /channels/:channel/thread-members/:user', (_, id, userId) => {
      const thread = visibleChannel(id);
      if (!thread.parent) throw new ApiError('wrongChannelType');
      if (thread.archived) throw new ApiError('threadArchived');
      demand(thread, 'SendMessagesInThreads');
      if (!world.accounts.has(userId)) throw new ApiError('unknownMember');
      thread.members.add(userId);
    }),
  ];
}
