// The changes that players make to a running game. Each is a pure step for `TableRepository.change`.
import { isDeepStrictEqual } from 'node:util';
import { act, type Action, type RuleContext } from '../../core/rules/act.js';
import type { Via } from '../../core/rules/choices.js';
import { type Game, seatOf } from '../../core/rules/game.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { stateOf } from '../../core/rules/state.js';
import { shuffle } from '../../core/rules/tiles.js';
import type { SeatView } from '../../core/rules/view.js';
import { requireInoffensive } from './family-friendly.js';
import type { Refusal } from './messages/index.js';
import type { Step } from './tables/table-repository.js';
import { type GameTable, running, type Table } from './tables/table.js';

export type GameStep = Step<GameTable | Refusal>;

type Change = (table: GameTable, context: RuleContext) => GameTable | Refusal;

export function acting(view: SeatView, action: Action, via?: Via): GameStep {
  const step: Change = (table, context) => {
    // Playing on withdraws a vote to stop.
    const votes = table.votes.filter((userId) => seatOf(table.game, userId) !== view.seat);
    return withGame({ ...table, votes }, act(table.game, view.seat, action, context, via));
  };
  return action.type === 'resign' ? inSeat(view, step) : inPosition(view, step);
}

/** A person's action. Unlike the computer's, it may make a word that a family-friendly game refuses. */
export function actingAsPerson(view: SeatView, action: Action): GameStep {
  return (table, context) => {
    const after = acting(view, action)(table, context);
    if (isRefusal(after) || action.type !== 'play') return after;
    const play = after.game.log.map(({ event }) => event).findLast((event) => event.type === 'play');
    return requireInoffensive(view.settings, play?.words ?? []) ?? after;
  };
}

/** Notes that the player to move has had a hint, for their move to say so. */
export function hinting(view: SeatView): GameStep {
  return inPosition(view, (table) => ({ ...table, game: { ...table.game, hinted: true } }));
}

/** Keeps the order of a player's rack; with none given, a new random one. */
export function ordering(view: SeatView, order?: string): GameStep {
  return inSeat(view, (table, { random }) => ({
    ...table,
    rackOrders: { ...table.rackOrders, [view.seat]: order ?? shuffle(view.rack, random) },
  }));
}

/** A step in one game, which is stale if another game has replaced it. */
export function inGame<R>(
  gameId: string,
  step: (table: GameTable, context: RuleContext) => R,
): (table: Table | undefined, context: RuleContext) => R | Refusal {
  return (stored, context) => {
    const table = running(stored);
    if (isRefusal(table)) return table;
    return table.game.id === gameId ? step(table, context) : { refused: 'stale' };
  };
}

/** A step for a player on turn or off, which is refused if their seat has been taken since it was seen. */
export function inSeat({ id, seat, players }: SeatView, step: Change): GameStep {
  return inGame<GameTable | Refusal>(id, (table, context) =>
    isDeepStrictEqual(table.game.players[seat], players[seat])
      ? step(table, context)
      : { refused: 'seat-taken' },
  );
}

/** A step that is stale unless the game still stands as it was seen. */
export function inPosition({ id, turn }: SeatView, step: Change): GameStep {
  return inGame<GameTable | Refusal>(id, (table, context) =>
    stateOf(table.game).turn === turn ? step(table, context) : { refused: 'stale' },
  );
}

export const withGame = (table: GameTable, game: Game | Refusal): GameTable | Refusal =>
  isRefusal(game) ? game : { ...table, game };
