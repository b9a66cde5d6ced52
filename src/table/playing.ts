import { act } from '../rules/act.js';
import type { Action, World } from '../rules/act.js';
import { seatOf } from '../rules/game.js';
import type { Seat } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { standingOf } from '../rules/standing.js';
import { view } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { isOver } from './table.js';
import type { GameTable, Table } from './table.js';
import type { Step } from './tables.js';

/** The table, if a game is under way at it. */
export function running(table: Table | undefined): GameTable | Refusal {
  if (!table || (table.lobby && isOver(table))) return { refused: 'no-game' };
  if (table.lobby) return { refused: 'not-started' };
  return isOver(table) ? { refused: 'game-over' } : table;
}

/** What a user sees of the game that they are still playing. */
export function seatView({ game }: GameTable, userId: string): SeatView | Refusal {
  const seat = seatOf(game, userId);
  if (seat === undefined) return { refused: 'not-playing' };
  const seen = view(game, seat);
  return seen.active.includes(seat) ? { ...seen, seat } : { refused: 'resigned' };
}

/** A step in one game, which is stale if another has taken its place. */
export function inGame(
  gameId: string,
  step: (table: GameTable, world: World) => GameTable | Refusal,
): Step<GameTable> {
  return (stored, world) => {
    const table = running(stored);
    if (isRefusal(table)) return table;
    return table.game.id === gameId ? step(table, world) : { refused: 'stale' };
  };
}

/** Acts for a seat, provided that the game still stands as it did when the action was chosen. */
export function acting({ id, turn, seat }: SeatView, action: Action): Step<GameTable> {
  return inGame(id, (table, world) => {
    const stale = standingOf(table.game).turn !== turn && action.type !== 'resign';
    return stale ? { refused: 'stale' } : actAt(table, seat, action, world);
  });
}

function actAt(table: GameTable, seat: Seat, action: Action, world: World): GameTable | Refusal {
  const game = act(table.game, seat, action, world);
  if (isRefusal(game)) return game;
  // Playing on withdraws a vote to stop.
  return { ...table, game, votes: table.votes.filter((userId) => seatOf(game, userId) !== seat) };
}
