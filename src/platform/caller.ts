import type { Human } from '../core/rules/schema.js';

/** A channel or thread. A DM has no server. */
export interface ChannelRef {
  guildId: string | null;
  channelId: string;
  /** A DM or group DM between people. The bot is not in it, and can speak only in answer to an interaction. */
  answerOnly?: boolean;
}

/** A user on one server, or in DMs. */
export interface MemberRef {
  guildId: string | null;
  userId: string;
}

/** Who is asking, and where. The front end has checked all of it. */
export interface Caller {
  channel: ChannelRef;
  user: Human;
  /** Unique to the request, so that one which arrives twice acts once. A new game takes it as its id. */
  requestId: string;
  isModerator?: boolean;
  managesServer?: boolean;
}

export const memberOf = ({ channel, user }: Pick<Caller, 'channel' | 'user'>): MemberRef => ({
  guildId: channel.guildId,
  userId: user.id,
});

// In a key, all DMs count as one server.
const DMS = 'dm';

export const serverKey = (guildId: string | null): string => guildId ?? DMS;

export const channelKey = ({ guildId, channelId }: ChannelRef): string =>
  `${serverKey(guildId)}/${channelId}`;

export const memberKey = ({ guildId, userId }: MemberRef): string => `${serverKey(guildId)}/${userId}`;

/** The server that a key begins with. */
export function serverAt(key: string): string | null {
  const [server = DMS] = key.split('/');
  return server === DMS ? null : server;
}

export const channelAt = (key: string): ChannelRef => ({
  guildId: serverAt(key),
  channelId: key.split('/')[1] ?? '',
});

export const memberAt = (key: string): MemberRef => ({
  guildId: serverAt(key),
  userId: key.split('/')[1] ?? '',
});

/** A link to a channel, or to a message in it. A mention of an archived thread may show as unknown, but this always works. */
export const addressOf = ({ guildId, channelId }: ChannelRef, messageId?: string): string =>
  `https://discord.com/channels/${[guildId ?? '@me', channelId, messageId].filter(Boolean).join('/')}`;
