import { RateLimiterMemory } from 'rate-limiter-flexible';
import { SECOND } from '../rules/durations.js';
import type { Refusal } from '../rules/refusal.js';

/** What one user may do in a minute. Each is several times what the quickest game needs. */
const A_MINUTE = { anything: 150, suggestion: 600, hint: 40, review: 20, forget: 8 };

export type RequestKind = keyof typeof A_MINUTE;

/** Slows a user who floods the bot, before they cost it a read or a thread. */
export class RequestLimits {
  readonly #limiters = new Map(
    Object.entries(A_MINUTE).map(([kind, points]) => [kind, new RateLimiterMemory({ points, duration: 60 })]),
  );

  /** Counts a request, and refuses one too many. */
  async count(userId: string, kind: RequestKind): Promise<Refusal | undefined> {
    const used = await this.#limiters.get(kind)?.penalty(userId);
    if (!used || used.consumedPoints <= A_MINUTE[kind]) return undefined;
    return { refused: 'flooding', seconds: Math.ceil(used.msBeforeNext / SECOND) };
  }
}
