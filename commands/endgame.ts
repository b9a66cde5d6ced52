import { userMention } from '@discordjs/builders';
import type { Answer, Command, Context } from '../src/discord/command.js';
import { button, row } from '../src/discord/components.js';
import { isModerator } from '../src/discord/permissions.js';
import { gameCommand } from '../src/discord/slash.js';
import { bold, list } from '../src/discord/views/text.js';
import { close, isStale, requireHost } from '../src/rules/lobby.js';
import { isRefusal } from '../src/rules/refusal.js';
import { abandoning, holdouts } from '../src/games/abandoning.js';
import { seating } from '../src/games/seating.js';
import { isOver } from '../src/games/table.js';

export const endgame = {
  data: gameCommand('endgame', 'Abandon the game here, or ask the others to'),

  async execute(context, interaction) {
    const table = await context.tables.find(context.channel);
    if (!table) return { refused: 'no-game' };
    return table.game
      ? vote(context, table.game.id, isModerator(interaction))
      : closeLobby(context, table.lobby.id, isModerator(interaction));
  },

  components: {
    // A moderator who agrees is one more vote, not a ruling.
    endgame: (context, [gameId = '']) => vote(context, gameId, false),
  },
} satisfies Command;

async function vote(
  { tables, channel, cause, user }: Context,
  gameId: string,
  moderator: boolean,
): Promise<Answer> {
  const table = await tables.change(channel, cause, abandoning(gameId, user.id, moderator));
  if (isRefusal(table)) return table;
  if (isOver(table)) return { content: 'The game has been abandoned.' };

  const waitingFor = holdouts(table).map(({ id }) => id);
  return {
    content: `${bold(user.name)} wants to abandon the game. It ends if ${list(waitingFor.map(userMention))} will agree.`,
    rows: [row(button('Agree', ['endgame', gameId], 'Danger'))],
    pings: table.votes.length === 1 ? waitingFor : [],
    delivery: 'public',
  };
}

async function closeLobby(
  { tables, channel, cause, user }: Context,
  lobbyId: string,
  moderator: boolean,
): Promise<Answer> {
  const step = seating(lobbyId, (lobby, now) => {
    const refusal = moderator || isStale(lobby, now) ? undefined : requireHost(lobby, user.id);
    return refusal ?? close(lobby, now);
  });
  const table = await tables.change(channel, cause, step);
  return isRefusal(table) ? table : { content: 'The lobby is closed.' };
}
