import type { Game } from './game.js';

/** The racks just before the event at `index`: each is what its player held when they next acted, or at the end. */
export function racksAt({ log, racks }: Game, index: number): string[] {
  const later = log.slice(index).filter(({ rack }) => rack !== undefined);
  return racks.map(
    (last, seat) => later.find(({ event }) => 'seat' in event && event.seat === seat)?.rack ?? last,
  );
}
