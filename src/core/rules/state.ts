import { memoize } from '../memoize.js';
import { allTilesOf, type TileSet } from '../tilesets/tile-set.js';
import { type Board, EMPTY, EMPTY_BOARD } from './board.js';
import type { StandIn } from './choices.js';
import type { Challenge, Event, Game, Play, Seat } from './game.js';
import { place } from './placement.js';
import { tilesOf, without } from './tiles.js';

/** Where a game stands: a fold over its public events. */
export interface GameState {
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
  challengeable?: Pick<GameState, 'board' | 'scoreless'> & { play: Play };
  /** For each seat, what stands in for it while it is away. */
  away: (StandIn | undefined)[];
  /** When the current turn began, moved on by any downtime since. */
  since: number;
  /** The time that each seat took before that. */
  used: number[];
  /** The player to move has been told that time is short. */
  warned: boolean;
  /** The request that waits for the other players' answers. */
  request?: OpenRequest;
  /** The words that the players have allowed for this game, in capitals. */
  allowed: string[];
}

export interface OpenRequest {
  /** Its place in the log, so that a button cannot answer a later one. */
  index: number;
  seat: Seat;
  /** The words to allow. Without them, it asks for a takeback. */
  words?: string[];
  agreed: Seat[];
}

export const stateOf = memoize(fold);

function fold(game: Game): GameState {
  const opening: GameState = {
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
    allowed: [],
    // With these too, every state has one shape, which V8 copies far faster.
    challengeable: undefined,
    request: undefined,
  };
  const earlier: GameState[] = [];
  return game.log.reduce((state, { event }) => {
    const next = after(state, event, earlier);
    earlier.push(state);
    // A request lapses when play goes on.
    return next.request && next.turn !== state.turn ? { ...next, request: undefined } : next;
  }, opening);
}

export function bagOf(game: Game, board: Board = stateOf(game).board): string {
  return without(offBoard(game.tileSet, board), game.racks.join(''));
}

export const offBoard = (tileSet: TileSet, board: Board): string =>
  without(allTilesOf(tileSet), tilesOf(board.replaceAll(EMPTY, '')));

/** How many of `turns` every player still in has had. */
export function roundsOf({ active }: GameState, turns: Seat[]): number {
  return Math.min(...active.map((seat) => turns.filter((other) => other === seat).length));
}

/** Under challenge rules, the play that went out is waiting to be challenged or accepted. */
export const awaitsVerdict = ({ challengeable }: GameState): boolean => challengeable?.play.out ?? false;

/** `earlier` holds the state before each earlier event. */
function after(state: GameState, event: Event, earlier: GameState[]): GameState {
  const { board, scores, active, toMove, scoreless, away } = state;
  const turn = state.turn + 1;
  switch (event.type) {
    case 'start':
      return { ...state, since: event.at };
    case 'play':
      return {
        ...handOver(state, event),
        board: place(board, event.placement),
        scores: plus(scores, event.seat, event.score),
        scoreless: [],
        challengeable: { play: event, board, scoreless },
      };
    case 'exchange':
      return scorelessTurn(state, event);
    case 'pass':
      return {
        ...scorelessTurn(state, event),
        passes: event.via === 'timer' ? [] : [...state.passes, event.seat],
      };
    case 'challenge':
      return afterChallenge(state, event);
    case 'accept':
      return handOver(state, event);
    case 'resign':
      return {
        ...(toMove === event.seat ? handOver(state, event) : state),
        active: active.filter((seat) => seat !== event.seat),
        passes: state.passes,
        turn,
      };
    case 'away':
      return { ...state, turn, away: away.with(event.seat, event.standIn) };
    case 'back':
    case 'takeover':
      // The turn starts afresh, or a timer that had been resting would run out at once.
      return {
        ...newTurn(state, { seat: toMove, at: event.at }),
        challengeable: state.challengeable,
        away: away.with(event.seat, undefined),
      };
    case 'request':
      return {
        ...state,
        request: { index: earlier.length, seat: event.seat, words: event.words, agreed: [] },
      };
    case 'agree':
      return {
        ...state,
        request: state.request && { ...state.request, agreed: [...state.request.agreed, event.seat] },
      };
    case 'refuse':
      return { ...state, request: undefined };
    case 'allow':
      return { ...state, request: undefined, allowed: [...state.allowed, ...event.words] };
    case 'takeback': {
      // The time that was used stays used.
      const { since, used } = newTurn(state, { seat: toMove, at: event.at });
      return { ...(earlier[event.from] ?? state), turn, since, used, warned: false };
    }
    case 'warning':
      return { ...state, warned: true };
    case 'pause':
      return { ...state, since: state.since + event.duration };
    case 'end': {
      const { adjustments, overtime = [] } = event;
      return {
        ...state,
        turn,
        scores: scores.map((score, seat) => score + (adjustments[seat] ?? 0) + (overtime[seat] ?? 0)),
      };
    }
  }
}

function afterChallenge(state: GameState, event: Challenge & Event): GameState {
  const { challengeable, scores } = state;
  if (!challengeable) return state;
  const { seat, score } = challengeable.play;
  if (event.upheld) {
    return {
      ...newTurn(state, event),
      board: challengeable.board,
      scores: plus(scores, seat, -score),
      scoreless: [...challengeable.scoreless, seat],
    };
  }
  return event.bonus > 0
    ? { ...newTurn(state, event), scores: plus(scores, seat, event.bonus) }
    : scorelessTurn(state, event);
}

interface Moment {
  seat: Seat;
  at: number;
}

/** Books the time taken, and starts the clock afresh for the same player. */
function newTurn(state: GameState, { seat, at }: Moment): GameState {
  const used = plus(state.used, seat, awaitsVerdict(state) ? 0 : at - state.since);
  return { ...state, turn: state.turn + 1, challengeable: undefined, since: at, used, warned: false };
}

function handOver(state: GameState, moment: Moment): GameState {
  const { active } = state;
  const toMove = active.find((seat) => seat > moment.seat) ?? active[0] ?? moment.seat;
  return { ...newTurn(state, moment), toMove, passes: [] };
}

function scorelessTurn(state: GameState, moment: Moment): GameState {
  return { ...handOver(state, moment), scoreless: [...state.scoreless, moment.seat] };
}

const plus = (values: number[], seat: Seat, more: number): number[] =>
  values.with(seat, (values[seat] ?? 0) + more);
