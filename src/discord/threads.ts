// Games in threads of their own, and the button that offers one.
import { channelMention } from '@discordjs/builders';
import { DiscordAPIError, RESTJSONErrorCodes as Code, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { APIChannel, BaseInteraction, ChannelType } from 'discord.js';
import { z } from 'zod';
import { TIMER_OPTIONS } from '../games/new-game.js';
import type { NewGameOptions } from '../games/new-game.js';
import type { ChannelRef } from '../games/table.js';
import { BOARD_STYLES, LANGUAGES, LENGTHS, LEVELS, RULE_SETS } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { answer } from './command.js';
import type { Answer, Context } from './command.js';
import { failedWith } from './failures.js';
import { requireThreadPermissions, threadTypeFor } from './permissions.js';

const NAME_BARRED = [
  Code.TitleWasBlockedByAutomaticModeration,
  Code.MessageWasBlockedByAutomaticModeration,
  Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords,
];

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
  const { lobby } = await context.publicText(options.language ?? 'en');
  const channel = await openThread(context, interaction, lobby.threadName(caller.user.name));
  if (isRefusal(channel)) return channel;
  return answer(games.create({ ...caller, channel }, options), () => ({
    content: text.lobby.inThread(channelMention(channel.channelId)),
  }));
}

export const openThread = (
  context: Context,
  interaction: BaseInteraction,
  name: string,
): Promise<ChannelRef | Refusal> => startThread(context, name, threadTypeFor(interaction)).catch(refusalFor);

async function startThread(
  { caller: { channel, user }, text, rest, pacer }: Context,
  wanted: string,
  type?: ChannelType,
): Promise<ChannelRef> {
  async function start(name: string): Promise<APIChannel> {
    const body = { name, type, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await pacer.acquire();
    return (await rest.post(Routes.threads(channel.channelId), { body })) as APIChannel;
  }

  const { id } = await start(wanted).catch((error: unknown) => {
    if (!failedWith(error, ...NAME_BARRED)) throw error;
    return start(text.posting.plainThreadName);
  });
  await pacer.acquire();
  // If this fails, the board's first mention of the host adds them.
  await rest.put(Routes.threadMembers(id, user.id)).catch(() => undefined);
  return { guildId: channel.guildId, channelId: id };
}

function refusalFor(error: unknown): Refusal {
  if (failedWith(error, Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads))
    return { refused: 'too-many-threads' };
  if (failedWith(error, ...NAME_BARRED) || (error instanceof DiscordAPIError && error.status === 403))
    return { refused: 'thread-refused' };
  throw error;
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
  length: z.enum(LENGTHS).optional(),
  language: z.enum(LANGUAGES).optional(),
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
