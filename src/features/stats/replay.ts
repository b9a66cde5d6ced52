import type { GameResult } from './game-results.js';
import { monthOf, type Totals, withOutcomes } from './game-totals.js';

/** Where a career stands after some results. */
export interface CareerTotals {
  player?: { id: string; name: string };
  allTime: Totals;
  months: Map<string, Totals>;
}

/**
 * Adds up results in one language, in order, each career starting from its totals before its first of them. It also
 * gives the results with their totals before corrected. Those starting totals never change, so it can be run again.
 */
export function replay(results: GameResult[]): {
  careers: Map<string, CareerTotals>;
  corrected: GameResult[];
} {
  const careers = new Map<string, CareerTotals>();
  const corrected = results.map((result) => {
    const month = monthOf(result.endedAt);
    const seats = result.seats.map((seat) => {
      const { allTime = seat.before.allTime, months } = careers.get(seat.career) ?? {};
      return { ...seat, before: { allTime, monthly: months?.get(month) ?? seat.before.monthly } };
    });
    const after = (period: 'allTime' | 'monthly'): Totals[] => {
      const before = seats.map((seat) => seat.before[period]);
      const outcomes = seats.map(({ outcome }) => outcome);
      return result.isVoid ? before : withOutcomes(before, outcomes, result.isRated);
    };
    const [allTime, monthly] = [after('allTime'), after('monthly')];
    seats.forEach(({ career, player }, index) => {
      const months = new Map(careers.get(career)?.months).set(month, monthly[index]!);
      careers.set(career, { player, allTime: allTime[index]!, months });
    });
    return { ...result, seats };
  });
  return { careers, corrected };
}
