import { RateLimiterMemory } from 'rate-limiter-flexible';
import { SECOND } from '../core/rules/durations.js';
import type { Caller } from './caller.js';

/** How many requests of one kind a user may make. Each is several times what the quickest game needs. */
export interface RateLimit {
  perMinute: number;
}

const ANY_REQUEST: RateLimit = { perMinute: 150 };
/** Autocomplete asks at each key. */
export const SUGGESTIONS: RateLimit = { perMinute: 600 };
/** Whatever searches a word list. */
export const SEARCHES: RateLimit = { perMinute: 40 };

/** Counts a request, and refuses one too many before it costs a read or a thread. */
export type CheckRateLimit = (
  caller: Caller,
  limit?: RateLimit,
) => Promise<{ refused: 'flooding'; seconds: number } | undefined>;

export function rateLimiter(): CheckRateLimit {
  const limiters = new Map<RateLimit, RateLimiterMemory>();
  return async ({ user }, limit = ANY_REQUEST) => {
    const limiter = limiters.get(limit) ?? new RateLimiterMemory({ points: limit.perMinute, duration: 60 });
    limiters.set(limit, limiter);
    const { consumedPoints, msBeforeNext } = await limiter.penalty(user.id);
    if (consumedPoints <= limit.perMinute) return undefined;
    return { refused: 'flooding', seconds: Math.ceil(msBeforeNext / SECOND) };
  };
}
