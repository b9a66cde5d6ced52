import { z } from 'zod';
import { DAY, HOUR, MINUTE } from '../../core/rules/durations.js';
import type { Platform } from '../../platform/platform.js';

/** Days since 1970 began, in UTC. */
export type Day = number;

export const dayOf = (time: number): Day => Math.floor(time / DAY);

export const startOf = (day: Day): number => day * DAY;

/** Such as `2026-01-31`. */
export const dateOf = (day: Day): string => new Date(startOf(day)).toISOString().slice(0, 10);

export const streak = z.object({
  lastDay: z.int(),
  /** The minute when it was last kept up. Without it, the start of `lastDay`. */
  at: z.number().optional(),
  length: z.int(),
  longest: z.int(),
});

/** Puzzles answered without missing a day. */
export type Streak = z.infer<typeof streak>;

type Clock = Pick<Platform, 'time' | 'outages'>;

/** One time zone for each set of dates on which clocks change. */
const ZONES = [
  'America/New_York',
  'America/Santiago',
  'Europe/Paris',
  'Africa/Cairo',
  'Australia/Sydney',
  'Pacific/Auckland',
];

/** Keeps a streak up, now, with an answer to the puzzle of `day`. */
export function withDay(before: Streak | undefined, day: Day, clock: Clock): Streak {
  const at = Math.floor(clock.time.now() / MINUTE) * MINUTE;
  if (before && before.lastDay >= day) return { ...before, at };
  const length = lengthOf(before, clock) + 1;
  return { lastDay: day, at, length, longest: Math.max(length, before?.longest ?? 0) };
}

/**
 * Nobody's time zone is known, so a streak lasts for as long as two local days can: 48 hours, or 49 when clocks
 * change. Downtime is not counted.
 */
export function lengthOf(streak: Streak | undefined, { time, outages }: Clock): number {
  if (!streak) return 0;
  const [from, to] = [streak.at ?? startOf(streak.lastDay), time.now()];
  const over = to - from - outages.downtime(from, to) - 2 * DAY;
  return over < 0 || (over < HOUR && clocksChange(from, to)) ? streak.length : 0;
}

const clocksChange = (from: number, to: number): boolean =>
  ZONES.some((timeZone) => {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset', hour: 'numeric' });
    return format.formatToParts(from).at(-1)?.value !== format.formatToParts(to).at(-1)?.value;
  });
