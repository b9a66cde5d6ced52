import { z } from 'zod';
import { DAY } from '../../core/rules/durations.js';
import type { Collection } from '../../platform/store/collection.js';
import type { Collections } from '../../platform/store/collections.js';
import type { Puzzles } from './puzzles.js';

export const TRIES = 3;

const record = z.object({ left: z.int() });

/** How many tries each member has left today, under a keyed hash in place of their id, so `/forget` gives no new ones. */
export class TriesLeft {
  readonly #records: Collection<z.infer<typeof record>>;

  constructor(
    collections: Collections,
    private readonly puzzles: Puzzles,
  ) {
    this.#records = collections.define({
      name: 'daily-tries',
      scope: 'server/day/hash',
      schema: record,
      keepFor: DAY,
    });
  }

  async get(round: string, userId: string): Promise<number> {
    return (await this.#records.get(await this.#keyOf(round, userId)))?.left ?? TRIES;
  }

  async set(round: string, userId: string, left: number): Promise<void> {
    await this.#records.change(await this.#keyOf(round, userId), () => ({ left }));
  }

  async #keyOf(round: string, userId: string): Promise<string> {
    return `${round}/${(await this.puzzles.digest(`${round}/${userId}`)).toString('hex', 0, 16)}`;
  }
}
