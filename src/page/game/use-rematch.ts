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
  const finished = useRef<View | undefined>(undefined);
  const { game, lobby } = table ?? {};
  if (game) finished.current = game.ending && game;
  if (!lobby) return { game, wasDeclined: false };

  const hasJoined = seatOf(lobby, userId) !== undefined && !isClosed(lobby);
  const wasDeclined = !!lobby.declined?.userIds.some((id) => id !== userId);
  return { game: hasJoined ? undefined : finished.current, lobby, wasDeclined };
}
