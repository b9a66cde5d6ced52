import type { Logger } from 'pino';

/** Work that nobody awaits. Its failures are logged, and a clean stop can wait for it. */
export class Background {
  readonly #running = new Set<Promise<unknown>>();

  constructor(private readonly log: Logger) {}

  run(what: string, work: Promise<unknown>): void {
    const task = work
      .catch((error: unknown) => this.log.error({ err: error }, `Could not ${what}`))
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
