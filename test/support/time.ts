/** A clock that moves only when it is told to. */
export class TestTime {
  #now = Date.UTC(2026, 0, 1);
  #timers = new Set();

  now = () => this.#now;

  after = (delay, ring) => {
    const alarm = { at: this.#now + delay, ring };
    this.#timers.add(alarm);
    return () => this.#timers.delete(alarm);
  };

  /** Jumps ahead, and rings nothing. */
  skip(duration) {
    this.#now += duration;
  }

  async pass(duration, settled) {
    const end = this.#now + duration;
    for (;;) {
      const [alarm] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!alarm) break;
      this.#timers.delete(alarm);
      this.#now = Math.max(this.#now, alarm.at);
      alarm.ring();
      await settled();
    }
    this.#now = end;
  }
}
