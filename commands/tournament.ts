import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { ChatInputCommandInteraction } from 'discord.js';
import { BOARD_STYLES, LENGTHS, RULE_SETS } from '../src/core/rules/choices.js';
import { MAX_MINUTES } from '../src/core/rules/deadlines.js';
import type { Human } from '../src/core/rules/game.js';
import type { Command, Context, Refusal } from '../src/features/index.js';
import { atEvent } from '../src/features/tournament/buttons.js';
import { TIMERS } from '../src/features/tournament/game-settings.js';
import { FORMATS } from '../src/features/tournament/schema.js';
import type { Organiser } from '../src/features/tournament/tournament-service.js';
import { isLive, MAX_ROUNDS } from '../src/features/tournament/tournament.js';
import { pairingsMessage, standingsMessage } from '../src/features/tournament/views.js';
import { answer, type Outcome } from '../src/platform/discord/command.js';
import {
  requireHostPermissions,
  requireThreadPermissions,
  threadTypeFor,
} from '../src/platform/discord/permissions.js';
import {
  choices,
  chosen,
  languageOption,
  listOption,
  listOptionsOf,
  named,
  serverCommand,
} from '../src/platform/discord/slash.js';

const MAX_NAME = 60;
const SCORES = { least: -999, most: 9999 };

type Subcommand = SlashCommandSubcommandBuilder;
type Handler = (
  context: Context & { caller: Organiser },
  interaction: ChatInputCommandInteraction,
) => Outcome | Promise<Outcome>;

const withPlayer = (command: Subcommand, description: string): Subcommand =>
  command.addUserOption((option) => named(option, 'player', description).setRequired(true));

const withRound = (command: Subcommand): Subcommand =>
  command.addIntegerOption((option) =>
    named(option, 'round', 'Which round; the latest by default').setMinValue(1).setMaxValue(MAX_ROUNDS),
  );

const withScore = (command: Subcommand, name: string, description: string): Subcommand =>
  command.addIntegerOption((option) =>
    named(option, name, description).setRequired(true).setMinValue(SCORES.least).setMaxValue(SCORES.most),
  );

const data = serverCommand('tournament', 'Run a club night or a league in this channel')
  .addSubcommand((command) =>
    named(command, 'create', 'Open a tournament for entries')
      .addStringOption((option) =>
        named(option, 'name', 'What to call it').setRequired(true).setMaxLength(MAX_NAME),
      )
      .addStringOption((option) =>
        named(option, 'format', 'Swiss by default; in a league all the games start at once').addChoices(
          choices(FORMATS),
        ),
      )
      .addIntegerOption((option) =>
        named(option, 'rounds', 'By default, as many as the field needs')
          .setMinValue(1)
          .setMaxValue(MAX_ROUNDS),
      )
      .addStringOption((option) =>
        named(
          option,
          'rules',
          'Casual checks every word; the others allow phonies and challenges',
        ).addChoices(choices(RULE_SETS)),
      )
      .addStringOption((option) =>
        named(
          option,
          'timer',
          'By default a 25-minute clock each, or in a league a day for each turn',
        ).addChoices(choices(TIMERS)),
      )
      .addIntegerOption((option) =>
        named(option, 'minutes', 'For each turn, or on each clock').setMinValue(1).setMaxValue(MAX_MINUTES),
      )
      .addStringOption((option) =>
        named(option, 'length', 'A short game has a smaller bag').addChoices(choices(LENGTHS)),
      )
      .addStringOption(languageOption('The language of the tiles and the words'))
      .addStringOption(listOption)
      .addStringOption((option) =>
        named(option, 'board', 'Show the board as a picture or as text').addChoices(choices(BOARD_STYLES)),
      ),
  )
  .addSubcommand((command) => named(command, 'start', 'Pair the next round now, and start its games'))
  .addSubcommand((command) => withRound(named(command, 'pairings', 'See who plays whom, with live scores')))
  .addSubcommand((command) => named(command, 'standings', 'See wins, losses and spread'))
  .addSubcommand((command) => withPlayer(named(command, 'add', 'Enter a player'), 'Who to enter'))
  .addSubcommand((command) =>
    withPlayer(
      named(command, 'remove', 'Withdraw a player; their running game is forfeited'),
      'Who to withdraw',
    ),
  )
  .addSubcommand((command) => {
    withPlayer(named(command, 'result', 'Enter or correct a result'), 'Either player of the game');
    withScore(command, 'score', 'That player’s score');
    return withRound(withScore(command, 'opponent-score', 'Their opponent’s score'));
  })
  .addSubcommand((command) => named(command, 'end', 'End the tournament now; unfinished games do not count'))
  .addSubcommand((command) =>
    named(command, 'export', 'Get a tsh file, a CSV of the games, and their GCG records'),
  );

