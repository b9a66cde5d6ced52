import type { REST } from 'discord.js';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { SECOND } from '../../core/rules/durations.js';
import { sleep, type Time } from '../jobs/time.js';
import { fetchGateway } from './rest.js';

const DOUBLINGS = 20;

/**
 * The least time between two logins. It doubles with each twentieth of the day's allowance that has been used, so
 * that a day of nothing but logins uses little more than half.
 */
export const loginGap = (used: number, allowed: number): number =>
  (2 ** Math.floor((DOUBLINGS * used) / allowed) - 1) * SECOND;

/**
 * Spaces logins, since Discord resets the token of a bot that makes 1,000 in a day. It goes by Discord's own count,
 * which covers every shard and process and outlasts a restart.
 */
export class LoginThrottle {
  readonly #inTurn = pLimit(1);
  #used = 0;
  #allowed = 1000;
  #lastLogin: number;

  constructor(
    private readonly rest: REST,
    private readonly time: Time,
    private readonly log: Logger,
  ) {
    this.#lastLogin = time.now();
  }

  /** Resolves when one login may go. Rejects if the signal aborts. */
  turn(signal: AbortSignal): Promise<void> {
    return this.#inTurn(async () => {
      await this.#recount();
      const gap = loginGap(this.#used, this.#allowed);
      const wait = Math.min(gap, this.#lastLogin + gap - this.time.now());
      if (wait > 0) {
        const facts = { seconds: Math.ceil(wait / SECOND), used: this.#used, allowed: this.#allowed };
        this.log.warn(facts, 'Waiting to log in, after many logins today');
        await sleep(this.time, wait, signal);
      }
      signal.throwIfAborted();
      this.#lastLogin = this.time.now();
      this.#used++;
    });
  }

  /** If Discord does not answer, the count kept here stands. */
  async #recount(): Promise<void> {
    const limit = (await fetchGateway(this.rest).catch(() => undefined))?.session_start_limit;
    if (limit) [this.#used, this.#allowed] = [limit.total - limit.remaining, limit.total];
  }
}
