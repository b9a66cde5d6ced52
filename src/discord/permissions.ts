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

/** Replies work without any permission, so a command that works does not show that a board could be posted. */
export function lackedForPosting(interaction: BaseInteraction, ...more: PermissionsString[]): string[] {
  const send = interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  return lacked(interaction, ['ViewChannel', send, ...more]);
}

export function unlessAbleToHost(interaction: BaseInteraction): Refusal | undefined {
  return unlessNone(lackedForPosting(interaction, 'EmbedLinks'));
}

export function unlessAbleToHostThread(interaction: BaseInteraction): Refusal | undefined {
  if (interaction.channel?.type !== ChannelType.GuildText) return { refused: 'no-threads-here' };
  return unlessNone(
    lacked(interaction, ['ViewChannel', 'CreatePublicThreads', 'SendMessagesInThreads', 'EmbedLinks']),
  );
}

export const mayAttach = (interaction: BaseInteraction): boolean =>
  lacked(interaction, ['AttachFiles']).length === 0;

export const isModerator = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has('ManageMessages') ?? false;

/** As Discord's settings name them. */
function lacked(interaction: BaseInteraction, needed: PermissionsString[]): string[] {
  if (!interaction.inGuild()) return [];
  return interaction.appPermissions.missing(needed).map((name) => name.replace(/\B[A-Z]/g, ' $&'));
}

const unlessNone = (names: string[]): Refusal | undefined =>
  names.length > 0 ? { refused: 'missing-permissions', names } : undefined;
