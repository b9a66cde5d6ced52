import { z } from 'zod';
import { LEVELS } from '../../core/rules/choices.js';
import { refusalOf, WEB_ARGS, webCall } from '../../platform/web/calls.js';
import type { LobbyService } from './lobby-service.js';

const { id } = WEB_ARGS;

export const lobbyCalls = (lobbies: LobbyService) => ({
  join: webCall({ lobbyId: id }, (caller, { lobbyId }) => refusalOf(lobbies.join(caller, lobbyId))),
  leave: webCall({ lobbyId: id }, (caller, { lobbyId }) => refusalOf(lobbies.leave(caller, lobbyId))),
  start: webCall({ lobbyId: id }, (caller, { lobbyId }) => refusalOf(lobbies.start(caller, lobbyId))),
  'add-computer': webCall({ lobbyId: id, level: z.enum(LEVELS) }, (caller, { lobbyId, level }) =>
    refusalOf(lobbies.addComputer(caller, lobbyId, level)),
  ),
  rematch: webCall({ gameId: id }, (caller, { gameId }) => refusalOf(lobbies.rematch(caller, gameId))),
});
