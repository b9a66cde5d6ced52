// The model as Discord's API spells it, with the fields that a client reads.
import { ApplicationFlags, MessageType, OverwriteType } from 'discord-api-types/v10';
import {
  type Account,
  type Application,
  BOT,
  type Channel,
  type Guild,
  type Message,
  USUAL_PERMISSIONS,
} from './model.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';

export function applicationPayload({ entryPoint }: Application): object {
  return { id: BOT.id, name: BOT.name, flags: entryPoint ? ApplicationFlags.Embedded : 0 };
}

export function userPayload({ id, name, bot }: Account): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}

/** A member without its `user`, as `resolved` holds it. */
export function membershipPayload({ permissions }: Account): object {
  return { roles: [], nick: null, joined_at: LONG_AGO, flags: 0, permissions: String(permissions) };
}

export function memberPayload(account: Account): object {
  return { ...membershipPayload(account), user: userPayload(account) };
}

export function channelPayload(channel: Channel): object {
  const { id, type, name, guildId, parent, recipient } = channel;
  if (recipient) return { id, type, recipients: [userPayload(recipient)] };
  // Discord does not promise to say who is in it.
  if (channel.people) return { id, type };
  const [allow, deny] = [channel.permissions & ~USUAL_PERMISSIONS, USUAL_PERMISSIONS & ~channel.permissions];
  const permission_overwrites = [
    { id: BOT.id, type: OverwriteType.Member, allow: String(allow), deny: String(deny) },
  ];
  if (!parent) return { id, type, name, guild_id: guildId, parent_id: null, permission_overwrites };
  const thread_metadata = {
    archived: channel.archived,
    auto_archive_duration: channel.autoArchiveMinutes,
    archive_timestamp: LONG_AGO,
    locked: channel.locked,
  };
  return { id, type, name, guild_id: guildId, parent_id: parent.id, owner_id: BOT.id, thread_metadata };
}

export function guildPayload({ id, channels }: Guild): object {
  return {
    id,
    name: 'Sandbox',
    unavailable: false,
    joined_at: LONG_AGO,
    roles: [{ id, name: '@everyone', position: 0, flags: 0, permissions: String(USUAL_PERMISSIONS) }],
    members: [memberPayload(BOT)],
    channels: [...channels].filter(({ parent }) => !parent).map(channelPayload),
    threads: [...channels].filter(({ parent, archived }) => parent && !archived).map(channelPayload),
  };
}

export function messagePayload({
  id,
  channelId,
  content,
  embeds,
  components,
  attachments,
  flags,
}: Message): object {
  return {
    id,
    channel_id: channelId,
    type: MessageType.Default,
    author: userPayload(BOT),
    content,
    embeds,
    components,
    attachments: attachments.map(({ data, ...named }) => ({ ...named, size: data.length })),
    flags,
  };
}
