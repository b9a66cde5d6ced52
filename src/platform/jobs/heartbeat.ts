import type { Platform } from '../platform.js';

/** Records that the bot is up, and resumes every job after an outage. */
export class Heartbeat {
  /** Until a beat has been tried since connecting, a missing one says nothing about the store. */
  #hasTriedStore = false;
  #reported?: string;

  constructor(
    private readonly platform: Platform,
    private readonly isConnected: () => boolean,
  ) {}

  start(): void {
    const { jobs, outages, background } = this.platform;
    const every = outages.heartbeat;
    // A beat that fails is not retried with a growing delay, which would make the outage last longer.
    const beat = (): Promise<unknown> => {
      const beating = this.#beat();
      background.run('record a heartbeat', beating);
      return Promise.allSettled([beating]);
    };
    jobs.repeat('record a heartbeat', beat, { every });
    jobs.repeat('watch the health', () => this.#report(), { first: every, every });
  }

  /** Dates the start of the downtime exactly. If that fails, the last beat is seconds old. */
  async stop(): Promise<void> {
    if (!this.platform.outages.isDown) await this.#beat().catch(() => undefined);
  }

  /** Why the bot cannot serve, if it cannot. */
  unhealthyReason(): string | undefined {
    if (!this.isConnected()) return 'Discord is out of reach';
    if (!this.platform.outages.isDown) return undefined;
    return this.#hasTriedStore ? 'The store is out of reach' : 'Resuming the games';
  }

  async #beat(): Promise<void> {
    const { outages, jobs } = this.platform;
    if (!this.isConnected()) this.#hasTriedStore = false;
    else await outages.beat(() => jobs.resume()).finally(() => (this.#hasTriedStore = true));
  }

  #report(): void {
    const reason = this.unhealthyReason();
    if (reason !== this.#reported) this.platform.log.warn(reason ?? 'Serving again');
    this.#reported = reason;
  }
}
