import { ratingOf } from './statistics.js';
import type { Member, Members } from './statistics.js';

const PLACES_SHOWN = 10;

export interface Leaderboard {
  /** The top places, and then the caller's own. */
  places: { place: number; member: Member }[];
  bestGame?: Member;
  bestWord?: Member;
}

export function rank(members: Members, userId: string): Leaderboard {
  const bestBy = (measure: (member: Member) => number | undefined): Member[] =>
    Object.values(members)
      .filter((member) => measure(member) !== undefined)
      .sort((a, b) => (measure(b) ?? 0) - (measure(a) ?? 0));
  return {
    places: bestBy(ratingOf)
      .map((member, index) => ({ place: index + 1, member }))
      .filter(({ place, member }) => place <= PLACES_SHOWN || member === members[userId]),
    bestGame: bestBy(({ bestGame }) => bestGame)[0],
    bestWord: bestBy(({ bestWord }) => bestWord?.score)[0],
  };
}
