import type { SlashCommandUserOption } from '@discordjs/builders';
import type { Command } from '../src/discord/command.js';
import { button, row } from '../src/discord/components.js';
import { openHere, openInThread } from '../src/discord/lobbies.js';
import { unlessAbleToHostThread } from '../src/discord/permissions.js';
import { packWishes, planFor, TIMERS, unpackWishes } from '../src/discord/plans.js';
import type { NewGameOptions } from '../src/discord/plans.js';
import { choices, chosen, gameCommand } from '../src/discord/slash.js';
import { describeRefusal } from '../src/discord/views/refusals.js';
import { DEFAULT_MINUTES, MAX_MINUTES } from '../src/rules/deadlines.js';
import { BOARD_STYLES, LEVELS, MAX_SEATS, RULE_SETS } from '../src/rules/game.js';
import { isRefusal } from '../src/rules/refusal.js';
import { takingOffer } from '../src/games/seating.js';

const invitation = (name: string) => (option: SlashCommandUserOption) =>
  option.setName(name).setDescription('Someone to invite; their seat waits for them');

export const newgame = {
  data: gameCommand('newgame', 'Open a game of Scrabble here')
    .addIntegerOption((option) =>
      option
        .setName('players')
        .setDescription('Seats, yours included; it starts when they are full')
        .setMinValue(1)
        .setMaxValue(MAX_SEATS),
    )
    .addUserOption(invitation('player2'))
    .addUserOption(invitation('player3'))
    .addUserOption(invitation('player4'))
    .addStringOption((option) =>
      option
        .setName('board')
        .setDescription('Show the board as a picture or as text')
        .addChoices(choices(BOARD_STYLES)),
    )
    .addStringOption((option) =>
      option
        .setName('computer')
        .setDescription('Play against the computer, at this level')
        .addChoices(choices(LEVELS)),
    )
    .addBooleanOption((option) =>
      option.setName('hints').setDescription('Allow hints; by default, only for a lone human'),
    )
    .addBooleanOption((option) => option.setName('thread').setDescription('Play in a new thread'))
    .addStringOption((option) =>
      option
        .setName('timer')
        .setDescription('Time each turn, or give each player a tournament clock')
        .addChoices(choices(TIMERS)),
    )
    .addIntegerOption((option) =>
      option
        .setName('minutes')
        .setDescription(`For each turn, or on each clock; ${DEFAULT_MINUTES} by default`)
        .setMinValue(1)
        .setMaxValue(MAX_MINUTES),
    )
    .addStringOption((option) =>
      option
        .setName('rules')
        .setDescription('Casual checks every word; the others allow phonies and challenges')
        .addChoices(choices(RULE_SETS)),
    ),

  async execute(context, interaction) {
    const { options } = interaction;
    const guests = ['player2', 'player3', 'player4'].flatMap((name) => options.getUser(name) ?? []);
    if (guests.some(({ bot }) => bot)) return { refused: 'invited-bot' };
    const wishes: NewGameOptions = {
      players: options.getInteger('players') ?? undefined,
      board: chosen(interaction, 'board', BOARD_STYLES),
      computer: chosen(interaction, 'computer', LEVELS),
      hints: options.getBoolean('hints') ?? undefined,
      timer: chosen(interaction, 'timer', TIMERS),
      minutes: options.getInteger('minutes') ?? undefined,
      rules: chosen(interaction, 'rules', RULE_SETS),
      guests: guests.map(({ id }) => id),
    };
    const plan = planFor(context.user, wishes, interaction.inGuild());
    if (isRefusal(plan)) return plan;
    if (options.getBoolean('thread')) return openInThread(context, interaction, plan);

    const answer = await openHere(context, interaction, plan);
    const isBusy = isRefusal(answer) && ['game-running', 'lobby-open'].includes(answer.refused);
    if (!isBusy || unlessAbleToHostThread(interaction)) return answer;
    return {
      content: `${describeRefusal(answer)} Yours can also have a thread of its own.`,
      rows: [row(button('Start in a thread', ['thread', ...packWishes(wishes)], 'Primary'))],
    };
  },

  components: {
    async thread(context, args, interaction) {
      const plan = planFor(context.user, unpackWishes(args), true);
      if (isRefusal(plan)) return plan;
      const taken = await context.tables.change(
        context.channel,
        context.cause,
        takingOffer(interaction.message?.id ?? ''),
      );
      return isRefusal(taken) ? taken : openInThread(context, interaction, plan);
    },
  },
} satisfies Command;
