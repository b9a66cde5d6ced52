import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { Engine } from './engine.js';
import type { Candidate } from './engine.js';
import { readLeaves } from './leaves.js';
import type { ReviewedTurn } from './review.js';
import type { Action } from '../rules/act.js';
import type { Game, Level } from '../rules/game.js';
import { SECOND } from '../rules/durations.js';
import type { SeatView } from '../rules/view.js';
import type { Lexicon } from '../lexicon/word-list.js';
import { Queues } from '../queues.js';
import type * as jobs from './worker.js';

type Jobs = typeof jobs;

// A thread cannot load TypeScript, so this is the built file even when the caller is not.
export const WORKER = createRequire(import.meta.url).resolve('#worker');
// Piscina tries `require` first, and Node aborts the process if a thread is ended while it requires an ES module.
const IMPORT_ONLY = ['--no-experimental-require-module'];
const SEARCH_TIME = 2.4 * SECOND;
const QUICK_TIME = 0.1 * SECOND;
/** A worker that has not answered by now is ended. */
const TIME_LIMIT = 2.9 * SECOND;
/** Mostly for the wait behind searches: the review itself is short. */
const REVIEW_TIME_LIMIT = 15 * SECOND;

/**
 * The worker threads. One is always awake for jobs of a few milliseconds, so that hints never wait behind a
 * search; the others start when there is searching to do.
 */
export class EnginePool {
  readonly #quick: Piscina;
  readonly #deep: Piscina;
  readonly #reviews = new Queues();
  // Unpacked here, since Node aborts the process if a thread is ended as it starts zlib.
  readonly #leaves = readLeaves();
  #searches = 0;
  #standby?: Engine;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly log: Logger,
    filename = WORKER,
  ) {
    const workerData: jobs.WorkerData = { lexicon, leaves: this.#leaves };
    const shared = { filename, workerData, execArgv: IMPORT_ONLY };
    const maxThreads = Math.max(1, availableParallelism() - 1);
    this.#quick = new Piscina({ ...shared, minThreads: 1, maxThreads: 1 });
    this.#deep = new Piscina({ ...shared, minThreads: 0, maxThreads, idleTimeout: 60 * SECOND });
    for (const pool of [this.#quick, this.#deep])
      pool.on('error', (err) => log.error({ err }, 'A worker failed'));
  }

  /** Always gives a move: a static one, if the worker dies or is late. */
  async choose(seen: SeatView, level: Level, seed: number): Promise<Action> {
    const turn = { seen, level, seed, deadline: Date.now() + SEARCH_TIME };
    try {
      return await (level === 'champion'
        ? this.#search(turn)
        : run(this.#quick, 'choose', { ...turn, share: QUICK_TIME }));
    } catch (error) {
      this.log.warn({ err: error }, 'A worker gave no move, so a static one is played');
      this.#standby ??= new Engine(this.lexicon, this.#leaves);
      return this.#standby.choose(seen, level, { seed, timeLimitMs: 0 });
    }
  }

  hints(seen: SeatView): Promise<Candidate[]> {
    return run(this.#quick, 'hints', seen);
  }

  /** Reviews enter the pool one at a time, so a search never waits behind more than one. */
  review(game: Game): Promise<ReviewedTurn[]> {
    return this.#reviews.run('all', () => run(this.#deep, 'review', game, REVIEW_TIME_LIMIT));
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.destroy(), this.#deep.destroy()]);
  }

  /** A search gets less time the more are ahead of it, and none once its deadline has passed in the queue. */
  async #search(turn: Omit<jobs.ChooseJob, 'share'>): Promise<Action> {
    const share = SEARCH_TIME / Math.ceil(++this.#searches / this.#deep.maxThreads);
    return run(this.#deep, 'choose', { ...turn, share }).finally(() => this.#searches--);
  }
}

function run<Name extends keyof Jobs>(
  pool: Piscina,
  name: Name,
  job: Parameters<Jobs[Name]>[0],
  limit = TIME_LIMIT,
): Promise<ReturnType<Jobs[Name]>> {
  return pool.run(job, { name, signal: AbortSignal.timeout(limit) }) as Promise<ReturnType<Jobs[Name]>>;
}
