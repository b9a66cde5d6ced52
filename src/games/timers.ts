/** The clock, so that tests can supply their own. */
export interface Time {
  now: () => number;
  /** Sets a timer, and returns a way to cancel it. */
  after: (delay: number, callback: () => void) => () => void;
}

export const REAL_TIME: Time = {
  now: () => Date.now(),
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
};

/** Timers by key. Setting one cancels the last with that key. */
export class Timers {
  readonly #cancels = new Map<string, () => void>();

  constructor(private readonly time: Time) {}

  set(key: string, at: number, callback: () => void): void {
    this.clear(key);
    const cancel = this.time.after(Math.max(0, at - this.time.now()), () => {
      this.#cancels.delete(key);
      callback();
    });
    this.#cancels.set(key, cancel);
  }

  clear(key: string): void {
    this.#cancels.get(key)?.();
    this.#cancels.delete(key);
  }

  clearAll(): void {
    for (const key of this.#cancels.keys()) this.clear(key);
  }
}
