import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Refusal } from '../rules/refusal.js';

/** What one user may do in a minute. Each is several times what the quickest game needs. */
const A_MINUTE = { anything: 150, autocomplete: 600, hint: 40, review: 12, forget: 8 };

type Kind = keyof typeof A_MINUTE;

const isKind = (name: string): name is Kind => Object.hasOwn(A_MINUTE, name);

/** Slows a user who floods the bot, before they cost it a read or a thread. */
export class Limits {
  readonly #limiters = new Map(
    Object.entries(A_MINUTE).map(([kind, points]) => [kind, new RateLimiterMemory({ points, duration: 60 })]),
  );

  /** `name` is a command, a button's action, or `autocomplete`. */
  async unlessFlooding(userId: string, name: string): Promise<Refusal | undefined> {
    const kind = isKind(name) ? name : 'anything';
    const used = await this.#limiters.get(kind)?.penalty(userId);
    if (!used || used.consumedPoints <= A_MINUTE[kind]) return undefined;
    return { refused: 'flooding', seconds: Math.ceil(used.msBeforeNext / 1000) };
  }
}
