/** The clock, so that tests can supply their own. */
export interface Time {
  now: () => number;
  /** Returns a way to cancel. */
  after: (delay: number, ring: () => void) => () => void;
}

export const REAL_TIME: Time = {
  now: () => Date.now(),
  after(delay, ring) {
    const timer = setTimeout(ring, delay);
    return () => clearTimeout(timer);
  },
};

/** At most one alarm a key. */
export class Timers {
  readonly #cancels = new Map<string, () => void>();

  constructor(private readonly time: Time) {}

  set(key: string, at: number, ring: () => void): void {
    this.clear(key);
    const cancel = this.time.after(Math.max(0, at - this.time.now()), () => {
      this.#cancels.delete(key);
      ring();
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
