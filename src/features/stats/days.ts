import { z } from 'zod';
import { DAY } from '../../core/rules/durations.js';

/** Days since 1970 began, in UTC. */
export type Day = number;

export const dayOf = (time: number): Day => Math.floor(time / DAY);

export const startOf = (day: Day): number => day * DAY;

/** Such as `2026-01-31`. */
export const dateOf = (day: Day): string => new Date(startOf(day)).toISOString().slice(0, 10);

export const streak = z.object({ lastDay: z.int(), length: z.int(), longest: z.int() });

/** Days in a row with an answer. */
export type Streak = z.infer<typeof streak>;

export function withDay(before: Streak | undefined, day: Day): Streak {
  if (before && before.lastDay >= day) return before;
  const length = lengthOn(before, day) + 1;
  return { lastDay: day, length, longest: Math.max(length, before?.longest ?? 0) };
}

/** A streak lasts until a whole day has been missed. */
export const lengthOn = (streak: Streak | undefined, day: Day): number =>
  streak && streak.lastDay >= day - 1 ? streak.length : 0;
