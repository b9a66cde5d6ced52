import { channelMention } from '@discordjs/builders';
import type { ChatInputCommandInteraction } from 'discord.js';
import { BOARD_STYLES } from '../src/core/rules/choices.js';
import { isRefusal } from '../src/core/rules/refusal.js';
import type { DuplicateOptions } from '../src/features/duplicate/duplicate-service.js';
import { ROUNDS, SECONDS } from '../src/features/duplicate/limits.js';
import type { Command, Context } from '../src/features/index.js';
import { answer, type Outcome } from '../src/platform/discord/command.js';
import { requireHostPermissions, requireThreadPermissions } from '../src/platform/discord/permissions.js';
import {
  choices,
  chosen,
  languageOption,
  listOption,
  listOptionsOf,
  named,
  serverCommand,
} from '../src/platform/discord/slash.js';
import { openThread, wantsThread } from '../src/platform/discord/threads.js';

export const duplicate = {
  data: serverCommand('duplicate', 'Start a game for everyone here, all with the same tiles')
    .addIntegerOption((option) =>
      named(option, 'rounds', `How many racks to play; ${ROUNDS.default} by default`)
        .setMinValue(ROUNDS.min)
        .setMaxValue(ROUNDS.max),
    )
    .addIntegerOption((option) =>
      named(option, 'seconds', `The time for each round; ${SECONDS.default} by default`)
        .setMinValue(SECONDS.min)
        .setMaxValue(SECONDS.max),
    )
    .addStringOption((option) =>
      named(option, 'board', 'Show the board as a picture or as text').addChoices(choices(BOARD_STYLES)),
    )
    .addStringOption(languageOption('The language of the tiles and the words'))
    .addStringOption(listOption)
    .addBooleanOption((option) => named(option, 'thread', 'Play in a new thread')),

  async execute(context, interaction) {
    const { duplicate, settings, caller, text } = context;
    const options = optionsIn(context, interaction);
    if (await wantsThread(interaction, () => settings.prefersThreads(caller)))
      return createInThread(context, interaction, options);
    return (
      requireHostPermissions(interaction) ??
      answer(duplicate.create(caller, options), ({ rounds }) => ({ content: text.duplicate.started(rounds) }))
    );
  },
} satisfies Command;

function optionsIn({ mayAttach }: Context, interaction: ChatInputCommandInteraction): DuplicateOptions {
  return {
    rounds: interaction.options.getInteger('rounds') ?? undefined,
    seconds: interaction.options.getInteger('seconds') ?? undefined,
    board: mayAttach ? chosen(interaction, 'board', BOARD_STYLES) : 'text',
    ...listOptionsOf(interaction),
  };
}

async function createInThread(
  context: Context,
  interaction: ChatInputCommandInteraction,
  options: DuplicateOptions,
): Promise<Outcome> {
  const { duplicate, caller, text } = context;
  const name = (await context.publicText(options.language ?? 'en')).duplicate.threadName(caller.user.name);
  const channel =
    requireThreadPermissions(interaction) ??
    (await duplicate.requestThread(caller, options)) ??
    (await openThread(context, interaction, name));
  if (isRefusal(channel)) return channel;
  return answer(duplicate.create({ ...caller, channel }, options), () => ({
    content: text.replies.inThread(channelMention(channel.channelId)),
  }));
}
