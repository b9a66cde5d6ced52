import { SECOND } from '../../core/rules/durations.js';

/** Past this, the oldest waiting optional request is dropped. */
const MAX_OPTIONAL = 10_000;
/** The share of a second's requests that may go at once. The rest are spread evenly. */
const BURST = 0.04;
/** Optional requests stop at this share of the limit. At the limit itself, a request that arrives late earns a 429. */
const OPTIONAL_LIMIT = 0.88;

/**
 * A token bucket that keeps within Discord's requests a second, with optional ones behind all else. discord.js lets a
 * whole second's requests go at once, in windows that are not Discord's, so one 429 would lead to the next.
 */
export class Pacer {
  readonly #urgent: (() => void)[] = [];
  readonly #optional: ((mayGo: boolean) => void)[] = [];
  readonly #capacity: number;
  readonly #perMillisecond: number;
  /** When each request of about the last second went, oldest first. */
  readonly #recent: number[] = [];
  readonly #optionalLimit: number;
  #tokens: number;
  #filledAt = performance.now();
  #timer?: NodeJS.Timeout;

  constructor(perSecond: number) {
    this.#capacity = this.#tokens = Math.max(2, perSecond * BURST);
    this.#perMillisecond = (perSecond * (1 - BURST)) / SECOND;
    this.#optionalLimit = Math.ceil(perSecond * OPTIONAL_LIMIT);
  }

  /** Resolves when one request may go. */
  acquire(): Promise<void> {
    return new Promise((resolve) => {
      this.#urgent.push(resolve);
      this.#release();
    });
  }

  /** Resolves true when an optional request may go, or false if it should give up. */
  acquireSpare(): Promise<boolean> {
    if (this.#optional.length >= MAX_OPTIONAL) this.#optional.shift()?.(false);
    return new Promise((resolve) => {
      this.#optional.push(resolve);
      this.#release();
    });
  }

  /** Lets nothing go for that long. */
  hold(milliseconds: number): void {
    this.#refill();
    this.#tokens = Math.min(this.#tokens, -milliseconds * this.#perMillisecond);
  }

  dropOptional(): void {
    for (const resolve of this.#optional.splice(0)) resolve(false);
    this.#release();
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#refill();
    while (this.#urgent.length + this.#optional.length > 0) {
      const wait = this.#urgent.length > 0 ? this.#timeUntil(1) : this.#timeUntilSpare();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#release(), Math.ceil(wait));
        return;
      }
      this.#tokens--;
      this.#recent.push(this.#filledAt);
      while (this.#recent[0]! < this.#filledAt - SECOND) this.#recent.shift();
      (this.#urgent.shift() ?? this.#optional.shift())?.(true);
    }
  }

  #timeUntil(tokens: number): number {
    return (tokens - this.#tokens) / this.#perMillisecond;
  }

  /** An optional request leaves a token behind, so that a board never waits for one. */
  #timeUntilSpare(): number {
    const hasRoomAt = (this.#recent.at(-this.#optionalLimit) ?? -Infinity) + SECOND;
    return Math.max(this.#timeUntil(2), hasRoomAt - this.#filledAt);
  }

  #refill(): void {
    const now = performance.now();
    this.#tokens = Math.min(this.#capacity, this.#tokens + (now - this.#filledAt) * this.#perMillisecond);
    this.#filledAt = now;
  }
}
