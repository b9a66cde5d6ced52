import { act } from '../rules/act.js';
import type { Action, World } from '../rules/act.js';
import { isTournament, seatOf } from '../rules/game.js';
import type { Seat } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { stateOf } from '../rules/state.js';
import { arrange, shuffle } from '../rules/tiles.js';
import { view } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { isOver } from './table.js';
import type { GameTable, Table } from './table.js';
import type { Step } from './table-repository.js';

type GameStep = (table: GameTable, world: World) => GameTable | Refusal;

/** The table, if a game is under way at it. */
export function running(table: Table | undefined): GameTable | Refusal {
  if (!table || (table.lobby && isOver(table))) return { refused: 'no-game' };
  if (table.lobby) return { refused: 'not-started' };
  return isOver(table) ? { refused: 'game-over' } : table;
}

/** Nothing said in the channel may tell which words are valid. */
export function isUnderTournamentRules(stored: Table | undefined): boolean {
  const table = running(stored);
  return !isRefusal(table) && isTournament(table.game);
}

/** What a user sees of the game that they are still playing. */
export function seatView({ game, rackOrders }: GameTable, userId: string): SeatView | Refusal {
  const seat = seatOf(game, userId);
  if (seat === undefined) return { refused: 'not-playing' };
  const seen = view(game, seat);
  return seen.active.includes(seat)
    ? { ...seen, rack: arrange(seen.rack, rackOrders?.[seat] ?? '') }
    : { refused: 'resigned' };
}

/** A step in one game, which is stale if another has taken its place. */
export function inGame(gameId: string, step: GameStep): Step<GameTable> {
  return (stored, world) => {
    const table = running(stored);
    if (isRefusal(table)) return table;
    return table.game.id === gameId ? step(table, world) : { refused: 'stale' };
  };
}

/** A step that is stale unless the game still stands as it was seen. */
export function inPosition({ id, turn }: SeatView, step: GameStep): Step<GameTable> {
  return inGame(id, (table, world) =>
    stateOf(table.game).turn === turn ? step(table, world) : { refused: 'stale' },
  );
}

export function acting(seen: SeatView, action: Action): Step<GameTable> {
  const step: GameStep = (table, world) => actAt(table, seen.seat, action, world);
  return action.type === 'resign' ? inGame(seen.id, step) : inPosition(seen, step);
}

/** Notes that the player to move has had a hint, for their move to say so. */
export function hinting(seen: SeatView): Step<GameTable> {
  return inPosition(seen, (table) => ({ ...table, game: { ...table.game, hinted: true } }));
}

/** Keeps the order of a player's rack; with none given, a new random one. */
export function ordering({ id, seat, rack }: SeatView, order?: string): Step<GameTable> {
  return inGame(id, (table, { random }) => ({
    ...table,
    rackOrders: { ...table.rackOrders, [seat]: order ?? shuffle(rack, random) },
  }));
}

function actAt(table: GameTable, seat: Seat, action: Action, world: World): GameTable | Refusal {
  const game = act(table.game, seat, action, world);
  if (isRefusal(game)) return game;
  // Playing on withdraws a vote to stop.
  return { ...table, game, votes: table.votes.filter((userId) => seatOf(game, userId) !== seat) };
}
