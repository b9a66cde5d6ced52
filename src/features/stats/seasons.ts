export const PERIODS = ['all-time', 'month'] as const;

/** This month and the twelve before it. */
const MONTHS_KEPT = 13;

/** The months that have a leaderboard, such as `2026-01` in UTC, from this one back. */
export function recentMonths(now: number): string[] {
  const date = new Date(now);
  return Array.from({ length: MONTHS_KEPT }, (_, back) =>
    new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - back)).toISOString().slice(0, 7),
  );
}

/** A member's totals for the latest month in which they played, and for the months before it. */
export interface Months<T> {
  monthly?: T & { month: string };
  earlier?: (T & { month: string })[];
}

const allOf = <T>({ monthly, earlier = [] }: Months<T> = {}): (T & { month: string })[] =>
  monthly ? [monthly, ...earlier] : earlier;

export const inMonth = <T>(months: Months<T> | undefined, month: string): T | undefined =>
  allOf(months).find((totals) => totals.month === month);

/** Replaces a month's totals, or removes them. */
export function withMonth<T>(months: Months<T> | undefined, month: string, totals: T | undefined): Months<T> {
  const [monthly, ...earlier] = allOf(months)
    .filter((other) => other.month !== month)
    .concat(totals ? [{ ...totals, month }] : [])
    .sort((a, b) => b.month.localeCompare(a.month))
    .slice(0, MONTHS_KEPT);
  return { ...(monthly && { monthly }), ...(earlier.length > 0 && { earlier }) };
}
