import type { Placement } from './placement.js';

export const MAX_SEATS = 4;

/** An index into a game's players. Seat 0 moves first. */
export type Seat = number;

export interface Human {
  id: string;
  name: string;
}

export const LEVELS = ['beginner', 'casual', 'strong', 'expert', 'champion'] as const;
export type Level = (typeof LEVELS)[number];

export type Player = Human;

export const BOARD_STYLES = ['image', 'text'] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

export interface Settings {
  /** The game starts when this many are seated; without it, when the host says so. */
  seats?: number;
  board: BoardStyle;
}

export interface Play {
  type: 'play';
  seat: Seat;
  placement: Placement;
  /** The main word, then the cross-words. Lower case is a blank. */
  words: string[];
  score: number;
}

export interface Ending {
  type: 'end';
  reason: 'out' | 'stalemate' | 'resignation' | 'abandoned';
  racks: string[];
  adjustments: number[];
  /** Several in a draw; none if the game was given up. */
  winners: Seat[];
}

export type Happening =
  | { type: 'start' }
  | Play
  | { type: 'exchange'; seat: Seat; count: number }
  | { type: 'pass'; seat: Seat }
  | { type: 'resign'; seat: Seat }
  | Ending;

/** What everyone at the table saw happen, and when. */
export type Event = Happening & { at: number };

export interface Fact {
  event: Event;
  /** The interaction behind it, so that a repeated one acts once. */
  cause: string;
  /** The actor's rack just before. */
  rack?: string;
  exchanged?: string;
}

/** A whole game, as plain JSON. Board, scores, turn and bag all follow from it. */
export interface Game {
  id: string;
  settings: Settings;
  players: Player[];
  /** A resigned seat keeps its tiles only if they were set aside. */
  racks: string[];
  log: Fact[];
}

export function seatOf({ players }: { players: Player[] }, userId: string): Seat | undefined {
  const seat = players.findIndex((player) => player.id === userId);
  return seat < 0 ? undefined : seat;
}

export function nameOf({ players }: { players: Player[] }, seat: Seat): string {
  return players[seat]?.name ?? '';
}

export function endingOf(game: Game): Ending | undefined {
  const last = game.log.at(-1)?.event;
  return last?.type === 'end' ? last : undefined;
}
