import { isDeepStrictEqual } from 'node:util';
import { sweep } from '../../platform/store/sweep.js';
import type { GameResult } from './game-results.js';
import { monthOf, type Totals, withOutcomes } from './game-totals.js';

/** A year's results would hold up every game if they were added in one go. */
const RESULTS_AT_A_TIME = 50;

/** Where a career stands after some results. */
export interface CareerTotals {
  player?: { id: string; name: string };
  allTime: Totals;
  months: Map<string, Totals>;
}

/**
 * Adds up results in one language, in order, each career starting from its totals before its first of them. It also
 * gives those results whose earlier totals it had to correct. The starting totals never change, so it can be run again.
 */
export async function replay(results: GameResult[]): Promise<{
  careers: Map<string, CareerTotals>;
  corrected: GameResult[];
}> {
  const careers = new Map<string, CareerTotals>();
  const corrected: GameResult[] = [];
  function add(result: GameResult): void {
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
    if (!isDeepStrictEqual(seats, result.seats)) corrected.push({ ...result, seats });
  }
  await sweep(results, add, RESULTS_AT_A_TIME);
  return { careers, corrected };
}
