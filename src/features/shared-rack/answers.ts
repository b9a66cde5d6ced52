import { z } from 'zod';
import type { Collection, Definition } from '../../platform/store/collection.js';
import type { Collections } from '../../platform/store/collections.js';
import { sweep } from '../../platform/store/sweep.js';
import { scoredPlay } from './judge.js';

const READ_TOGETHER = 50;

const answer = z.object({
  name: z.string(),
  /** Each try at a daily puzzle, or the one answer that stands in a duplicate round. */
  plays: z.array(scoredPlay),
  /** When the best of them was given. */
  at: z.number(),
  /** How many tries they began with, which is fewer after `/forget`. */
  allowed: z.int().optional(),
  /** How many tries there were when the result was last shared. */
  shared: z.int().optional(),
});

export type Answer = z.infer<typeof answer>;
export type MemberAnswer = Answer & { userId: string };

/**
 * One record for each member's answer, so that answering costs the same however many do. Its key is a path that names
 * the puzzle or the round, and then the user.
 */
export class Answers {
  readonly #records: Collection<Answer>;

  constructor(collections: Collections, definition: Omit<Definition<Answer>, 'schema'>) {
    this.#records = collections.define({ ...definition, schema: answer });
  }

  get(round: string, userId: string): Promise<Answer | undefined> {
    return this.#records.get(`${round}/${userId}`);
  }

  async save(round: string, userId: string, answer: Answer): Promise<void> {
    await this.#records.change(`${round}/${userId}`, () => answer);
  }

  /** All the answers to a round, the earliest first. */
  async all(round: string): Promise<MemberAnswer[]> {
    const answers: MemberAnswer[] = [];
    const read = async (key: string): Promise<void> => {
      const stored = await this.#records.get(key);
      if (stored) answers.push({ ...stored, userId: key.slice(round.length + 1) });
    };
    await sweep(this.#records.keys(round), read, READ_TOGETHER);
    return answers.sort((a, b) => a.at - b.at || a.userId.localeCompare(b.userId));
  }

  /** Deletes the answers under a path. */
  delete(path: string): Promise<void> {
    return sweep(this.#records.keys(path), (key) => this.#records.delete(key), READ_TOGETHER);
  }
}
