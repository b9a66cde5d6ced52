import { answer } from '../../src/discord/command.js';
import type { Components } from '../../src/discord/command.js';
import { picked } from '../../src/discord/components.js';
import { requireHostPermissions } from '../../src/discord/permissions.js';
import { lobbyReply } from '../../src/discord/views/lobby.js';
import { LEVELS } from '../../src/rules/game.js';

export const lobbyButtons = {
  join: ({ games, caller, text }, [lobbyId = '']) =>
    answer(games.join(caller, lobbyId), (table) => lobbyReply(text, table, text.lobby.youJoined)),

  leave: ({ games, caller, text }, [lobbyId = '']) =>
    answer(games.leave(caller, lobbyId), (table) => lobbyReply(text, table, text.lobby.youLeft)),

  start: ({ games, caller, text }, [lobbyId = '']) =>
    answer(games.start(caller, lobbyId), (table) => lobbyReply(text, table, text.lobby.begun)),

  computer({ games, caller, text }, [lobbyId = ''], interaction) {
    const level = LEVELS.find((name) => picked(interaction).includes(name));
    if (!level) return { refused: 'stale' };
    return answer(games.addComputer(caller, lobbyId, level), (table) =>
      lobbyReply(text, table, text.lobby.computerSeated(level)),
    );
  },

  rematch: ({ games, caller, text, mayAttach }, [gameId = ''], interaction) =>
    requireHostPermissions(interaction) ??
    answer(games.rematch(caller, gameId, mayAttach ? undefined : 'text'), (table) =>
      lobbyReply(
        text,
        table,
        table.lobby?.players.length === 1 ? text.lobby.youOpened : text.lobby.youJoined,
      ),
    ),
} satisfies Components;
