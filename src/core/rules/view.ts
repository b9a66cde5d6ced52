import { memoize } from '../memoize.js';
import type { TileSet } from '../tilesets/tile-set.js';
import { letterAt, type Square } from './board.js';
import {
  type Ending,
  endingOf,
  type Event,
  type Game,
  type Human,
  isHuman,
  type Play,
  type Player,
  type Seat,
  type Settings,
  usesChallengeRules,
} from './game.js';
import { laidSquares } from './placement.js';
import { type GameState, offBoard, stateOf } from './state.js';
import { without } from './tiles.js';

/** All that one seat, or an onlooker, may know. Whatever is shown or decided starts from this. */
export interface View extends GameState {
  id: string;
  settings: Settings;
  tileSet: TileSet;
  players: Player[];
  events: Event[];
  ending?: Ending;
  bagCount: number;
  rackSizes: number[];
  seat?: Seat;
  /** Empty for an onlooker. */
  rack: string;
  /** The bag and everyone else's tiles, together. */
  unseen: string;
  /** The game is part of an event, such as a tournament. */
  inEvent?: boolean;
}

export type SeatView = View & { seat: Seat };

export function viewOf(game: Game, seat: Seat): SeatView;
export function viewOf(game: Game, seat?: Seat): View;
export function viewOf(game: Game, seat?: Seat): View {
  const view = onlookerView(game);
  if (seat === undefined) return view;
  const rack = game.racks[seat] ?? '';
  return { ...view, seat, rack, unseen: without(view.unseen, rack) };
}

const onlookerView = memoize((game: Game): View => {
  const state = stateOf(game);
  const unseen = offBoard(game.tileSet, state.board);
  return {
    ...state,
    id: game.id,
    settings: game.settings,
    tileSet: game.tileSet,
    players: game.players,
    events: game.log.map(({ event }) => event),
    ending: endingOf(game),
    bagCount: without(unseen, game.racks.join('')).length,
    rackSizes: game.racks.map((tiles) => tiles.length),
    seat: undefined,
    rack: '',
    unseen,
  };
});

/** The human whose turn it is, if anyone is waiting for one. */
export function humanToMove({ players, toMove, away, ending }: View): Human | undefined {
  const player = players[toMove];
  return player && isHuman(player) && !away[toMove] && !ending ? player : undefined;
}

/** Whether the player to move may challenge the last play. */
export const isOpenToChallenge = (view: View): boolean =>
  usesChallengeRules(view) && view.challengeable !== undefined;

/** Whether it was the timer that resigned a seat. */
export const ranOutOfTime = ({ events }: View, seat: Seat): boolean =>
  events.some((event) => event.type === 'resign' && event.seat === seat && event.via === 'timer');

/** The squares of the latest play, unless it was withdrawn. */
export function lastPlayed({ events, board }: View): Square[] {
  const play = events.findLast(
    (event, index): event is Play & Event => event.type === 'play' && !isTakenBack(events, index),
  );
  return play ? laidSquares(play.placement).filter((square) => letterAt(board, square)) : [];
}

/** Names one position of one game, for a button to carry. */
export const positionIdOf = ({ id, turn }: View): string => `${id}.${turn}`;

/** Whether a takeback has undone the turn at `index`. */
export function isTakenBack(events: Event[], index: number): boolean {
  return events.some((event, at) => event.type === 'takeback' && event.from <= index && index < at);
}

/** The plays that were neither withdrawn nor taken back. */
export function standingPlays({ events }: View): (Play & Event)[] {
  const plays: (Play & Event)[] = [];
  for (const [index, event] of events.entries()) {
    if (event.type === 'play' && !isTakenBack(events, index)) plays.push(event);
    if (event.type === 'challenge' && event.upheld) plays.pop();
  }
  return plays;
}
