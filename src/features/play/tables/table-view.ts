import { hasLostSeat } from '../../../core/rules/absence.js';
import { type Seat, seatOf } from '../../../core/rules/game.js';
import { isRefusal } from '../../../core/rules/refusal.js';
import type { Lobby } from '../../../core/rules/schema.js';
import { arrange } from '../../../core/rules/tiles.js';
import { type SeatView, type View, viewOf } from '../../../core/rules/view.js';
import type { Refusal } from '../messages/index.js';
import type { GameTable, Table } from './schema.js';

/** What one user may see of a channel. */
export type TableView = { lobby: Lobby; game?: undefined } | { lobby?: undefined; game: View };

/** What a seat, or an onlooker, sees of a table's game. */
export function gameView({ game, origin }: GameTable, seat?: Seat): View {
  return { ...viewOf(game, seat), ...(origin !== undefined && { inEvent: true }) };
}

export function tableView(table: Table, userId: string): TableView {
  if (table.lobby) return { lobby: table.lobby };
  const view = seatView(table, userId);
  return { game: isRefusal(view) ? gameView(table, seatOf(table.game, userId)) : view };
}

/** What a user sees of a game that they are still playing, with their rack in the order that they gave it. */
export function seatView(table: GameTable, userId: string): SeatView | Refusal {
  const { game, rackOrders } = table;
  const seat = seatOf(game, userId);
  if (seat === undefined) return { refused: hasLostSeat(game, userId) ? 'seat-taken' : 'not-playing' };
  const view = gameView(table, seat);
  if (!view.active.includes(seat)) return { refused: 'resigned' };
  return { ...view, seat, rack: arrange(view.rack, rackOrders?.[seat] ?? '') };
}
