import {
  type APIApplication,
  ApplicationIntegrationType,
  type BaseInteraction,
  ChannelType,
  type Client,
  PermissionsBitField,
  type PermissionsString,
} from 'discord.js';
import type { ChannelRef } from '../caller.js';
import type { Refusal } from '../locales/index.js';

const INVITE_PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
  'SendMessagesInThreads',
]);

export function inviteLink(applicationId: string): string {
  const query = `client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS.bitfield}`;
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** The link that adds the app to a user's own account, if the Developer Portal allows that. */
export function userInstallLink({
  id,
  integration_types_config: allowed,
}: APIApplication): string | undefined {
  const { UserInstall } = ApplicationIntegrationType;
  const query = `client_id=${id}&scope=applications.commands&integration_type=${UserInstall}`;
  return allowed?.[UserInstall] && `https://discord.com/oauth2/authorize?${query}`;
}

/** What the bot lacks to post a board here. Replies need no permission, so one that works proves nothing. */
export function missingForPosting(interaction: BaseInteraction): string[] {
  const send = interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  return missingPermissions(interaction, ['ViewChannel', send]);
}

export function requireHostPermissions(interaction: BaseInteraction): Refusal | undefined {
  return requireBot(interaction) ?? refusalFor(missingForPosting(interaction));
}

export function requireThreadPermissions(interaction: BaseInteraction): Refusal | undefined {
  const absent = requireBot(interaction);
  if (absent) return absent;
  if (!threadTypeFor(interaction)) return { refused: 'no-threads-here' };
  return refusalFor(
    missingPermissions(interaction, ['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads']),
  );
}

/** The type of a public thread in this channel, if it can have one. */
export function threadTypeFor({ channel }: BaseInteraction): ChannelType | undefined {
  if (channel?.type === ChannelType.GuildAnnouncement) return ChannelType.AnnouncementThread;
  return channel?.type === ChannelType.GuildText ? ChannelType.PublicThread : undefined;
}

export const mayAttach = (interaction: BaseInteraction): boolean =>
  missingPermissions(interaction, ['AttachFiles']).length === 0;

export const mayEmbed = (interaction: BaseInteraction): boolean =>
  missingPermissions(interaction, ['EmbedLinks']).length === 0;

/** Discord drops an embed without a word if the bot may not send one, so a channel that is not known counts as refusing. */
export function mayEmbedIn({ guilds }: Client, { guildId, channelId }: ChannelRef): boolean {
  if (guildId === null) return true;
  const guild = guilds.cache.get(guildId);
  const bot = guild?.members.me;
  return !!bot && !!guild.channels.cache.get(channelId)?.permissionsFor(bot)?.has('EmbedLinks');
}

export const isModerator = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has('ManageMessages') ?? false;

export const managesServer = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has('ManageGuild') ?? false;

/** What the bot lacks to post in another channel of the server. */
export function missingIn({ guild }: BaseInteraction, channelId: string): string[] {
  const needed: PermissionsString[] = ['ViewChannel', 'SendMessages'];
  const channel = guild?.channels.cache.get(channelId);
  return (
    channel && guild?.members.me ? channel.permissionsFor(guild.members.me).missing(needed) : needed
  ).map(spelled);
}

/** "Add App" can give a server the commands without the bot. The client knows only the servers that the bot is in. */
export function requireBot({ guildId, guild, applicationId }: BaseInteraction): Refusal | undefined {
  return guildId && !guild ? { refused: 'bot-absent', invite: inviteLink(applicationId) } : undefined;
}

/** Those of the permissions that the bot lacks, as Discord's settings name them. */
function missingPermissions(interaction: BaseInteraction, needed: PermissionsString[]): string[] {
  if (!interaction.inGuild()) return [];
  return interaction.appPermissions.missing(needed).map(spelled);
}

const spelled = (permission: string): string => permission.replace(/\B[A-Z]/g, ' $&');

const refusalFor = (names: string[]): Refusal | undefined =>
  names.length > 0 ? { refused: 'missing-permissions', names } : undefined;
