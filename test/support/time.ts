/** A clock that moves only when it is told to. */
export class TestTime {
  #now = Date.UTC(2026, 0, 1);
  #alarms = new Set();

  now = () => this.#now;

  after = (delay, ring) => {
    const alarm = { at: this.#now + delay, ring };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  };

  /** Jumps ahead, and rings nothing. */
  skip(duration) {
    this.#now += duration;
  }

  async pass(duration, settled) {
    const end = this.#now + duration;
    for (;;) {
      const [alarm] = [...this.#alarms].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!alarm) break;
      this.#alarms.delete(alarm);
      this.#now = Math.max(this.#now, alarm.at);
      alarm.ring();
      await settled();
    }
    this.#now = end;
  }
}
