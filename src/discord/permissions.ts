import { ChannelType, PermissionsBitField } from 'discord.js';
import type { BaseInteraction, PermissionsString } from 'discord.js';
import type { Refusal } from '../rules/refusal.js';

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

/** What the bot lacks to post a board here. Replies need no permission, so one that works proves nothing. */
export function lackedForPosting(interaction: BaseInteraction, ...more: PermissionsString[]): string[] {
  const send = interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  return lacked(interaction, ['ViewChannel', send, ...more]);
}

export function requireHostPermissions(interaction: BaseInteraction): Refusal | undefined {
  return refusalFor(lackedForPosting(interaction, 'EmbedLinks'));
}

export function requireThreadPermissions(interaction: BaseInteraction): Refusal | undefined {
  if (interaction.channel?.type !== ChannelType.GuildText) return { refused: 'no-threads-here' };
  return refusalFor(
    lacked(interaction, ['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads', 'EmbedLinks']),
  );
}

export const mayAttach = (interaction: BaseInteraction): boolean =>
  lacked(interaction, ['AttachFiles']).length === 0;

export const isModerator = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has('ManageMessages') ?? false;

/** Those of the permissions that the bot lacks, as Discord's settings name them. */
function lacked(interaction: BaseInteraction, needed: PermissionsString[]): string[] {
  if (!interaction.inGuild()) return [];
  return interaction.appPermissions.missing(needed).map((name) => name.replace(/\B[A-Z]/g, ' $&'));
}

const refusalFor = (names: string[]): Refusal | undefined =>
  names.length > 0 ? { refused: 'missing-permissions', names } : undefined;
