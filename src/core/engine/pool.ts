import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Lexicon } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Board } from '../rules/board.js';
import type { Level } from '../rules/choices.js';
import { SECOND } from '../rules/durations.js';
import type { Placement } from '../rules/placement.js';
import type { Language } from '../tilesets/tile-set.js';
import { type Candidate, Engine, type Position } from './engine.js';
import { type Leaves, readLeaves } from './leaves.js';
import { STYLES } from './levels.js';
import type { Puzzle } from './puzzle.js';
import type { Comparison } from './review.js';
import type * as jobs from './worker.js';

type Jobs = typeof jobs;
type Job<Name extends keyof Jobs> = Omit<Parameters<Jobs[Name]>[0], 'leaves'>;

/** Threads, and the queue for them. Jobs wait here and not in Piscina, so that a time limit runs from a job's start. */
interface Lane {
  threads: Piscina;
  queue: LimitFunction;
}

export interface PoolOptions {
  /** The workers' module. */
  filename?: string;
  /** How long the champion thinks. */
  searchMs?: number;
  /** A job that runs this long is taken to hang, and its thread is ended. */
  hangMs?: number;
}

// A thread cannot load TypeScript, so this is the built file even when the caller is not.
export const WORKER = createRequire(import.meta.url).resolve('#worker');
// Piscina tries `require` first, and Node aborts the process if a thread is ended while it requires an ES module.
const IMPORT_ONLY = ['--no-experimental-require-module'];

/**
 * The worker threads. One is always awake for jobs of a few milliseconds, so that hints and the other levels never
 * wait behind a search. The rest start when there is searching to do, and searches queue for them, each for its full
 * time. Each job names its lexicon.
 */
export class EnginePool extends EventEmitter<{ fallback: [] }> {
  readonly #quick: Lane;
  readonly #deep: Lane;
  /** Reviews have a thread of their own, so that no search waits for one. */
  readonly #reviews: Lane;
  /** Unpacked here, since Node aborts the process if a thread is ended as it starts zlib. */
  readonly #leaves = new Map<Language, Leaves>();
  readonly #searchMs: number;
  readonly #hangMs: number;
  #isClosed = false;

  constructor(
    private readonly log: Logger,
    { filename = WORKER, searchMs = 2.4 * SECOND, hangMs = 15 * SECOND }: PoolOptions = {},
  ) {
    super();
    const lane = (minThreads: number, maxThreads: number): Lane => {
      const threads = new Piscina({
        filename,
        execArgv: IMPORT_ONLY,
        minThreads,
        maxThreads,
        idleTimeout: 60 * SECOND,
      });
      threads.on('error', (err) => log.error({ err }, 'A worker failed'));
      return { threads, queue: pLimit(maxThreads) };
    };
    this.#quick = lane(1, 1);
    this.#deep = lane(0, Math.max(1, availableParallelism() - 1));
    this.#reviews = lane(0, 1);
    this.#searchMs = searchMs;
    this.#hangMs = hangMs;
  }

  /** If the worker dies or hangs, this emits `fallback` and gives a static move. */
  async choose(position: Position, level: Level, seed: number, lexicon: Lexicon): Promise<Action> {
    const lane = STYLES[level].looksAhead ? this.#deep : this.#quick;
    try {
      return await this.#run(lane, 'choose', {
        lexicon,
        position,
        level,
        thinking: { seed, timeLimitMs: this.#searchMs },
      });
    } catch (error) {
      // The turn is still stored, and is taken properly after the restart.
      if (this.#isClosed) throw error;
      this.log.warn({ err: error }, 'A worker gave no move, so a static one is played');
      this.emit('fallback');
      return new Engine(lexicon, this.#leavesOf(lexicon)).choose(position, level, { seed, timeLimitMs: 0 });
    }
  }

  hints(position: Position, lexicon: Lexicon): Promise<Candidate[]> {
    return this.#run(this.#quick, 'hints', { lexicon, position });
  }

  /** With no rollouts it is a quick job. Otherwise the searches already waiting go first, as it takes a core from them. */
  async compare(position: Position, action: Action, rollouts: number, lexicon: Lexicon): Promise<Comparison> {
    const job = { lexicon, position, action, rollouts };
    if (rollouts === 0) return this.#run(this.#quick, 'compare', job);
    await this.#deep.queue(() => undefined);
    return this.#run(this.#reviews, 'compare', job);
  }

  topPlay(board: Board, rack: string, lexicon: Lexicon): Promise<Placement | undefined> {
    return this.#run(this.#quick, 'topPlay', { lexicon, board, rack });
  }

  puzzle(seed: number, lexicon: Lexicon): Promise<Puzzle | undefined> {
    return this.#run(this.#quick, 'puzzle', { lexicon, seed });
  }

  /** Every job still running or waiting fails. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#quick, this.#deep, this.#reviews].map(({ threads }) => threads.destroy()));
  }

  #run<Name extends keyof Jobs>(lane: Lane, name: Name, job: Job<Name>): Promise<ReturnType<Jobs[Name]>> {
    return lane.queue(() => {
      if (this.#isClosed) throw new Error('The engine has stopped.');
      const task = { ...job, leaves: this.#leavesOf(job.lexicon) };
      const signal = AbortSignal.timeout(this.#hangMs);
      return lane.threads.run(task, { name, signal }) as Promise<ReturnType<Jobs[Name]>>;
    });
  }

  #leavesOf({ tileSet: { language } }: Lexicon): Leaves {
    if (!this.#leaves.has(language)) this.#leaves.set(language, readLeaves(language));
    return this.#leaves.get(language)!;
  }
}
