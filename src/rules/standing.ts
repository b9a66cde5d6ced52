import { EMPTY, EMPTY_BOARD } from './board.js';
import type { Board } from './board.js';
import type { Event, Game, Seat, StandIn } from './game.js';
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
  /** When the turn of the player to move began. */
  since: number;
  /** For each seat, what stands in for it while it is away. */
  away: (StandIn | undefined)[];
}

export function standingOf(game: Game): Standing {
  const opening: Standing = {
    board: EMPTY_BOARD,
    scores: game.players.map(() => 0),
    active: game.players.map((_, seat) => seat),
    toMove: 0,
    turn: 0,
    scoreless: [],
    since: 0,
    away: game.players.map(() => undefined),
  };
  return game.log.reduce((standing, { event }) => after(standing, event), opening);
}

export function bagOf(game: Game, board: Board = standingOf(game).board): string {
  return without(offBoard(board), game.racks.join(''));
}

export const offBoard = (board: Board): string => without(ALL_TILES, tilesOf(board.replaceAll(EMPTY, '')));

/** How many scoreless turns in a row every player still in has had. */
export function scorelessRounds({ active, scoreless }: Standing): number {
  return Math.min(...active.map((seat) => scoreless.filter((other) => other === seat).length));
}

function after(standing: Standing, event: Event): Standing {
  const { board, scores, active, toMove, scoreless } = standing;
  const turn = standing.turn + 1;
  const onward = { toMove: nextSeat(active, 'seat' in event ? event.seat : toMove), since: event.at, turn };
  switch (event.type) {
    case 'start':
      return { ...standing, since: event.at };
    case 'play':
      return {
        ...standing,
        board: place(board, event.placement),
        scores: scores.map((score, seat) => (seat === event.seat ? score + event.score : score)),
        ...onward,
        scoreless: [],
      };
    case 'exchange':
    case 'pass':
      return {
        ...standing,
        ...onward,
        scoreless: [...scoreless, event.seat],
      };
    case 'resign':
      return {
        ...standing,
        active: active.filter((seat) => seat !== event.seat),
        ...(toMove === event.seat ? onward : { turn }),
      };
    case 'away':
      return { ...standing, turn, away: standing.away.with(event.seat, event.standIn) };
    case 'back':
      return {
        ...standing,
        turn,
        away: standing.away.with(event.seat, undefined),
        since: toMove === event.seat ? event.at : standing.since,
      };
    case 'end':
      return {
        ...standing,
        scores: scores.map((score, seat) => score + (event.adjustments[seat] ?? 0)),
        turn,
      };
  }
}

const nextSeat = (active: Seat[], seat: Seat): Seat =>
  active.find((other) => other > seat) ?? active[0] ?? seat;
