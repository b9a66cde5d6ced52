import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import type { Lexicon } from '../lexicon/graph.js';
import type { Action } from '../rules/act.js';
import type { Board } from '../rules/board.js';
import type { Level } from '../rules/choices.js';
import { MINUTE, SECOND } from '../rules/durations.js';
import type { Placement } from '../rules/placement.js';
import type { Language } from '../tilesets/tile-set.js';
import type { Candidate, Position } from './engine.js';
import type { Leaves } from './leave-index.js';
import { readLeaves } from './leaves.js';
import { LEVEL_SETTINGS, THINKING_MS } from './levels.js';
import type { Puzzle } from './puzzle.js';
import type { Comparison } from './review.js';
import { ThreadGroup } from './thread-group.js';
import type * as jobs from './worker.js';

type Jobs = typeof jobs;
type Job<Name extends keyof Jobs> = Omit<Parameters<Jobs[Name]>[0], 'leaves'>;

/** A lexicon that has had a job lately. */
interface ActiveLexicon {
  language: Language;
  /** Unpacked here, since Node aborts the process if a thread is ended as it starts zlib. */
  leaves: Leaves;
  idleTimer?: NodeJS.Timeout;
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
/** After this long with no job for a lexicon, the pool and its threads let go of its memory. */
export const IDLE_MS = 10 * MINUTE;
/** A search gives way to the main thread, yet gets a quarter of a core that they share. Only on Linux is niceness a thread's own. */
const NICENESS = process.platform === 'linux' ? 5 : 0;

/**
 * The worker threads. One is always running for jobs of a few milliseconds, so that hints and the other levels never
 * wait behind a search. The rest start when there is searching to do, and searches queue for them, each for its full
 * time. Each job names its lexicon.
 */
export class EnginePool extends EventEmitter<{ fallback: [] }> {
  readonly #quick: ThreadGroup;
  readonly #deep: ThreadGroup;
  /** Reviews have a thread of their own, so that no search waits for one. */
  readonly #reviews: ThreadGroup;
  /** By id. */
  readonly #lexicons = new Map<string, ActiveLexicon>();
  readonly #searchMs: number;
  readonly #hangMs: number;
  #keptReady?: Lexicon;
  #isClosed = false;

  constructor(
    private readonly log: Logger,
    { filename = WORKER, searchMs = THINKING_MS, hangMs = 15 * SECOND }: PoolOptions = {},
  ) {
    super();
    const forSearches = (maxThreads: number): ThreadGroup =>
      new ThreadGroup(log, { filename, minThreads: 0, maxThreads, niceIncrement: NICENESS });
    this.#quick = new ThreadGroup(log, { filename, minThreads: 1, maxThreads: 1 });
    this.#deep = forSearches(Math.max(1, availableParallelism() - 1));
    this.#reviews = forSearches(1);
    this.#searchMs = searchMs;
    this.#hangMs = hangMs;
  }

  /** Warms up the quick thread with a lexicon, which is then never let go. Until V8 has compiled it, the engine is slow. */
  keepReady(lexicon: Lexicon): void {
    this.#keptReady = lexicon;
    this.#run(this.#quick, 'warmUp', { lexicon }).catch((err: unknown) => {
      if (!this.#isClosed) this.log.warn({ err }, 'Could not warm up a worker');
    });
  }

  /** If the worker dies or hangs, this emits `fallback` and asks another for a static move. */
  async choose(position: Position, level: Level, seed: number, lexicon: Lexicon): Promise<Action> {
    const group = LEVEL_SETTINGS[level].looksAhead ? this.#deep : this.#quick;
    const job = { lexicon, position, level };
    try {
      return await this.#run(group, 'choose', { ...job, thinking: { seed, timeLimitMs: this.#searchMs } });
    } catch (error) {
      // The turn is still stored, and is taken properly after the restart.
      if (this.#isClosed) throw error;
      this.log.warn({ err: error }, 'A worker gave no move, so a static one is played');
      this.emit('fallback');
      return this.#run(this.#quick, 'choose', { ...job, thinking: { seed, timeLimitMs: 0 } });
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
    for (const { idleTimer } of this.#lexicons.values()) clearTimeout(idleTimer);
    await Promise.all([this.#quick, this.#deep, this.#reviews].map((group) => group.close()));
  }

  #run<Name extends keyof Jobs>(
    group: ThreadGroup,
    name: Name,
    job: Job<Name>,
  ): Promise<ReturnType<Jobs[Name]>> {
    return group.queue(() => {
      if (this.#isClosed) throw new Error('The engine has stopped.');
      const task = { ...job, leaves: this.#activate(job.lexicon) };
      return group.run(name, task, AbortSignal.timeout(this.#hangMs)) as Promise<ReturnType<Jobs[Name]>>;
    });
  }

  /** Restarts the lexicon's idle time, and gives its leaves, which the lexicons of one language share. */
  #activate({ id, tileSet: { language } }: Lexicon): Leaves {
    const leaves =
      [...this.#lexicons.values()].find((active) => active.language === language)?.leaves ??
      readLeaves(language);
    clearTimeout(this.#lexicons.get(id)?.idleTimer);
    const idleTimer =
      id === this.#keptReady?.id ? undefined : setTimeout(() => this.#release(id), IDLE_MS).unref();
    this.#lexicons.set(id, { language, leaves, idleTimer });
    return leaves;
  }

  #release(id: string): void {
    this.#lexicons.delete(id);
    for (const group of [this.#quick, this.#deep, this.#reviews])
      group.release(id).catch((err: unknown) => this.log.error({ err }, 'Could not replace a worker'));
    if (this.#keptReady) this.keepReady(this.#keptReady);
  }
}
