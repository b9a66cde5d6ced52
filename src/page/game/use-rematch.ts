import { useRef } from 'preact/hooks';
import { seatOf } from '../../core/rules/game.js';
import { isClosed, type Lobby } from '../../core/rules/lobby.js';
import type { View } from '../../core/rules/view.js';
import type { TableView } from '../../features/play/tables/table-view.js';

export interface TableShown {
  game?: View;
  /** With a game, it is the lobby that followed it. */
  lobby?: Lobby;
  /** Someone who was invited to the lobby has said no. */
  wasDeclined: boolean;
}

/** Keeps a finished game on the screen until the user joins the next lobby, and again if that lobby closes. */
export function useRematch(table: TableView | undefined, userId = ''): TableShown {
  const seen = useRef<{ finished?: View; lobbyId?: string; invited?: string[] }>({});
  const { game, lobby } = table ?? {};
  if (game) seen.current = { finished: game.ending && game };
  if (!lobby) return { game, wasDeclined: false };

  if (seen.current.lobbyId !== lobby.id)
    Object.assign(seen.current, { lobbyId: lobby.id, invited: lobby.invited });
  const { finished, invited = [] } = seen.current;
  const isIn = (id: string): boolean => seatOf(lobby, id) !== undefined;
  const wasDeclined = invited.some((id) => id !== userId && !isIn(id) && !lobby.invited.includes(id));
  return { game: isIn(userId) && !isClosed(lobby) ? undefined : finished, lobby, wasDeclined };
}
