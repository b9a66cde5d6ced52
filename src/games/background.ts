import type { Logger } from 'pino';
import { SECOND } from '../rules/durations.js';
import { Timers, REAL_TIME } from './timers.js';
import { within } from '../within.js';

/** Whatever is cut short after this is picked up from the store at the next start. */
const TIME_TO_STOP = 5 * SECOND;
const TRY_AGAIN = 5 * SECOND;

/** Work that nobody awaits. Its failures are logged, and a clean stop waits for it. */
export class Background {
  readonly #running = new Set<Promise<unknown>>();
  readonly #schedules: Timers[] = [];
  #stopped = false;

  constructor(private readonly log: Logger) {}

  run(what: string, work: Promise<unknown>): void {
    const task = work
      .catch((error: unknown) => this.log.error({ err: error }, `Could not ${what}`))
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  /** Runs a chore, at once or after a first wait, and then again each time that it has rested for `every`. */
  repeat(what: string, chore: () => Promise<void> | void, { every = 0, first = 0, time = REAL_TIME }): void {
    const timers = new Timers(time);
    const rest = (delay: number): void => {
      if (!this.#stopped) timers.set(what, time.now() + delay, start);
    };
    const start = (): void =>
      this.run(
        what,
        Promise.resolve(chore()).finally(() => rest(every)),
      );
    this.#schedules.push(timers);
    if (first > 0) rest(first);
    else start();
  }

  /** Runs work that must outlast an outage, again and again until it succeeds. */
  retry(what: string, work: () => Promise<void>): void {
    const again = (error: unknown): never => {
      if (!this.#stopped) setTimeout(() => this.#stopped || this.retry(what, work), TRY_AGAIN).unref();
      throw error;
    };
    this.run(what, work().catch(again));
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const timers of this.#schedules) timers.clearAll();
    await within(TIME_TO_STOP, this.settled());
  }
}
