import { comeBack, markAway } from '../rules/absence.js';
import type { Game, StandIn } from '../rules/game.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { HOUR, MINUTE } from '../rules/durations.js';
import type { SeatView } from '../rules/view.js';
import { inGame, inPosition } from './playing.js';
import type { GameTable } from './table.js';
import type { Step } from './table-repository.js';

/** The board itself is a turn's first ping, so the first nudge waits too. */
export function nudging(seen: SeatView): Step<GameTable> {
  return inPosition(seen, (table, { now }) => {
    const { nudgedAt = -Infinity } = table;
    const until = nudgedAt > seen.since ? nudgedAt + 12 * HOUR : seen.since + 10 * MINUTE;
    return now < until ? { refused: 'too-soon', until } : { ...table, nudgedAt: now };
  });
}

export function markingAway(seen: SeatView, standIn: StandIn): Step<GameTable> {
  return inPosition(seen, (table, world) => withGame(table, markAway(table.game, seen.seat, standIn, world)));
}

export function comingBack({ id, seat }: SeatView): Step<GameTable> {
  return inGame(id, (table, world) => withGame(table, comeBack(table.game, seat, world)));
}

const withGame = (table: GameTable, game: Game | Refusal): GameTable | Refusal =>
  isRefusal(game) ? game : { ...table, game };
