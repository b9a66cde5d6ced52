// The changes that get a game together. Each is a pure step for `TableRepository.change`.
import type { RuleContext } from '../../core/rules/act.js';
import type { Human } from '../../core/rules/game.js';
import {
  join,
  type Lobby,
  type LobbySpec,
  openLobby,
  requireHost,
  requireReady,
  startsItself,
} from '../../core/rules/lobby.js';
import { isRefusal } from '../../core/rules/refusal.js';
import type { ChannelRef } from '../../platform/caller.js';
import { matchTable } from '../play/matches.js';
import type { Step } from '../play/tables/table-repository.js';
import { type GameTable, isOver, type LobbyTable, type Table } from '../play/tables/table.js';
import type { Refusal } from './messages/index.js';

export type LobbyStep = Step<Table | Refusal>;

const OFFERS_KEPT = 20;

/** Opens a lobby, unless the channel is in use. */
export function opening(
  channel: ChannelRef,
  spec: LobbySpec,
  isStale: (lobby: Lobby, now: number) => boolean,
  namesInThread?: number,
): LobbyStep {
  return (before, context) => {
    const current = before && !isOver(before) ? before : undefined;
    if (current?.game) return { refused: 'game-running' };
    if (current && !isStale(current.lobby, context.now)) return { refused: 'lobby-open' };
    // The prefix keeps a lobby apart from a game that the same request starts.
    const lobby = openLobby(`L${context.requestId}`, spec, context.now);
    return isRefusal(lobby)
      ? lobby
      : startIfFull({ channel, lobby, posted: current?.posted, namesInThread }, context);
  };
}

/** Seats someone. Unless the host asked for a number of seats, the last of those invited starts the game. */
export function joining(lobbyId: string, human: Human): LobbyStep {
  return inLobby(lobbyId, (table, context) => {
    const lobby = join(table.lobby, human, context.now);
    if (isRefusal(lobby)) return lobby;
    const isLastGuest = table.lobby.invited.includes(human.id) && lobby.invited.length === 0;
    return (isLastGuest && !lobby.settings.seats ? start : startIfFull)({ ...table, lobby }, context);
  });
}

/** Changes who is in a lobby, and starts the game if that fills it. */
export function seating(lobbyId: string, change: (lobby: Lobby, now: number) => Lobby | Refusal): LobbyStep {
  return inLobby(lobbyId, (table, context) => {
    const lobby = change(table.lobby, context.now);
    return isRefusal(lobby) ? lobby : startIfFull({ ...table, lobby }, context);
  });
}

export function starting(lobbyId: string, userId: string): LobbyStep {
  return inLobby(
    lobbyId,
    (table, context) =>
      requireHost(table.lobby, userId) ?? requireReady(table.lobby) ?? start(table, context),
  );
}

/** Marks an offer of a thread as taken, so that a double tap makes one thread. */
export function takingOffer(offerId: string): LobbyStep {
  return (table) => {
    const taken = table?.offersTaken ?? [];
    if (!table || taken.includes(offerId)) return { refused: 'offer-gone' };
    return { ...table, offersTaken: [...taken, offerId].slice(-OFFERS_KEPT) };
  };
}

function inLobby(
  lobbyId: string,
  step: (table: LobbyTable, context: RuleContext) => Table | Refusal,
): LobbyStep {
  return (table, context) =>
    table?.lobby && table.lobby.id === lobbyId && !isOver(table)
      ? step(table, context)
      : { refused: 'lobby-gone' };
}

const startIfFull = (table: LobbyTable, context: RuleContext): Table =>
  startsItself(table.lobby) ? start(table, context) : table;

/** Chance decides who moves first. */
function start(
  { channel, posted, namesInThread, lobby: { players, settings, declined } }: LobbyTable,
  context: RuleContext,
): GameTable {
  const first = context.random(players.length);
  const match = {
    id: context.requestId,
    players: [...players.slice(first), ...players.slice(0, first)],
    settings,
  };
  const renamesThread = namesInThread !== undefined && (namesInThread !== players.length || !!declined);
  return { ...matchTable(channel, match, context, posted), ...(renamesThread && { renamesThread }) };
}
