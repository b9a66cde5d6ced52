import type { SlashCommandUserOption } from '@discordjs/builders';
import type { BaseInteraction } from 'discord.js';
import { choices, chosen, gameCommand } from '../src/discord/command.js';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { mayAttach, unlessAbleToPost } from '../src/discord/permissions.js';
import { lines } from '../src/render/text.js';
import { rackLine } from '../src/render/tiles.js';
import { BOARD_STYLES, MAX_SEATS, seatOf } from '../src/rules/game.js';
import { join, leave } from '../src/rules/lobby.js';
import type { Plan } from '../src/rules/lobby.js';
import { isRefusal } from '../src/rules/refusal.js';
import { view } from '../src/rules/view.js';
import { opening, seating, starting } from '../src/table/seating.js';
import { isOver } from '../src/table/table.js';
import type { Step } from '../src/table/tables.js';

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
    ),

  execute(context, interaction) {
    const { options } = interaction;
    const guests = ['player2', 'player3', 'player4'].flatMap((name) => options.getUser(name) ?? []);
    if (guests.some(({ bot }) => bot)) return { refused: 'invited-bot' };
    const seats = options.getInteger('players') ?? (interaction.inGuild() ? undefined : 1);
    if (!interaction.inGuild() && (seats !== 1 || guests.length > 0)) return { refused: 'alone-here' };

    const settings = { seats, board: chosen(interaction, 'board', BOARD_STYLES) ?? 'image' };
    return open(context, interaction, {
      settings,
      players: [context.user],
      invited: guests.map(({ id }) => id),
    });
  },

  components: {
    join: (context, [lobbyId = '']) => takeSeat(context, lobbyId),

    leave: (context, [lobbyId = '']) =>
      arrange(
        context,
        seating(lobbyId, (lobby, now) => leave(lobby, context.user.id, now)),
        'You have left the lobby.',
      ),

    start: (context, [lobbyId = '']) => arrange(context, starting(lobbyId, context.user.id)),

    async rematch(context, [gameId], interaction) {
      const { user } = context;
      const table = await context.tables.latest(context.place);
      // Both players often press it: the second joins the lobby of the first.
      if (table?.lobby?.invited.includes(user.id)) return takeSeat(context, table.lobby.id);
      if (table && !isOver(table)) return { refused: table.game ? 'game-running' : 'lobby-open' };
      if (!table?.game || table.game.id !== gameId) return { refused: 'game-over' };
      if (seatOf(table.game, user.id) === undefined) return { refused: 'not-playing' };

      const { settings, players } = table.game;
      return open(context, interaction, { settings, players: [user], invited: players.map(({ id }) => id) });
    },
  },
} satisfies Command;

async function open(context: Context, interaction: BaseInteraction, plan: Plan): Promise<Answer> {
  const unable = unlessAbleToPost(interaction);
  if (unable) return unable;
  // The last game's result must reach the channel before its table is replaced.
  await context.announcer.catchUp(context.place);
  const settings = { ...plan.settings, board: mayAttach(interaction) ? plan.settings.board : 'text' };
  return arrange(
    context,
    opening(context.place, { ...plan, settings }),
    'Your lobby is open. Press Start on it when everyone has joined.',
  );
}

function takeSeat(context: Context, lobbyId: string): Promise<Answer> {
  const step = seating(lobbyId, (lobby, now) => join(lobby, context.user, now));
  return arrange(context, step, 'You have a seat. You will be mentioned when it is your turn.');
}

/** Changes the lobby. If that starts the game, the answer is the caller's rack. */
async function arrange({ tables, place, cause, user }: Context, step: Step, meanwhile = ''): Promise<Answer> {
  const table = await tables.change(place, cause, step);
  if (isRefusal(table)) return table;
  if (!table.game) return { content: meanwhile };
  return {
    content: lines('The game has begun.', rackLine(view(table.game, seatOf(table.game, user.id)).rack)),
  };
}
