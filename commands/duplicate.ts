import { channelMention } from '@discordjs/builders';
import type { ChatInputCommandInteraction } from 'discord.js';
import { answer } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { requireHostPermissions, requireThreadPermissions } from '../src/discord/permissions.js';
import { choices, chosen, named, serverCommand } from '../src/discord/slash.js';
import { openThread } from '../src/discord/threads.js';
import { duplicateMessage, sealedReply } from '../src/discord/views/duplicate.js';
import { offerLink } from '../src/discord/views/link.js';
import { moveForm, typedIn } from '../src/discord/views/move-form.js';
import { refusedAnswer } from '../src/discord/views/round.js';
import type { MoveText } from '../src/notation/move.js';
import type { DuplicateOptions } from '../src/rounds/duplicate-service.js';
import { ROUNDS, SECONDS } from '../src/rules/rounds.js';
import { BOARD_STYLES } from '../src/rules/game.js';
import type { BoardStyle } from '../src/rules/game.js';
import { isRefusal } from '../src/rules/refusal.js';
import { LANGUAGES } from '../src/rules/tile-set.js';

export const duplicate = {
  data: serverCommand('duplicate')
    .addIntegerOption((option) =>
      named(option, 'duplicate', 'rounds').setMinValue(ROUNDS.min).setMaxValue(ROUNDS.max),
    )
    .addIntegerOption((option) =>
      named(option, 'duplicate', 'seconds').setMinValue(SECONDS.min).setMaxValue(SECONDS.max),
    )
    .addStringOption((option) => named(option, 'duplicate', 'board').addChoices(choices(BOARD_STYLES)))
    .addStringOption((option) => named(option, 'duplicate', 'language').addChoices(choices(LANGUAGES)))
    .addBooleanOption((option) => named(option, 'duplicate', 'thread')),

  async execute(context, interaction) {
    const { duplicate, settings, caller, text } = context;
    const options = optionsIn(context, interaction);
    // The server's default holds only where a thread can be started.
    const inThread =
      interaction.options.getBoolean('thread') ??
      (!requireThreadPermissions(interaction) && (await settings.prefersThreads(caller)));
    if (inThread) return createInThread(context, interaction, options);
    return (
      requireHostPermissions(interaction) ??
      answer(duplicate.create(caller, options), ({ rounds }) => ({ content: text.duplicate.started(rounds) }))
    );
  },

  components: {
    'round-form': ({ duplicate, caller, text }, [stamp, ...typed]) =>
      answer(duplicate.view(caller, stamp || undefined), (view) =>
        moveForm(text, view, ['round-typed', view.stamp], typed.join(':'), text.round.formHelp),
      ),

    'round-typed': (context, [stamp], interaction) => answerRound(context, typedIn(interaction), stamp),

    'round-web': (context, _, { locale }) => offerRoundLink(context, locale),
  },
} satisfies Command;

// While a duplicate game is running, `/play`, `/rack` and `/board` come here.

export async function answerRound(context: Context, typed: MoveText, stamp?: string): Promise<Answer> {
  const view = await context.duplicate.answer(context.caller, typed, stamp);
  return isRefusal(view)
    ? refusedAnswer(context.text, view, ['round-form', stamp ?? ''], typed)
    : sealedReply(context, view);
}

export function showRound(context: Context, style?: BoardStyle): Promise<Answer> {
  const { duplicate, caller, text, web, mayAttach } = context;
  return answer(duplicate.view(caller), (view) =>
    duplicateMessage(text, view, !!web, mayAttach ? style : 'text'),
  );
}

export const offerRoundLink = (context: Context, locale: string): Promise<Answer> =>
  offerLink(context, locale, 'duplicate', () => context.duplicate.view(context.caller));

function optionsIn({ mayAttach }: Context, interaction: ChatInputCommandInteraction): DuplicateOptions {
  return {
    rounds: interaction.options.getInteger('rounds') ?? undefined,
    seconds: interaction.options.getInteger('seconds') ?? undefined,
    board: mayAttach ? chosen(interaction, 'board', BOARD_STYLES) : 'text',
    language: chosen(interaction, 'language', LANGUAGES),
  };
}

async function createInThread(
  context: Context,
  interaction: ChatInputCommandInteraction,
  options: DuplicateOptions,
): Promise<Answer> {
  const { duplicate, caller, text } = context;
  const name = (await context.publicText(options.language ?? 'en')).duplicate.threadName(caller.user.name);
  const channel =
    requireThreadPermissions(interaction) ??
    (await duplicate.requestThread(caller, options)) ??
    (await openThread(context, interaction, name));
  if (isRefusal(channel)) return channel;
  return answer(duplicate.create({ ...caller, channel }, options), () => ({
    content: text.lobby.inThread(channelMention(channel.channelId)),
  }));
}
