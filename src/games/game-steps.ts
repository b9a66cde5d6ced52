// The changes that players make to a running game. Each is a pure step for `TableRepository.change`.
import { isDeepStrictEqual } from 'node:util';
import { claimWin, comeBack, markAway, takeSeat } from '../rules/absence.js';
import { abandon, act } from '../rules/act.js';
import type { Action, World } from '../rules/act.js';
import { deadlineOf } from '../rules/deadlines.js';
import { DAY, HOUR, MINUTE } from '../rules/durations.js';
import { isHuman, seatOf } from '../rules/game.js';
import type { Game, Human, Seat, StandIn, Via } from '../rules/game.js';
import { isRated } from '../rules/rating.js';
import { isRefusal } from '../rules/refusal.js';
import type { Refusal } from '../rules/refusal.js';
import { stateOf } from '../rules/state.js';
import { shuffle } from '../rules/tiles.js';
import { view } from '../rules/view.js';
import type { SeatView } from '../rules/view.js';
import { requirePolite } from './family-friendly.js';
import type { Step } from './table-repository.js';
import { isOver, lastActiveAt } from './table.js';
import type { GameTable, Table } from './table.js';

type GameStep = (table: GameTable, world: World) => GameTable | Refusal;

/** The table, if a game is under way at it. */
export function running(table: Table | undefined): GameTable | Refusal {
  if (!table || (table.lobby && isOver(table))) return { refused: 'no-game' };
  if (table.lobby) return { refused: 'not-started' };
  return isOver(table) ? { refused: 'game-over' } : table;
}

export function acting(seen: SeatView, action: Action, via?: Via): Step<GameTable> {
  const step: GameStep = (table, world) => {
    // Playing on withdraws a vote to stop.
    const votes = table.votes.filter((userId) => seatOf(table.game, userId) !== seen.seat);
    return withGame({ ...table, votes }, act(table.game, seen.seat, action, world, via));
  };
  return action.type === 'resign' ? inSeat(seen, step) : inPosition(seen, step);
}

/** A person's action. Unlike the computer's, it may make a word that a family-friendly game refuses. */
export function actingPolitely(seen: SeatView, action: Action): Step<GameTable> {
  return (table, world) => {
    const after = acting(seen, action)(table, world);
    if (isRefusal(after) || action.type !== 'play') return after;
    const play = after.game.log.map(({ event }) => event).findLast((event) => event.type === 'play');
    return requirePolite(seen.settings, play?.words ?? []) ?? after;
  };
}

/** Notes that the player to move has had a hint, for their move to say so. */
export function hinting(seen: SeatView): Step<GameTable> {
  return inPosition(seen, (table) => ({ ...table, game: { ...table.game, hinted: true } }));
}

/** Keeps the order of a player's rack; with none given, a new random one. */
export function ordering(seen: SeatView, order?: string): Step<GameTable> {
  return inSeat(seen, (table, { random }) => ({
    ...table,
    rackOrders: { ...table.rackOrders, [seen.seat]: order ?? shuffle(seen.rack, random) },
  }));
}

/** Notes a nudge, unless it comes too soon. The board itself is a turn's first ping, so the first one waits too. */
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

export function comingBack(seen: SeatView): Step<GameTable> {
  return inSeat(seen, (table, world) => withGame(table, comeBack(table.game, seen.seat, world)));
}

export function takingSeat(gameId: string, seat: Seat, newcomer: Human): Step<GameTable> {
  return inGame(gameId, (table, world) => {
    const votes = table.votes.filter((userId) => seatOf(table.game, userId) !== seat);
    return withGame({ ...table, votes }, takeSeat(table.game, seat, newcomer, world));
  });
}

export function claimingWin(seen: SeatView): Step<GameTable> {
  return inPosition(seen, (table, world) => withGame(table, claimWin(table.game, seen.seat, world)));
}

/** Abandons the game if this user may do that alone, or else records their vote. */
export function abandoning(gameId: string, userId: string, isModerator: boolean): Step<GameTable> {
  return inGame(gameId, (table, world) => {
    const { game, votes } = table;
    const abandoned = { ...table, game: abandon(game, world) };
    const mayAlone = isRated(game)
      ? isModerator && seatOf(game, userId) === undefined
      : isModerator || isDeserted(table, world.now);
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

function isDeserted(table: GameTable, now: number): boolean {
  const { game } = table;
  return !deadlineOf(view(game)) && now - lastActiveAt(table) >= (humansIn(game).length > 1 ? 7 * DAY : DAY);
}

/** A step in one game, which is stale if another game has replaced it. */
function inGame(gameId: string, step: GameStep): Step<GameTable> {
  return (stored, world) => {
    const table = running(stored);
    if (isRefusal(table)) return table;
    return table.game.id === gameId ? step(table, world) : { refused: 'stale' };
  };
}

/** A step for a player on turn or off, which is refused if their seat has been taken since it was seen. */
function inSeat({ id, seat, players }: SeatView, step: GameStep): Step<GameTable> {
  return inGame(id, (table, world) =>
    isDeepStrictEqual(table.game.players[seat], players[seat])
      ? step(table, world)
      : { refused: 'seat-taken' },
  );
}

/** A step that is stale unless the game still stands as it was seen. */
function inPosition({ id, turn }: SeatView, step: GameStep): Step<GameTable> {
  return inGame(id, (table, world) =>
    stateOf(table.game).turn === turn ? step(table, world) : { refused: 'stale' },
  );
}

const withGame = (table: GameTable, game: Game | Refusal): GameTable | Refusal =>
  isRefusal(game) ? game : { ...table, game };
