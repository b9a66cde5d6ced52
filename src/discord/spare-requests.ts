import { SECOND } from '../rules/time.js';

/** Past this, the oldest waiting chore is dropped. */
const MAX_WAITING = 10_000;
const LOOK_AGAIN = SECOND / 20;

/** Lets chores use only what boards leave of Discord's requests a second, so that a board never queues behind one. */
export class SpareRequests {
  /** When the requests of the last second were sent. */
  #recent: { at: number; isChore: boolean }[] = [];
  readonly #waiting: ((mayGo: boolean) => void)[] = [];
  #timer?: NodeJS.Timeout;

  constructor(private readonly perSecond: number) {}

  noteUrgent(): void {
    this.#note(false);
  }

  /** Resolves true when a chore may send one request, or false if it should give up. */
  turn(): Promise<boolean> {
    if (this.#waiting.length >= MAX_WAITING) this.#waiting.shift()?.(false);
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#release();
    });
  }

  dismissAll(): void {
    clearTimeout(this.#timer);
    for (const resolve of this.#waiting.splice(0)) resolve(false);
  }

  #release(): void {
    clearTimeout(this.#timer);
    while (this.#waiting.length > 0 && this.#hasRoom()) {
      this.#note(true);
      this.#waiting.shift()?.(true);
    }
    if (this.#waiting.length > 0) this.#timer = setTimeout(() => this.#release(), LOOK_AGAIN);
  }

  /** Chores take half of a second's requests at most, and stop short of the limit, as boards come in bursts. */
  #hasRoom(): boolean {
    this.#prune();
    const chores = this.#recent.filter(({ isChore }) => isChore).length;
    return chores < this.perSecond / 2 && this.#recent.length < this.perSecond * 0.85;
  }

  #note(isChore: boolean): void {
    this.#prune();
    this.#recent.push({ at: performance.now(), isChore });
  }

  #prune(): void {
    const since = performance.now() - SECOND;
    this.#recent = this.#recent.filter(({ at }) => at > since);
  }
}
