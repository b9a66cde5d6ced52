/** A clock that moves only when it is told to. */
export class TestTime {
  #now;
  #timers = new Set();

  constructor(now = Date.UTC(2026, 0, 1)) {
    this.#now = now;
  }

  now = () => this.#now;

  after = (delay, callback) => {
    const timer = { at: this.#now + delay, callback };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  };

  /** Jumps ahead, and fires no timer. */
  skip(duration) {
    this.#now += duration;
  }

  /** Sets the clock forward or back. As with real timers, each still has as long to run. */
  step(duration) {
    this.#now += duration;
    for (const timer of this.#timers) timer.at += duration;
  }

  async pass(duration, settled) {
    const end = this.#now + duration;
    for (;;) {
      const [timer] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.#timers.delete(timer);
      this.#now = Math.max(this.#now, timer.at);
      timer.callback();
      await settled();
    }
    this.#now = end;
  }
}

/** A heartbeat so slow that days can pass without one. A restart still makes an outage. */
export const NO_HEARTBEAT = 10 ** 12;
