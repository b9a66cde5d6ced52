const IDS_KEPT = 10_000;

/** The ids of the latest requests, since a network may deliver one more than once. */
export class RecentRequests {
  readonly #ids = new Set<string>();

  /** Notes an id, and says whether it had come before. */
  isRepeat(id: string): boolean {
    if (this.#ids.has(id)) return true;
    const [oldest = ''] = this.#ids.add(id);
    if (this.#ids.size > IDS_KEPT) this.#ids.delete(oldest);
    return false;
  }
}
