import { ChannelType, OAuth2Routes, PermissionFlagsBits, PermissionsBitField } from 'discord.js';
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
  return `${OAuth2Routes.authorizationURL.replace(/\/api\/v\d+/, '')}?${query}`;
}

/** Replies work without any permission, so a command that works does not show that a board could be posted. */
export function unlessAbleToPost(interaction: BaseInteraction, inNewThread: boolean): Refusal | undefined {
  if (inNewThread && !mayHaveThreads(interaction)) return { refused: 'no-threads-here' };
  if (!interaction.inGuild()) return undefined;
  const send = inNewThread || interaction.channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: PermissionsString[] = ['ViewChannel', send, 'EmbedLinks'];
  if (inNewThread) needed.push('CreatePublicThreads');
  const names = interaction.appPermissions.missing(needed).map((name) => name.replace(/\B[A-Z]/g, ' $&'));
  return names.length > 0 ? { refused: 'missing-permissions', names } : undefined;
}

export function mayAttach(interaction: BaseInteraction): boolean {
  return !interaction.inGuild() || interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
}

export function isModerator({ memberPermissions }: BaseInteraction): boolean {
  return memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false;
}

const mayHaveThreads = ({ channel }: BaseInteraction): boolean => channel?.type === ChannelType.GuildText;
