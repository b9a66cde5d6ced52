import { monthOf } from './game-totals.js';

export const PERIODS = ['all-time', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** The month that a period means now, as the rankings name it; nothing for all time. */
export const monthIn = (period: Period, now: number): string | undefined =>
  period === 'month' ? monthOf(now) : undefined;
