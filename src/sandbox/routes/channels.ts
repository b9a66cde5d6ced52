import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, validate } from '../api-error.js';
import type { Faults } from '../faults.js';
import { route, type Route } from '../http.js';
import { CHANNEL_MENTIONS } from '../mentions.js';
import { type Draft, draftOf, type Messages } from '../messages.js';
import { BOT, type Channel, type Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import { text } from '../schemas/basics.js';
import type { World } from '../world.js';

/** Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

/** The type of a public thread in each channel that can have one. */
const THREAD_TYPES: Partial<Record<ChannelType, ChannelType>> = {
  [ChannelType.GuildText]: ChannelType.PublicThread,
  [ChannelType.GuildAnnouncement]: ChannelType.AnnouncementThread,
};

const threadSchema = z.object({
  name: text(100),
  type: z.enum(ChannelType),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
});

function demand(channel: Channel, permission: keyof typeof PermissionFlagsBits): void {
  if (!channel.allows(PermissionFlagsBits[permission])) throw new ApiError('missingPermissions', permission);
}

/** Without Embed Links, a message that has text is accepted and its embeds are dropped. */
function permitted(channel: Channel, draft: Draft): Draft {
  if (draft.uploads.length > 0) demand(channel, 'AttachFiles');
  if (draft.embeds?.length && !draft.content) demand(channel, 'EmbedLinks');
  return channel.allows(PermissionFlagsBits.EmbedLinks) ? draft : { ...draft, embeds: [] };
}

function mayEnter(channel: Channel): boolean {
  if (channel.type === ChannelType.PrivateThread && !channel.members.has(BOT.id)) return false;
  if (channel.type === ChannelType.GuildVoice && !channel.allows(PermissionFlagsBits.Connect)) return false;
  return channel.hasBot && channel.allows(PermissionFlagsBits.ViewChannel);
}

/** The routes that the bot's own token opens, under its permissions in the channel. */
export function channelRoutes(world: World, messages: Messages, faults: Faults): Route[] {
  const nonces = new Map<string, { message: Message; postedAt: number }>();

  function visibleChannel(id: string): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    if (!mayEnter(channel)) throw new ApiError('missingAccess');
    return channel;
  }

  /** Discord does not promise that installing the app is enough to be sent DMs. */
  function sharesGuild(userId: string): boolean {
    return [...world.guilds.values()].some(({ formerMembers }) => !formerMembers.has(userId));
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
    route('POST /users/@me/channels', ({ body }) => {
      const recipient = world.accounts.get(
        validate(z.object({ recipient_id: z.string() }), body).recipient_id,
      );
      if (!recipient) throw new ApiError('unknownUser');
      const open = [...world.channels.values()].find((channel) => channel.recipient === recipient);
      return channelPayload(open ?? world.addChannel(recipient.name, { recipient }));
    }),
    route('PATCH /channels/:channel', ({ body }, id) => {
      const thread = visibleChannel(id);
      const { name } = validate(threadSchema.pick({ name: true }), body);
      if (!thread.parent) throw new ApiError('missingPermissions', 'ManageChannels');
      if (thread.archived) throw new ApiError('threadArchived');
      if (faults.barredNames?.test(name)) throw new ApiError('titleBlocked');
      thread.name = name;
      return channelPayload(thread);
    }),
    route('POST /channels/:channel/messages', ({ body, uploads }, id) => {
      const channel = visibleChannel(id);
      const draft = draftOf(body, uploads);
      demand(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
      if (channel.locked) throw new ApiError('threadLocked');
      if (channel.closed || channel.recipient?.refusesDms) throw new ApiError('closedDm');
      if (channel.recipient && !sharesGuild(channel.recipient.id)) throw new ApiError('noMutualGuilds');
      return messagePayload(postOnce(channel, permitted(channel, draft)));
    }),
    route('PATCH /channels/:channel/messages/:message', ({ body, uploads }, id, messageId) => {
      const channel = visibleChannel(id);
      const draft = permitted(channel, draftOf(body, uploads));
      return messagePayload(messages.edit(publicMessage(channel, messageId), draft, CHANNEL_MENTIONS));
    }),
    route('POST /channels/:channel/threads', ({ body }, id) => {
      const parent = visibleChannel(id);
      demand(parent, 'CreatePublicThreads');
      const { name, type, auto_archive_duration } = validate(threadSchema, body);
      if (type !== THREAD_TYPES[parent.type]) throw new ApiError('wrongChannelType');
      if (parent.threads.length >= faults.maxThreads) throw new ApiError('tooManyThreads');
      if (faults.barredNames?.test(name)) throw new ApiError('titleBlocked');
      const thread = world.addChannel(name, { guild: parent.guild, parent, type });
      if (auto_archive_duration) thread.autoArchiveMinutes = auto_archive_duration;
      return channelPayload(thread);
    }),
    route('GET /guilds/:guild/threads/active', (_, guildId) => {
      if (!world.guilds.has(guildId)) throw new ApiError('missingAccess');
      const threads = [...world.channels.values()]
        .filter(
          (channel) =>
            channel.guildId === guildId && channel.parent && !channel.archived && mayEnter(channel),
        )
        .map((thread) => ({
          ...channelPayload(thread),
          last_message_id: thread.messages.at(-1)?.id ?? null,
        }));
      return { threads, members: [] };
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
