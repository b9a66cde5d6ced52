import { EventEmitter } from 'node:events';
import pLimit from 'p-limit';
import pTimeout from 'p-timeout';
import { MINUTE } from '../../core/rules/durations.js';

/** Called with the number of turns done. */
export type Progress = (done: number) => void;

export const MAX_REVIEWS = 8;
export const MAX_REVIEWS_A_USER = 2;
/** Waiting included. Discord takes no answer after 15 minutes. */
export const REVIEW_TIME = 13 * MINUTE;

interface Run<T> {
  userId: string;
  news: EventEmitter<{ progress: [done: number] }>;
  result: Promise<T>;
}

/** Runs deep reviews one at a time. Those who ask for the same one share it. */
export class ReviewQueue<T> {
  readonly #inTurn = pLimit(1);
  readonly #runs = new Map<string, Run<T>>();
  readonly #stopping = new AbortController();

  /** Gives nothing if too many are waiting. The result rejects, and the work's signal aborts, when time is up. */
  join(
    id: string,
    userId: string,
    onProgress: Progress,
    work: (report: Progress, signal: AbortSignal) => Promise<T>,
  ): Promise<T> | undefined {
    const run = this.#runs.get(id) ?? (this.#hasRoomFor(userId) ? this.#start(id, userId, work) : undefined);
    run?.news.on('progress', onProgress);
    return run?.result;
  }

  stop(): void {
    this.#stopping.abort();
  }

  #hasRoomFor(userId: string): boolean {
    const runs = [...this.#runs.values()];
    return (
      runs.length < MAX_REVIEWS && runs.filter((run) => run.userId === userId).length < MAX_REVIEWS_A_USER
    );
  }

  #start(id: string, userId: string, work: (report: Progress, signal: AbortSignal) => Promise<T>): Run<T> {
    const news: Run<T>['news'] = new EventEmitter();
    const ended = new AbortController();
    const working = this.#inTurn(() => work((done) => news.emit('progress', done), ended.signal));
    const result = pTimeout(working, { milliseconds: REVIEW_TIME, signal: this.#stopping.signal }).finally(
      () => {
        ended.abort();
        this.#runs.delete(id);
      },
    );
    const run = { userId, news: news.setMaxListeners(0), result };
    this.#runs.set(id, run);
    return run;
  }
}
