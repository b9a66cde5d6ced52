import { type BaseInteraction, type ChatInputCommandInteraction, Routes } from 'discord.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { ChannelRef } from '../caller.js';
import type { Refusal } from '../locales/index.js';
import type { Context } from './command.js';
import { requireThreadPermissions, threadTypeFor } from './permissions.js';
import { startThread } from './start-thread.js';

/** Whether a new game gets a thread. The server's default holds only where one can be started. */
export async function wantsThread(
  interaction: ChatInputCommandInteraction,
  byDefault: () => Promise<boolean>,
): Promise<boolean> {
  return interaction.options.getBoolean('thread') ?? (!requireThreadPermissions(interaction) && byDefault());
}

/** Starts a thread, and adds the caller to it. */
export async function openThread(
  context: Context,
  interaction: BaseInteraction,
  name: string,
): Promise<ChannelRef | Refusal> {
  const { caller, rest, pacer } = context;
  const thread = await startThread(context, caller.channel, name, threadTypeFor(interaction));
  if (isRefusal(thread)) return thread;
  await pacer.acquire();
  // If this fails, the board's first mention of the host adds them.
  await rest.put(Routes.threadMembers(thread.channelId, caller.user.id)).catch(() => undefined);
  return thread;
}
