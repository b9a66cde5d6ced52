// Games in threads of their own, and the button that offers one.
import { channelMention } from '@discordjs/builders';
import { ChannelType, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { APIChannel, BaseInteraction, REST } from 'discord.js';
import { z } from 'zod';
import { TIMER_OPTIONS } from '../games/new-game.js';
import type { NewGameOptions } from '../games/new-game.js';
import type { ChannelRef } from '../games/table.js';
import { BOARD_STYLES, LEVELS, RULE_SETS } from '../rules/game.js';
import { answer } from './command.js';
import type { Answer, Context } from './command.js';
import { requireThreadPermissions } from './permissions.js';

/** The options are checked first, so that a refusal leaves no empty thread behind. */
export async function createInThread(
  context: Context,
  interaction: BaseInteraction,
  options: NewGameOptions,
  offerId?: string,
): Promise<Answer> {
  const { games, caller, text } = context;
  const refusal =
    requireThreadPermissions(interaction) ?? (await games.requestThread(caller, options, offerId));
  if (refusal) return refusal;
  const channel = await startThread(interaction.client.rest, context);
  return answer(games.create({ ...caller, channel }, options), () => ({
    content: text.lobby.inThread(channelMention(channel.channelId)),
  }));
}

async function startThread(rest: REST, { caller: { channel, user }, text }: Context): Promise<ChannelRef> {
  const body = {
    name: text.lobby.threadName(user.name),
    type: ChannelType.PublicThread,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  };
  const { id } = (await rest.post(Routes.threads(channel.channelId), { body })) as APIChannel;
  // If this fails, the board's first mention of the host adds them.
  await rest.put(Routes.threadMembers(id, user.id)).catch(() => undefined);
  return { guildId: channel.guildId, channelId: id };
}

// Three ids fit a button beside the other options only in this shorter form.
const packId = (id: string): string =>
  Buffer.from(BigInt(id).toString(16).padStart(16, '0'), 'hex').toString('base64url');
const unpackId = (text: string): string => Buffer.from(text, 'base64url').readBigUInt64BE().toString();

/** The options in the id of an offer's button. Their order is part of the id, so new ones go last. */
const packed = z.object({
  guests: z
    .string()
    .default('')
    .transform((ids) => ids.split(',').filter(Boolean).map(unpackId)),
  players: z.coerce.number().optional(),
  board: z.enum(BOARD_STYLES).optional(),
  computer: z.enum(LEVELS).optional(),
  hints: z.stringbool().optional(),
  timer: z.enum(TIMER_OPTIONS).optional(),
  minutes: z.coerce.number().optional(),
  rules: z.enum(RULE_SETS).optional(),
});
const FIELDS = packed.keyof().options;

export function packOptions(options: NewGameOptions): string[] {
  return FIELDS.map((field) =>
    String((field === 'guests' ? options.guests?.map(packId) : options[field]) ?? ''),
  );
}

export function unpackOptions(args: string[]): NewGameOptions {
  return packed.parse(Object.fromEntries(FIELDS.map((field, index) => [field, args[index] || undefined])));
}
