import pTimeout from 'p-timeout';
import type { Logger } from 'pino';
import { SECOND } from '../../core/rules/durations.js';

/** How long a stop waits for work. Whatever is cut short is picked up from the store at the next start. */
const TIME_TO_STOP = 5 * SECOND;

/** Work that nobody awaits. Its failures are logged, and a clean stop waits for it. */
export class Background {
  readonly #running = new Set<Promise<unknown>>();

  constructor(private readonly log: Logger) {}

  /** `what` completes "Could not". */
  run(what: string, work: Promise<unknown>, key?: string): void {
    const task = work
      .catch((error: unknown) => this.log.error({ err: error, key }, `Could not ${what}`))
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  async stop(): Promise<void> {
    await pTimeout(this.settled(), { milliseconds: TIME_TO_STOP, message: false });
  }
}
