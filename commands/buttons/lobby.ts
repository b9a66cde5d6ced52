import { answer } from '../../src/discord/command.js';
import type { Components } from '../../src/discord/command.js';
import { picked } from '../../src/discord/components.js';
import { requireHostPermissions } from '../../src/discord/permissions.js';
import { lobbyReply } from '../../src/discord/views/lobby.js';
import { LEVELS } from '../../src/rules/game.js';

export const lobbyButtons = {
  join(context, [lobbyId = '']) {
    const { games, caller, text } = context;
    return answer(games.join(caller, lobbyId), (table) => lobbyReply(context, table, text.lobby.youJoined));
  },

  leave(context, [lobbyId = '']) {
    const { games, caller, text } = context;
    return answer(games.leave(caller, lobbyId), (table) => lobbyReply(context, table, text.lobby.youLeft));
  },

  start(context, [lobbyId = '']) {
    const { games, caller, text } = context;
    return answer(games.start(caller, lobbyId), (table) => lobbyReply(context, table, text.lobby.begun));
  },

  computer(context, [lobbyId = ''], interaction) {
    const { games, caller, text } = context;
    const level = LEVELS.find((name) => picked(interaction).includes(name));
    if (!level) return { refused: 'stale' };
    return answer(games.addComputer(caller, lobbyId, level), (table) =>
      lobbyReply(context, table, text.lobby.computerSeated(level)),
    );
  },

  rematch(context, [gameId = ''], interaction) {
    const { games, caller, text, mayAttach } = context;
    return (
      requireHostPermissions(interaction) ??
      answer(games.rematch(caller, gameId, mayAttach ? undefined : 'text'), (table) =>
        lobbyReply(
          context,
          table,
          table.lobby?.players.length === 1 ? text.lobby.youOpened : text.lobby.youJoined,
        ),
      )
    );
  },
} satisfies Components;
