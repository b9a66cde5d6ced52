import type { Placement } from './placement.js';

export const MAX_SEATS = 4;

/** An index into a game's players. Seat 0 moves first. */
export type Seat = number;

export interface Human {
  id: string;
  name: string;
}

/** Takes the place of someone who asked to be forgotten. */
export const FORGOTTEN: Human = { id: '', name: 'A former player' };

export const LEVELS = ['beginner', 'casual', 'strong', 'expert', 'champion'] as const;
export type Level = (typeof LEVELS)[number];

export interface Computer {
  level: Level;
  name: string;
}

export type Player = Human | Computer;

export const isHuman = (player: Player): player is Human => 'id' in player;

export const isKnown = (player: Player): player is Human => isHuman(player) && player.id !== FORGOTTEN.id;

export const BOARD_STYLES = ['image', 'text'] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

export const RULE_SETS = ['casual', 'double', 'five-point'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const TIMER_KINDS = ['turn', 'clock'] as const;

export interface Timer {
  /** So many minutes for each turn, or for each player's whole game. */
  kind: (typeof TIMER_KINDS)[number];
  minutes: number;
}

export interface Settings {
  /** The game starts when this many are seated; without it, when the host says so. */
  seats?: number;
  board: BoardStyle;
  /** Without it, hints are for a lone human. */
  hints?: boolean;
  timer?: Timer;
  /** Casual without it. */
  rules?: RuleSet;
}

export interface Play {
  type: 'play';
  seat: Seat;
  placement: Placement;
  /** The main word, then the cross-words. Lower case is a blank. */
  words: string[];
  score: number;
  /** Under tournament rules: it took the last tiles, and ends the game once it is accepted. */
  out?: boolean;
}

export interface Challenge {
  type: 'challenge';
  /** The challenger. */
  seat: Seat;
  /** The play was a phony, and is withdrawn. */
  upheld: boolean;
  /** What a failed challenge gives the challenged player. With none, it costs the challenger the turn. */
  bonus: number;
}

export interface Ending {
  type: 'end';
  reason: 'out' | 'stalemate' | 'resignation' | 'abandoned';
  racks: string[];
  /** What the racks add to each score, or take from it. */
  adjustments: number[];
  /** Likewise for the clock. */
  overtime?: number[];
  /** Several in a draw; none if the game was given up. */
  winners: Seat[];
}

export type EventBody =
  | { type: 'start' }
  | Play
  | { type: 'exchange'; seat: Seat; count: number }
  | { type: 'pass'; seat: Seat }
  | { type: 'resign'; seat: Seat }
  | { type: 'away'; seat: Seat; standIn: StandIn }
  | { type: 'back'; seat: Seat }
  | Challenge
  | { type: 'accept'; seat: Seat }
  | { type: 'warning'; seat: Seat }
  | { type: 'pause'; duration: number }
  | Ending;

/** How a turn was taken, if not by the player alone. */
export const VIAS = ['hint', 'stand-in', 'timer'] as const;
export type Via = (typeof VIAS)[number];

/** What takes the turns of a seat that is away. */
export const STAND_INS = ['pass', 'computer'] as const;
export type StandIn = (typeof STAND_INS)[number];

/** What everyone at the table saw happen, and when. */
export type Event = EventBody & { at: number; via?: Via };

export interface LogEntry {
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
  log: LogEntry[];
  /** The player to move has seen a hint this turn. */
  hinted?: boolean;
}

export function seatOf({ players }: { players: Player[] }, userId: string): Seat | undefined {
  const seat = players.findIndex((player) => isHuman(player) && player.id === userId);
  return seat < 0 ? undefined : seat;
}

export function nameOf({ players }: { players: Player[] }, seat: Seat): string {
  return players[seat]?.name ?? '';
}

export function endingOf(game: Game): Ending | undefined {
  const last = game.log.at(-1)?.event;
  return last?.type === 'end' ? last : undefined;
}

export function allowsHints({ settings, players }: { settings: Settings; players: Player[] }): boolean {
  return !isTournament({ settings }) && (settings.hints ?? players.filter(isHuman).length === 1);
}

export const isTournament = ({ settings }: { settings: Pick<Settings, 'rules'> }): boolean =>
  (settings.rules ?? 'casual') !== 'casual';

/** Appends to the log, which is the only way that it changes. */
export function record(
  game: Game,
  body: EventBody & { via?: Via },
  { now, cause }: { now: number; cause: string },
  secrets?: Pick<LogEntry, 'rack' | 'exchanged'>,
): Game {
  return { ...game, log: [...game.log, { event: { ...body, at: now }, cause, ...secrets }] };
}
