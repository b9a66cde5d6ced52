import { EMPTY, EMPTY_BOARD } from './board.js';
import type { Board } from './board.js';
import type { Challenge, Event, Game, Play, Seat, StandIn } from './game.js';
import { place } from './placement.js';
import { ALL_TILES, tilesOf, without } from './tiles.js';

/** Where a game stands: a fold over its public events. */
export interface Standing {
  board: Board;
  scores: number[];
  /** The seats that have not resigned. */
  active: Seat[];
  toMove: Seat;
  /** Counts the changes of position, so that a button can tell that it is stale. */
  turn: number;
  /** The seat of each scoreless turn since tiles last stayed on the board. */
  scoreless: Seat[];
  /** The seat of each pass in the current run of them. A turn lost to the timer is no pass. */
  passes: Seat[];
  /** The last play, until someone acts after it, with what withdrawing it would bring back. */
  fresh?: Pick<Standing, 'board' | 'scoreless'> & { play: Play };
  /** For each seat, what stands in for it while it is away. */
  away: (StandIn | undefined)[];
  /** When the current turn began, moved on by any downtime since. */
  since: number;
  /** The time that each seat took before that. */
  used: number[];
  /** The player to move has been told that time is short. */
  warned: boolean;
}

export function standingOf(game: Game): Standing {
  const opening: Standing = {
    board: EMPTY_BOARD,
    scores: game.players.map(() => 0),
    active: game.players.map((_, seat) => seat),
    toMove: 0,
    turn: 0,
    scoreless: [],
    passes: [],
    away: game.players.map(() => undefined),
    since: 0,
    used: game.players.map(() => 0),
    warned: false,
  };
  return game.log.reduce((standing, { event }) => after(standing, event), opening);
}

export function bagOf(game: Game, board: Board = standingOf(game).board): string {
  return without(offBoard(board), game.racks.join(''));
}

export const offBoard = (board: Board): string => without(ALL_TILES, tilesOf(board.replaceAll(EMPTY, '')));

/** How many of `turns` every player still in has had. */
export function roundsOf({ active }: Standing, turns: Seat[]): number {
  return Math.min(...active.map((seat) => turns.filter((other) => other === seat).length));
}

/** Under tournament rules, the play that went out is waiting to be challenged or accepted. */
export const awaitsVerdict = ({ fresh }: Standing): boolean => fresh?.play.out ?? false;

function after(standing: Standing, event: Event): Standing {
  const { board, scores, active, toMove, scoreless, away } = standing;
  const turn = standing.turn + 1;
  switch (event.type) {
    case 'start':
      return { ...standing, since: event.at };
    case 'play':
      return {
        ...handOver(standing, event),
        board: place(board, event.placement),
        scores: plus(scores, event.seat, event.score),
        scoreless: [],
        fresh: { play: event, board, scoreless },
      };
    case 'exchange':
      return scorelessTurn(standing, event);
    case 'pass':
      return {
        ...scorelessTurn(standing, event),
        passes: event.via === 'timer' ? [] : [...standing.passes, event.seat],
      };
    case 'challenge':
      return afterChallenge(standing, event);
    case 'accept':
      return handOver(standing, event);
    case 'resign':
      return {
        ...(toMove === event.seat ? handOver(standing, event) : standing),
        active: active.filter((seat) => seat !== event.seat),
        passes: standing.passes,
        turn,
      };
    case 'away':
      return { ...standing, turn, away: away.with(event.seat, event.standIn) };
    case 'back':
      // The turn starts afresh, or a timer that had been resting would run out at once.
      return {
        ...newTurn(standing, { seat: toMove, at: event.at }),
        fresh: standing.fresh,
        away: away.with(event.seat, undefined),
      };
    case 'warning':
      return { ...standing, warned: true };
    case 'pause':
      return { ...standing, since: standing.since + event.duration };
    case 'end': {
      const { adjustments, overtime = [] } = event;
      return {
        ...standing,
        turn,
        scores: scores.map((score, seat) => score + (adjustments[seat] ?? 0) + (overtime[seat] ?? 0)),
      };
    }
  }
}

function afterChallenge(standing: Standing, event: Challenge & Event): Standing {
  const { fresh, scores } = standing;
  if (!fresh) return standing;
  const { seat, score } = fresh.play;
  if (event.upheld) {
    return {
      ...newTurn(standing, event),
      board: fresh.board,
      scores: plus(scores, seat, -score),
      scoreless: [...fresh.scoreless, seat],
    };
  }
  return event.bonus > 0
    ? { ...newTurn(standing, event), scores: plus(scores, seat, event.bonus) }
    : scorelessTurn(standing, event);
}

interface Moment {
  seat: Seat;
  at: number;
}

/** Books the time taken, and starts the clock afresh for the same player. */
function newTurn(standing: Standing, { seat, at }: Moment): Standing {
  const used = plus(standing.used, seat, awaitsVerdict(standing) ? 0 : at - standing.since);
  return { ...standing, turn: standing.turn + 1, fresh: undefined, since: at, used, warned: false };
}

function handOver(standing: Standing, moment: Moment): Standing {
  const { active } = standing;
  const toMove = active.find((seat) => seat > moment.seat) ?? active[0] ?? moment.seat;
  return { ...newTurn(standing, moment), toMove, passes: [] };
}

function scorelessTurn(standing: Standing, moment: Moment): Standing {
  return { ...handOver(standing, moment), scoreless: [...standing.scoreless, moment.seat] };
}

const plus = (values: number[], seat: Seat, more: number): number[] =>
  values.with(seat, (values[seat] ?? 0) + more);
