import type { ChatInputCommandInteraction } from 'discord.js';
import type { Command, Context } from '../src/discord/command.js';
import { button, row } from '../src/discord/components.js';
import { requireHostPermissions, requireThreadPermissions } from '../src/discord/permissions.js';
import { choices, chosen, gameCommand, named } from '../src/discord/slash.js';
import { createInThread, packOptions, unpackOptions } from '../src/discord/threads.js';
import { lobbyReply } from '../src/discord/views/lobby.js';
import { TIMER_OPTIONS } from '../src/games/new-game.js';
import type { NewGameOptions } from '../src/games/new-game.js';
import { describeRefusal, sentences } from '../src/languages/describe.js';
import { MAX_MINUTES } from '../src/rules/deadlines.js';
import { BOARD_STYLES, LANGUAGES, LENGTHS, LEVELS, MAX_SEATS, RULE_SETS } from '../src/rules/game.js';
import { isRefusal } from '../src/rules/refusal.js';

const GUEST_OPTIONS = ['player2', 'player3', 'player4'];

export const newgame = {
  data: gameCommand('newgame')
    .addIntegerOption((option) => named(option, 'newgame', 'players').setMinValue(1).setMaxValue(MAX_SEATS))
    .addUserOption((option) => named(option, 'newgame', 'player2'))
    .addUserOption((option) => named(option, 'newgame', 'player3'))
    .addUserOption((option) => named(option, 'newgame', 'player4'))
    .addStringOption((option) => named(option, 'newgame', 'board').addChoices(choices(BOARD_STYLES)))
    .addStringOption((option) => named(option, 'newgame', 'computer').addChoices(choices(LEVELS)))
    .addBooleanOption((option) => named(option, 'newgame', 'hints'))
    .addBooleanOption((option) => named(option, 'newgame', 'thread'))
    .addStringOption((option) => named(option, 'newgame', 'timer').addChoices(choices(TIMER_OPTIONS)))
    .addIntegerOption((option) => named(option, 'newgame', 'minutes').setMinValue(1).setMaxValue(MAX_MINUTES))
    .addStringOption((option) => named(option, 'newgame', 'rules').addChoices(choices(RULE_SETS)))
    .addStringOption((option) => named(option, 'newgame', 'length').addChoices(choices(LENGTHS)))
    .addStringOption((option) => named(option, 'newgame', 'language').addChoices(choices(LANGUAGES))),

  async execute(context, interaction) {
    const { games, settings, caller, text } = context;
    if (GUEST_OPTIONS.some((name) => interaction.options.getUser(name)?.bot))
      return { refused: 'invited-bot' };
    const options = drawable(context, optionsIn(interaction));
    // The server's default holds only where a thread can be started.
    const inThread =
      interaction.options.getBoolean('thread') ??
      (!requireThreadPermissions(interaction) && (await settings.prefersThreads(caller)));
    if (inThread) return createInThread(context, interaction, options);

    const table = requireHostPermissions(interaction) ?? (await games.create(caller, options));
    if (!isRefusal(table)) return lobbyReply(context, table, text.lobby.youOpened);
    const isBusy = ['game-running', 'lobby-open', 'duplicate-running'].includes(table.refused);
    if (!isBusy || requireThreadPermissions(interaction)) return table;
    return {
      content: sentences(describeRefusal(text, table), text.lobby.threadOffer),
      rows: [row(button(text.buttons.thread, ['thread', ...packOptions(options)], 'Primary'))],
    };
  },

  components: {
    thread: (context, args, interaction) =>
      createInThread(context, interaction, drawable(context, unpackOptions(args)), interaction.message?.id),
  },
} satisfies Command;

function optionsIn(interaction: ChatInputCommandInteraction): NewGameOptions {
  const { options } = interaction;
  return {
    guests: GUEST_OPTIONS.flatMap((name) => options.getUser(name)?.id ?? []),
    players: options.getInteger('players') ?? undefined,
    board: chosen(interaction, 'board', BOARD_STYLES),
    computer: chosen(interaction, 'computer', LEVELS),
    hints: options.getBoolean('hints') ?? undefined,
    timer: chosen(interaction, 'timer', TIMER_OPTIONS),
    minutes: options.getInteger('minutes') ?? undefined,
    rules: chosen(interaction, 'rules', RULE_SETS),
    length: chosen(interaction, 'length', LENGTHS),
    language: chosen(interaction, 'language', LANGUAGES),
  };
}

/** Where the bot may not send a picture, the board is text. */
const drawable = ({ mayAttach }: Context, options: NewGameOptions): NewGameOptions =>
  mayAttach ? options : { ...options, board: 'text' };
