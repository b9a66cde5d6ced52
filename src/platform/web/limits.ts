import { RateLimiterMemory } from 'rate-limiter-flexible';
import { SECOND } from '../../core/rules/durations.js';

/** What one process takes from the public. Each is several times what players need. */
export const LIMITS = {
  /** Of a request's body, and of a socket's message. */
  messageBytes: 4096,
  /** Sign-ins and new sockets, from one client. */
  requestsAMinute: 300,
  /** From one client, as each costs several requests to Discord. */
  activitySignInsAMinute: 30,
  allActivitySignInsAMinute: 300,
  /** On one socket. */
  framesAMinute: 300,
  connections: 10_000,
  boardsAUser: 8,
  /** What may wait for one slow reader. */
  unsentBytes: 128 * 1024,
  timeToSendRequest: 10 * SECOND,
  timeToSayHello: 10 * SECOND,
  /** Also the time between pings, which is well within the minute after which nginx closes an idle socket. */
  timeToAnswerPing: 25 * SECOND,
};

/** Gives a function that counts a request under a key, and says whether it is within the limit. */
export function rateLimit(aMinute: number): (key?: string) => Promise<boolean> {
  const limiter = new RateLimiterMemory({ points: aMinute, duration: 60 });
  return async (key = '') => (await limiter.penalty(key)).consumedPoints <= aMinute;
}
