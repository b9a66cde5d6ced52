// What can be done about an idle player, or a game that nobody wants. Each is a pure step for `TableRepository.change`.

import { claimWin, comeBack, markAway, takeSeat } from '../../core/rules/absence.js';
import { abandon } from '../../core/rules/act.js';
import type { StandIn } from '../../core/rules/choices.js';
import { deadlineOf } from '../../core/rules/deadlines.js';
import { DAY, HOUR, MINUTE } from '../../core/rules/durations.js';
import { isHuman, type Seat, seatOf } from '../../core/rules/game.js';
import { isRated } from '../../core/rules/rating.js';
import type { Game, Human } from '../../core/rules/schema.js';
import { stateOf } from '../../core/rules/state.js';
import { idleTime } from '../../core/rules/timeouts.js';
import { type SeatView, viewOf } from '../../core/rules/view.js';
import { type GameStep, inGame, inPosition, inSeat, withGame } from '../play/game-steps.js';
import type { GameTable } from '../play/tables/schema.js';
import type { Step } from '../play/tables/table-repository.js';
import type { Refusal } from './messages/index.js';

/** Notes a nudge, unless it comes too soon. The board itself is a turn's first ping, so the first one waits too. */
export function nudging(view: SeatView): GameStep {
  return inPosition(view, (table, { now }) => {
    const { nudgedAt = -Infinity } = table;
    const until = nudgedAt > view.since ? nudgedAt + 12 * HOUR : view.since + 10 * MINUTE;
    return now < until ? { refused: 'too-soon', until } : { ...table, nudgedAt: now };
  });
}

export function markingAway(view: SeatView, standIn: StandIn): GameStep {
  return inPosition(view, (table, context) =>
    view.inEvent && standIn === 'computer'
      ? { refused: 'not-in-events' }
      : withGame(table, markAway(table.game, view.seat, standIn, context)),
  );
}

export function comingBack(view: SeatView): GameStep {
  return inSeat(view, (table, context) => withGame(table, comeBack(table.game, view.seat, context)));
}

export function takingSeat(gameId: string, seat: Seat, newcomer: Human): GameStep {
  return inGame(gameId, (table, context): ReturnType<GameStep> => {
    if (table.origin !== undefined) return { refused: 'not-in-events' };
    const votes = table.votes.filter((userId) => seatOf(table.game, userId) !== seat);
    return withGame({ ...table, votes }, takeSeat(table.game, seat, newcomer, context));
  });
}

export function claimingWin(view: SeatView): GameStep {
  return inPosition(view, (table, context) => withGame(table, claimWin(table.game, view.seat, context)));
}

/** Abandons the game if this user may do that alone, or else records their vote. */
export function abandoning(gameId: string, userId: string, isModerator: boolean): Step<GameTable | Refusal> {
  return inGame(gameId, (table, context): GameTable | Refusal => {
    const { game, votes } = table;
    const abandoned = { ...table, game: abandon(game, context) };
    const mayAlone = isRated(game)
      ? isModerator && seatOf(game, userId) === undefined
      : isModerator || isDeserted(game, context.now);
    if (mayAlone) return abandoned;
    if (!humansIn(game).some(({ id }) => id === userId)) return { refused: 'not-yours-to-end' };

    const voted = { ...table, votes: [...votes, userId] };
    if (yetToAgree(voted).length === 0) return abandoned;
    return votes.includes(userId) ? { refused: 'already-voted' } : voted;
  });
}

/** The humans whose votes it would take to abandon the game. Only a rated game waits for those who are away. */
export function yetToAgree({ game, votes }: GameTable): Human[] {
  const { away } = stateOf(game);
  const hasSay = (human: Human): boolean => isRated(game) || !away[game.players.indexOf(human)];
  return humansIn(game).filter((human) => hasSay(human) && !votes.includes(human.id));
}

function humansIn(game: Game): Human[] {
  const { active } = stateOf(game);
  return game.players.filter((_, seat) => active.includes(seat)).filter(isHuman);
}

function isDeserted(game: Game, now: number): boolean {
  return !deadlineOf(viewOf(game)) && idleTime(game, now) >= (humansIn(game).length > 1 ? 7 * DAY : DAY);
}
