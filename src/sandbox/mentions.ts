import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Channel } from './model.js';
import type { AllowedMentions } from './schemas/message.js';

export const CHANNEL_MENTIONS: AllowedMentions = {
  parse: ['users', 'roles', 'everyone'],
  users: [],
  roles: [],
};
export const REPLY_MENTIONS: AllowedMentions = { parse: ['users'], users: [], roles: [] };

/** Who a new public message notifies. */
export function pingedBy(content: string, allowed: AllowedMentions, channel: Channel): string[] {
  const pinged = new Set<string>();
  for (const [, mark, id = ''] of content.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (allowed.parse.includes(kind) || allowed[kind].includes(id)) pinged.add(mark === '&' ? `&${id}` : id);
  }
  const mayPingEveryone =
    allowed.parse.includes('everyone') && channel.allows(PermissionFlagsBits.MentionEveryone);
  if (mayPingEveryone && /@(everyone|here)/.test(content)) pinged.add('everyone');
  return [...pinged];
}
