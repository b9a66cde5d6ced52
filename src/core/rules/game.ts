import type { Via } from './choices.js';
import type { Computer, Event, Game, Human, LogEntry, Settings } from './schema.js';

export type { Computer, Event, Game, Human, LogEntry, Settings, Timer } from './schema.js';
export { LANGUAGES } from '../tilesets/tile-set.js';
export type { Language } from '../tilesets/tile-set.js';

export const MAX_SEATS = 4;

/** An index into a game's players. Seat 0 moves first. */
export type Seat = number;

/** Takes the place of someone who asked to be forgotten. */
export const FORGOTTEN: Human = { id: '', name: 'A former player' };

export type Player = Human | Computer;

export const isHuman = (player: Player): player is Human => 'id' in player;

export const isKnown = (player: Player): player is Human => isHuman(player) && player.id !== FORGOTTEN.id;

/** An event before it is dated. */
export type EventBody = Undated<Event>;
type Undated<E> = E extends Event ? Omit<E, 'at' | 'via'> : never;

export type Play = Extract<EventBody, { type: 'play' }>;
export type Challenge = Extract<EventBody, { type: 'challenge' }>;
export type Ending = Extract<EventBody, { type: 'end' }>;

export function seatOf({ players }: { players: Player[] }, userId: string): Seat | undefined {
  const seat = players.findIndex((player) => isHuman(player) && player.id === userId);
  return seat < 0 ? undefined : seat;
}

export function nameOf({ players }: { players: Player[] }, seat: Seat): string {
  return players[seat]?.name ?? '';
}

/** Those whose seats were taken. */
export const formerPlayers = ({ log }: Game): Human[] =>
  log.flatMap(({ event }) => (event.type === 'takeover' ? event.former : []));

/** Who sat in each seat just after the event at `index`. */
export function playersAt(
  { players, events }: { players: Player[]; events: Event[] },
  index: number,
): Player[] {
  const later = events.slice(index + 1).filter((event) => event.type === 'takeover');
  return players.map((player, seat) => later.find((takeover) => takeover.seat === seat)?.former ?? player);
}

export const nameAt = (game: { players: Player[]; events: Event[] }, seat: Seat, index: number): string =>
  nameOf({ players: playersAt(game, index) }, seat);

export function endingOf(game: Game): Ending | undefined {
  const last = game.log.at(-1)?.event;
  return last?.type === 'end' ? last : undefined;
}

export function allowsHints({ settings, players }: { settings: Settings; players: Player[] }): boolean {
  return !usesChallengeRules({ settings }) && (settings.hints ?? players.filter(isHuman).length === 1);
}

export const usesChallengeRules = ({ settings }: { settings: Pick<Settings, 'rules'> }): boolean =>
  (settings.rules ?? 'casual') !== 'casual';

/** Appends to the log. Nothing else changes it, except that a run of pauses is kept as one. */
export function record(
  game: Game,
  body: EventBody & { via?: Via },
  { now, requestId }: { now: number; requestId: string },
  secrets?: Pick<LogEntry, 'rack' | 'exchanged'>,
): Game {
  return { ...game, log: [...game.log, { event: { ...body, at: now }, requestId, ...secrets }] };
}

export const isGrant = (event: Event): event is Extract<Event, { type: 'takeback' | 'allow' }> =>
  event.type === 'takeback' || event.type === 'allow';
