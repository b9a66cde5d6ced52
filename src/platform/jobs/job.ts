import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import { HOUR, MINUTE, SECOND } from '../../core/rules/durations.js';
import { Queues } from '../queues.js';
import type { Background } from './background.js';
import { type Time, Timers } from './time.js';

export interface JobDefinition {
  /** What it does, to complete "Could not" in the log. */
  name: string;
  /**
   * Does whatever is due for a key, going by the store, and gives the time when there will be more. It may run when
   * nothing is due, or again after a crash. If it throws it is tried again, ever more slowly.
   */
  step: (key: string) => Promise<number | void>;
  /** Finds its keys again and wakes them, at start-up and after each outage. Until it succeeds, the outage goes on. */
  resume?: () => Promise<void> | void;
  /** How many keys may be worked on at once. Without it, any number. */
  concurrency?: number;
}

/** A failure that only a person can fix, so it is not tried again quickly. */
export class BlockedError extends Error {
  override readonly name = 'BlockedError';
}

const RETRY = {
  first: SECOND / 2,
  firstIfBlocked: 30 * SECOND,
  longest: 10 * MINUTE,
  longestIfBlocked: HOUR,
};

/** Work that falls due, for any number of keys. The steps for one key never overlap. */
export class Job {
  readonly #timers: Timers;
  readonly #queues = new Queues();
  readonly #limit: LimitFunction;
  /** The runs that have yet to start. Whoever asks for another shares that one. */
  readonly #waiting = new Map<string, Promise<void>>();
  /** For each key that is failing, how long its last retry waited. */
  readonly #delays = new Map<string, number>();
  #isStopped = false;

  constructor(
    readonly definition: JobDefinition,
    private readonly background: Background,
    private readonly time: Time,
  ) {
    this.#timers = new Timers(time);
    this.#limit = pLimit(definition.concurrency ?? Infinity);
  }

  /** Has the step run at a time, in place of any set before, or else at once. */
  wake(key: string, at?: number): void {
    this.#delays.delete(key);
    if (at === undefined) void this.run(key);
    else this.#setTimer(key, at);
  }

  cancel(key: string): void {
    this.#timers.clear(key);
  }

  /** Runs the step, after any that is under way. A failure is logged and retried, whether or not this is awaited. */
  run(key: string): Promise<void> {
    if (this.#isStopped) return Promise.resolve();
    this.#timers.clear(key);
    const waiting = this.#waiting.get(key);
    if (waiting) return waiting;
    const running = this.#queues.acquire(key, () => this.#limit(() => this.#step(key)));
    this.#waiting.set(key, running);
    this.background.run(this.definition.name, running, key);
    return running;
  }

  /** Has the step run soon, as if it had just failed. */
  retryLater(key: string): void {
    this.#wakeBy(key, this.time.now() + RETRY.first);
  }

  /** Tries a key that is failing again at once. */
  retry(key: string): void {
    if (this.#delays.has(key)) this.wake(key);
  }

  stop(): void {
    this.#isStopped = true;
    this.#timers.clearAll();
  }

  async #step(key: string): Promise<void> {
    this.#waiting.delete(key);

    try {
      const at = await this.definition.step(key);
      this.#delays.delete(key);
      if (at !== undefined) this.#wakeBy(key, at);
    } catch (error) {
      const [first, longest] =
        error instanceof BlockedError
          ? [RETRY.firstIfBlocked, RETRY.longestIfBlocked]
          : [RETRY.first, RETRY.longest];
      const delay = Math.min(Math.max(2 * (this.#delays.get(key) ?? 0), first), longest);
      this.#delays.set(key, delay);
      this.#wakeBy(key, this.time.now() + delay);
      throw error;
    }
  }

  /** Leaves a wake-up that is sooner, such as one that came during the step. */
  #wakeBy(key: string, at: number): void {
    this.#setTimer(key, Math.min(at, this.#timers.dueAt(key) ?? at));
  }

  #setTimer(key: string, at: number): void {
    if (!this.#isStopped) this.#timers.set(key, at, () => void this.run(key));
  }
}
