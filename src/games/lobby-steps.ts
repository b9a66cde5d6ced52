// The changes that get a game together. Each is a pure step for `TableRepository.change`.
import { tileSetOf } from '../languages/tile-sets.js';
import { startGame } from '../rules/act.js';
import type { World } from '../rules/act.js';
import type { Human } from '../rules/game.js';
import { isStale, join, openLobby, requireHost, requireReady, startsItself } from '../rules/lobby.js';
import type { Lobby, LobbySpec } from '../rules/lobby.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import type { Step } from './table-repository.js';
import { isOver } from './table.js';
import type { ChannelRef, GameTable, LobbyTable, Table } from './table.js';

const OFFERS_KEPT = 20;

/** Opens a lobby, unless the channel is in use. */
export function opening(channel: ChannelRef, spec: LobbySpec): Step {
  return (before, world) => {
    const current = before && !isOver(before) ? before : undefined;
    if (current?.game) return { refused: 'game-running' };
    if (current && !isStale(current.lobby, world.now)) return { refused: 'lobby-open' };
    // The prefix keeps a lobby apart from a game that the same request starts.
    const lobby = openLobby(`L${world.cause}`, spec, world.now);
    return isRefusal(lobby) ? lobby : startIfFull({ channel, lobby, posted: current?.posted }, world);
  };
}

/** Seats someone. Unless the host asked for a number of seats, the last of those invited starts the game. */
export function joining(lobbyId: string, human: Human): Step {
  return inLobby(lobbyId, (table, world) => {
    const lobby = join(table.lobby, human, world.now);
    if (isRefusal(lobby)) return lobby;
    const isLastGuest = table.lobby.invited.includes(human.id) && lobby.invited.length === 0;
    return (isLastGuest && !lobby.settings.seats ? start : startIfFull)({ ...table, lobby }, world);
  });
}

/** Changes who is in a lobby, and starts the game if that fills it. */
export function seating(lobbyId: string, change: (lobby: Lobby, now: number) => Lobby | Refusal): Step {
  return inLobby(lobbyId, (table, world) => {
    const lobby = change(table.lobby, world.now);
    return isRefusal(lobby) ? lobby : startIfFull({ ...table, lobby }, world);
  });
}

export function starting(lobbyId: string, userId: string): Step {
  return inLobby(
    lobbyId,
    (table, world) => requireHost(table.lobby, userId) ?? requireReady(table.lobby) ?? start(table, world),
  );
}

/** Marks an offer of a thread as taken, so that a double tap makes one thread. */
export function takingOffer(offerId: string): Step {
  return (table) => {
    const taken = table?.offersTaken ?? [];
    if (!table || taken.includes(offerId)) return { refused: 'offer-gone' };
    return { ...table, offersTaken: [...taken, offerId].slice(-OFFERS_KEPT) };
  };
}

function inLobby(lobbyId: string, step: (table: LobbyTable, world: World) => Table | Refusal): Step {
  return (table, world) =>
    table?.lobby && table.lobby.id === lobbyId && !isOver(table)
      ? step(table, world)
      : { refused: 'lobby-gone' };
}

const startIfFull = (table: LobbyTable, world: World): Table =>
  startsItself(table.lobby) ? start(table, world) : table;

function start({ channel, posted, lobby }: LobbyTable, world: World): GameTable {
  return {
    channel,
    posted,
    game: startGame(lobby.settings, tileSetOf(lobby.settings), lobby.players, world),
    votes: [],
  };
}
