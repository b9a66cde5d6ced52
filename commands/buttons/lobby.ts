import type { Answer, Components, Context } from '../../src/discord/command.js';
import { picked } from '../../src/discord/components.js';
import { changeLobby, openHere } from '../../src/discord/lobbies.js';
import { isHuman, isKnown, LEVELS, seatOf } from '../../src/rules/game.js';
import { addComputer, join, leave, requireHost } from '../../src/rules/lobby.js';
import { seating, starting } from '../../src/games/seating.js';
import { isOver } from '../../src/games/table.js';

export const lobbyButtons = {
  join: (context, [lobbyId = '']) => takeSeat(context, lobbyId),

  leave(context, [lobbyId = '']) {
    const step = seating(lobbyId, (lobby, now) => leave(lobby, context.user.id, now));
    return changeLobby(context, step, 'You have left the lobby.');
  },

  start: (context, [lobbyId = '']) => changeLobby(context, starting(lobbyId, context.user.id)),

  computer(context, [lobbyId = ''], interaction) {
    const level = LEVELS.find((name) => picked(interaction).includes(name));
    if (!level) return { refused: 'stale' };
    const step = seating(
      lobbyId,
      (lobby, now) => requireHost(lobby, context.user.id) ?? addComputer(lobby, level, now),
    );
    return changeLobby(context, step, `The ${level} computer has a seat.`);
  },

  async rematch(context, [gameId], interaction) {
    const { user } = context;
    const table = await context.tables.latest(context.channel);
    // Both players often press it: the second joins the lobby of the first.
    if (table?.lobby?.invited.includes(user.id)) return takeSeat(context, table.lobby.id);
    if (table && !isOver(table)) return { refused: table.game ? 'game-running' : 'lobby-open' };
    if (!table?.game || table.game.id !== gameId) return { refused: 'game-over' };
    if (seatOf(table.game, user.id) === undefined) return { refused: 'not-playing' };

    const { settings, players } = table.game;
    const invited = players.filter(isKnown).map(({ id }) => id);
    return openHere(context, interaction, {
      settings,
      players: [user, ...players.filter((player) => !isHuman(player))],
      invited,
    });
  },
} satisfies Components;

function takeSeat(context: Context, lobbyId: string): Promise<Answer> {
  const step = seating(lobbyId, (lobby, now) => join(lobby, context.user, now));
  return changeLobby(context, step, 'You have a seat. You will be mentioned when it is your turn.');
}
