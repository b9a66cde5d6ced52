import type { ChatInputCommandInteraction } from 'discord.js';
import { BOARD_STYLES, LENGTHS, LEVELS, RULE_SETS } from '../src/core/rules/choices.js';
import { DEFAULT_MINUTES, MAX_MINUTES } from '../src/core/rules/deadlines.js';
import { MAX_SEATS } from '../src/core/rules/game.js';
import { isRefusal } from '../src/core/rules/refusal.js';
import type { Command, Refusal } from '../src/features/index.js';
import { createInThread, withBoardAllowed } from '../src/features/lobby/buttons.js';
import { type NewGameOptions, TIMER_OPTIONS } from '../src/features/lobby/new-game.js';
import { packOptions } from '../src/features/lobby/thread-offer.js';
import { lobbyReply } from '../src/features/lobby/views/lobby.js';
import { button, row } from '../src/platform/discord/components.js';
import { requireHostPermissions, requireThreadPermissions } from '../src/platform/discord/permissions.js';
import {
  choices,
  chosen,
  anywhereCommand,
  languageOption,
  listOption,
  listOptionsOf,
  named,
} from '../src/platform/discord/slash.js';
import { wantsThread } from '../src/platform/discord/threads.js';
import { sentences } from '../src/platform/locales/markup.js';
import { describeRefusal } from '../src/platform/locales/refusals.js';

const GUEST_OPTIONS = ['player2', 'player3', 'player4'];

export const newgame = {
  data: anywhereCommand('newgame', 'Open a game of Scrabble here')
    .addIntegerOption((option) =>
      named(option, 'players', 'Seats, yours included; it starts when they are full')
        .setMinValue(1)
        .setMaxValue(MAX_SEATS),
    )
    .addUserOption((option) => named(option, 'player2', 'Someone to invite; their seat waits for them'))
    .addUserOption((option) => named(option, 'player3', 'Someone to invite; their seat waits for them'))
    .addUserOption((option) => named(option, 'player4', 'Someone to invite; their seat waits for them'))
    .addStringOption((option) =>
      named(option, 'board', 'Show the board as a picture or as text').addChoices(choices(BOARD_STYLES)),
    )
    .addStringOption((option) =>
      named(option, 'computer', 'Play against the computer, at this level').addChoices(choices(LEVELS)),
    )
    .addBooleanOption((option) => named(option, 'hints', 'Allow hints; by default, only for a lone human'))
    .addBooleanOption((option) => named(option, 'thread', 'Play in a new thread'))
    .addStringOption((option) =>
      named(option, 'timer', 'Time each turn, or give each player a clock for the whole game').addChoices(
        choices(TIMER_OPTIONS),
      ),
    )
    .addIntegerOption((option) =>
      named(option, 'minutes', `For each turn, or on each clock; ${DEFAULT_MINUTES} by default`)
        .setMinValue(1)
        .setMaxValue(MAX_MINUTES),
    )
    .addStringOption((option) =>
      named(option, 'rules', 'Casual checks every word; the others allow phonies and challenges').addChoices(
        choices(RULE_SETS),
      ),
    )
    .addStringOption((option) =>
      named(option, 'length', 'A short game has a smaller bag, and takes about half the turns').addChoices(
        choices(LENGTHS),
      ),
    )
    .addStringOption(languageOption('The language of the tiles and the words'))
    .addStringOption(listOption),

  async execute(context, interaction) {
    const { lobbies, settings, caller, text } = context;
    if (GUEST_OPTIONS.some((name) => interaction.options.getUser(name)?.bot))
      return { refused: 'invited-bot' } satisfies Refusal;
    const options = withBoardAllowed(context, optionsIn(interaction));
    if (await wantsThread(interaction, () => settings.prefersThreads(caller)))
      return createInThread(context, interaction, options);

    const table = requireHostPermissions(interaction) ?? (await lobbies.create(caller, options));
    if (!isRefusal(table)) return lobbyReply(context, table, text.lobby.youOpened);
    const isBusy = /-running$|^lobby-open$/.test(table.refused);
    if (!isBusy || requireThreadPermissions(interaction)) return table;
    return {
      content: sentences(describeRefusal(text, table), text.lobby.threadOffer),
      rows: [row(button(text.buttons.thread, ['thread', ...packOptions(options)], 'Primary'))],
    };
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
    ...listOptionsOf(interaction),
  };
}
