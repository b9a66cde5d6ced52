import { LRUCache } from 'lru-cache';

/** The ids of the latest requests, since a network may deliver one more than once. */
export class RecentRequests {
  readonly #ids = new LRUCache<string, true>({ max: 10_000 });

  /** Notes an id, and says whether it had come before. */
  isRepeat(id: string): boolean {
    const isKnown = this.#ids.has(id);
    this.#ids.set(id, true);
    return isKnown;
  }
}
