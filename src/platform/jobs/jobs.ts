import type { Background } from './background.js';
import { Job, type JobDefinition } from './job.js';
import type { Time } from './time.js';

/** Every job of one process. */
export class Jobs {
  readonly #all: Job[] = [];
  #isStopped = false;

  constructor(
    private readonly background: Background,
    private readonly time: Time,
  ) {}

  get isStopped(): boolean {
    return this.#isStopped;
  }

  define(definition: JobDefinition): Job {
    const job = new Job(definition, this.background, this.time);
    this.#all.push(job);
    return job;
  }

  /** Runs a task `first` milliseconds from now, or at once, and again `every` milliseconds after each run ends. */
  repeat(name: string, task: () => unknown, { every, first }: { every: number; first?: number }): void {
    const step = async (): Promise<number> => {
      await task();
      return this.time.now() + every;
    };
    this.define({ name, step }).wake('', first && this.time.now() + first);
  }

  async resume(): Promise<void> {
    for (const { definition } of this.#all) await definition.resume?.();
    if (this.#isStopped) throw new Error('The bot stopped before it had resumed every job.');
  }

  /** Tries whatever is failing for a key again at once, as when a channel can be posted in again. */
  retry(key: string): void {
    for (const job of this.#all) job.retry(key);
  }

  stop(): void {
    this.#isStopped = true;
    for (const job of this.#all) job.stop();
  }
}
