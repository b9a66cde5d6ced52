import pRetry from 'p-retry';
import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import { SECOND } from '../rules/durations.js';
import { Timers, REAL_TIME } from './timers.js';

/** How long a stop waits for work. Whatever is cut short is picked up from the store at the next start. */
const TIME_TO_STOP = 5 * SECOND;
const RETRY_DELAY = 5 * SECOND;

/** Work that nobody awaits. Its failures are logged, and a clean stop waits for it. */
export class Background {
  readonly #running = new Set<Promise<unknown>>();
  readonly #schedules: Timers[] = [];
  readonly #stopping = new AbortController();

  constructor(private readonly log: Logger) {}

  run(what: string, work: Promise<unknown>): void {
    const task = work
      .catch((error: unknown) => this.log.error({ err: error }, `Could not ${what}`))
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  /** Runs a task after `first` milliseconds, and again `every` milliseconds after each run ends. */
  repeat(what: string, task: () => Promise<void> | void, { every = 0, first = 0, time = REAL_TIME }): void {
    const timers = new Timers(time);
    const schedule = (delay: number): void => {
      if (!this.#stopping.signal.aborted) timers.set(what, time.now() + delay, start);
    };
    const start = (): void =>
      this.run(
        what,
        Promise.resolve(task()).finally(() => schedule(every)),
      );
    this.#schedules.push(timers);
    if (first > 0) schedule(first);
    else start();
  }

  /** Runs work that must outlast an outage, again and again until it succeeds. */
  retry(what: string, work: () => Promise<void>): void {
    // Each attempt is run by itself, so that it is logged and a stop does not sit out the wait between two.
    const attempt = (): Promise<void> => {
      const working = work();
      this.run(what, working);
      return working;
    };
    const { signal } = this.#stopping;
    pRetry(attempt, { retries: Infinity, minTimeout: RETRY_DELAY, factor: 1, unref: true, signal }).catch(
      () => {},
    );
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const timers of this.#schedules) timers.clearAll();
    await pTimeout(this.settled(), { milliseconds: TIME_TO_STOP, message: false });
  }
}
