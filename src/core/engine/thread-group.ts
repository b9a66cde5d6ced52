import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Lexicon } from '../lexicon/graph.js';
import { SECOND } from '../rules/durations.js';

// Piscina tries `require` first, and Node aborts the process if a thread is ended while it requires an ES module.
const IMPORT_ONLY = ['--no-experimental-require-module'];
/** The engine keeps little of what it allocates, and V8 would give each thread 48 MB for that. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

export interface ThreadOptions {
  filename: string;
  minThreads: number;
  maxThreads: number;
  /** How far below the main thread's their priority is. */
  niceIncrement?: number;
}

/** Worker threads for one kind of job, and the queue for them. */
export class ThreadGroup {
  /** Jobs wait here and not in Piscina, so that a time limit runs from a job's start. */
  readonly queue: LimitFunction;
  #threads: Piscina;
  /** Threads that have been replaced, and are finishing their jobs. */
  readonly #replaced = new Set<Piscina>();
  readonly #running = new Set<Promise<unknown>>();
  /** The ids of the lexicons that the present threads have been sent. */
  readonly #lexicons = new Set<string>();

  constructor(
    private readonly log: Logger,
    private readonly options: ThreadOptions,
  ) {
    this.queue = pLimit(options.maxThreads);
    this.#threads = this.#start();
  }

  /** Call it from a job in `queue`. If `signal` aborts, the job's thread is ended. */
  run(name: string, task: { lexicon: Lexicon }, signal: AbortSignal): Promise<unknown> {
    const result: Promise<unknown> = this.#threads
      .run(task, { name, signal })
      .finally(() => this.#running.delete(result));
    this.#running.add(result);
    this.#lexicons.add(task.lexicon.id);
    return result;
  }

  /**
   * Replaces the threads if they may hold this lexicon. Shared memory is freed only when every thread has collected
   * its references, and an idle thread may never collect garbage.
   */
  async release(lexiconId: string): Promise<void> {
    if (!this.#lexicons.has(lexiconId)) return;
    const old = this.#threads;
    this.#threads = this.#start();
    this.#lexicons.clear();
    this.#replaced.add(old);
    await Promise.allSettled(this.#running);
    await old.destroy();
    this.#replaced.delete(old);
  }

  /** Every job still running fails. */
  async close(): Promise<void> {
    await Promise.all([this.#threads, ...this.#replaced].map((threads) => threads.destroy()));
  }

  #start(): Piscina {
    const threads = new Piscina({
      ...this.options,
      execArgv: IMPORT_ONLY,
      resourceLimits: LIMITS,
      idleTimeout: 60 * SECOND,
    });
    threads.on('error', (err) => this.log.error({ err }, 'A worker failed'));
    return threads;
  }
}