const HANDLERS: Record<string, Handler> = {
  create({ tournaments, caller, text }, interaction) {
    const { options } = interaction;
    return (
      requireThreads(interaction) ??
      answer(
        tournaments.create(caller, {
          ...listOptionsOf(interaction),
          name: options.getString('name', true),
          format: chosen(interaction, 'format', FORMATS),
          rounds: options.getInteger('rounds') ?? undefined,
          rules: chosen(interaction, 'rules', RULE_SETS),
          timer: chosen(interaction, 'timer', TIMERS),
          minutes: options.getInteger('minutes') ?? undefined,
          length: chosen(interaction, 'length', LENGTHS),
          board: chosen(interaction, 'board', BOARD_STYLES),
          threadType: threadTypeFor(interaction)!,
        }),
        () => ({ content: text.organising.created }),
      )
    );
  },

  start: ({ tournaments, caller, text }, interaction) =>
    requireThreads(interaction) ??
    answer(tournaments.start(caller), (event) => ({
      content: isLive(event)
        ? text.organising.roundPaired(event.rounds.length)
        : text.organising.leaguePaired,
    })),

  pairings: ({ tournaments, caller, text }, { options }) =>
    answer(tournaments.pairings(caller, { round: options.getInteger('round') ?? undefined }), (page) =>
      pairingsMessage(text, page),
    ),

  standings: ({ tournaments, caller, text }) =>
    answer(tournaments.view(caller), (event) => standingsMessage(text, event, 1, caller.user.id)),

  add({ tournaments, caller, text }, interaction) {
    const player = playerIn(interaction);
    if (interaction.options.getUser('player', true).bot)
      return { refused: 'entrant-is-bot' } satisfies Refusal;
    return answer(tournaments.add(caller, player), () => ({ content: text.organising.added(player.name) }));
  },

  remove({ tournaments, caller, text }, interaction) {
    const player = playerIn(interaction);
    return answer(tournaments.remove(caller, player), () => ({
      content: text.organising.removed(player.name),
    }));
  },

  result({ tournaments, caller, text }, interaction) {
    const { options } = interaction;
    const entered = {
      player: playerIn(interaction),
      score: options.getInteger('score', true),
      opponentScore: options.getInteger('opponent-score', true),
      round: options.getInteger('round') ?? undefined,
    };
    return answer(tournaments.enterResult(caller, entered), () => ({
      content: text.organising.resultEntered,
    }));
  },

  end: ({ tournaments, caller, text }) =>
    answer(tournaments.end(caller), () => ({ content: text.organising.ended })),

  export: (context) =>
    context.mayAttach
      ? answer(context.tournaments.export(context.caller), ({ makeFiles }) => ({
          content: context.text.organising.exporting,
          replacement: async () => ({ content: context.text.organising.exported, files: await makeFiles() }),
        }))
      : ({ refused: 'export-needs-files' } satisfies Refusal),
};

export const tournament = {
  data,
  execute(context, interaction) {
    const managesEvents = interaction.memberPermissions?.has('ManageEvents');
    const caller = { ...atEvent(context.caller, interaction), managesEvents };
    const handler = HANDLERS[interaction.options.getSubcommand()];
    return handler?.({ ...context, caller }, interaction) ?? { refused: 'unknown' };
  },
} satisfies Command;

/** The bot's permissions in a channel are known only to a command that is used there. */
function requireThreads(interaction: ChatInputCommandInteraction): Refusal | undefined {
  if (!threadTypeFor(interaction)) return { refused: 'event-needs-channel' };
  return requireHostPermissions(interaction) ?? requireThreadPermissions(interaction);
}

function playerIn({ options }: ChatInputCommandInteraction): Human {
  const [user, member] = [options.getUser('player', true), options.getMember('player')];
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName };
}
