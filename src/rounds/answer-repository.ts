import type { Logger } from 'pino';
import { z } from 'zod';
import { Records, sweep } from '../games/records.js';
import type { Store } from '../store/store.js';
import { scoredPlay } from './round.js';

const READ_TOGETHER = 50;

const answer = z.object({
  name: z.string(),
  /** Each try at a daily puzzle, or the one answer that stands in a duplicate round. */
  plays: z.array(scoredPlay),
  /** When the best of them was given. */
  at: z.number(),
  /** How many tries there were when the result was last shared. */
  shared: z.int().optional(),
});

export type Answer = z.infer<typeof answer>;
export type MemberAnswer = Answer & { userId: string };

/**
 * One record for each member's answer, so that answering costs the same however many do. A round is named by a
 * path that begins with its server: `server/daily/day`, or `server/channel/game/round`.
 */
export class AnswerRepository {
  readonly #records: Records<Answer>;

  constructor(
    store: Store,
    private readonly log: Logger,
  ) {
    this.#records = new Records(store.namespace('answers'), answer, log);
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
    await sweep(this.#records.keys(`${round}/`), this.log, read, READ_TOGETHER);
    return answers.sort((a, b) => a.at - b.at || a.userId.localeCompare(b.userId));
  }

  /** Deletes the answers under a path, or only those whose own path `matches`. */
  delete(path: string, matches: (parts: string[]) => boolean = () => true): Promise<void> {
    const remove = async (key: string): Promise<unknown> =>
      matches(key.split('/')) && this.#records.delete(key);
    return sweep(this.#records.keys(path && `${path}/`), this.log, remove, READ_TOGETHER);
  }
}
