import { endingOf, formerPlayers, isKnown } from '../../../core/rules/game.js';
import { isClosed } from '../../../core/rules/lobby.js';
import type { Refusal } from '../messages/index.js';
import type { GameTable, Table } from './schema.js';

export type { GameTable, LobbyTable, PostedMessage, Table } from './schema.js';

export const lobbyOrGameIdOf = (table: Table): string => (table.game ?? table.lobby).id;

/** Everyone whose id a table holds: its players, those whose seats were taken, and those invited or who declined. */
export const userIdsAt = (table: Table): string[] => [
  ...(table.game ?? table.lobby).players.filter(isKnown).map(({ id }) => id),
  ...(table.game ? formerPlayers(table.game) : []).filter(isKnown).map(({ id }) => id),
  ...(table.lobby?.invited ?? []),
  ...(table.lobby?.declined?.userIds ?? []),
];

/** Replaces the line of a table's post if it may name someone who has gone since `earlier`, as `/forget` would miss it. */
export function withoutFormerNames<T extends Table>(table: T, earlier: Table): T {
  const hasGone = (userId: string): boolean => !userIdsAt(table).includes(userId);
  return table.posted &&
    lobbyOrGameIdOf(table) === lobbyOrGameIdOf(earlier) &&
    userIdsAt(earlier).some(hasGone)
    ? { ...table, posted: { ...table.posted, line: 'Earlier in this game.' } }
    : table;
}

export const progressOf = (table: Table): number =>
  table.game ? table.game.log.length : table.lobby.changes;

export function announcedOf(table: Table): number {
  return table.posted?.lobbyOrGameId === lobbyOrGameIdOf(table) ? table.posted.progress : 0;
}

export const hasUnpostedChanges = (table: Table): boolean => announcedOf(table) < progressOf(table);

export const isOver = (table: Table): boolean =>
  table.game ? !!endingOf(table.game) : isClosed(table.lobby);

/** When a person or the clock last did anything. A pause for downtime is not activity. */
export function lastActiveAt(table: Table): number {
  return table.game
    ? (table.game.log.findLast(({ event }) => event.type !== 'pause')?.event.at ?? 0)
    : table.lobby.changedAt;
}

/** The table, if a game is under way at it. */
export function running(table: Table | undefined): GameTable | Refusal {
  if (!table || (table.lobby && isOver(table))) return { refused: 'no-game' };
  if (table.lobby) return { refused: 'not-started' };
  return isOver(table) ? { refused: 'game-over' } : table;
}

/** Whether a running game waits for its word list. */
export const isStopped = (table: Table | undefined): table is GameTable & { stoppedAt: number } =>
  !!table?.game && table.stoppedAt !== undefined && !isOver(table);
