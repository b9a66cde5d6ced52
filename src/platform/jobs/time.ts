/** The clock, so that tests can supply their own. */
export interface Time {
  now: () => number;
  /** Sets a timer, and returns a way to cancel it. */
  after: (delay: number, callback: () => void) => () => void;
}

/** About 24.8 days. Node fires a longer timer at once. */
const MAX_DELAY = 2 ** 31 - 1;

export const REAL_TIME: Time = {
  now: () => Date.now(),
  after(delay, callback) {
    let timer: NodeJS.Timeout;
    const wait = (left: number): void => {
      timer = left > MAX_DELAY ? setTimeout(wait, MAX_DELAY, left - MAX_DELAY) : setTimeout(callback, left);
    };
    wait(delay);
    return () => clearTimeout(timer);
  },
};

/** Resolves after a delay, or as soon as the signal aborts. */
export function sleep(time: Time, delay: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const cancel = time.after(delay, wake);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

/** Timers by key. Setting one cancels the last with that key. */
export class Timers {
  readonly #timers = new Map<string, { at: number; cancel: () => void }>();

  constructor(private readonly time: Time) {}

  set(key: string, at: number, callback: () => void): void {
    this.clear(key);
    const cancel = this.time.after(Math.max(0, at - this.time.now()), () => {
      this.#timers.delete(key);
      callback();
    });
    this.#timers.set(key, { at, cancel });
  }

  dueAt(key: string): number | undefined {
    return this.#timers.get(key)?.at;
  }

  clear(key: string): void {
    this.#timers.get(key)?.cancel();
    this.#timers.delete(key);
  }

  clearAll(): void {
    for (const key of this.#timers.keys()) this.clear(key);
  }
}
