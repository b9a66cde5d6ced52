import { z } from 'zod';
import { DAY } from '../../core/rules/durations.js';
import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { memberKey, type MemberRef } from '../../platform/caller.js';
import type { Collection } from '../../platform/store/collection.js';
import type { Collections } from '../../platform/store/collections.js';
import { sweep, toArray } from '../../platform/store/sweep.js';
import { outcome, totals } from './game-totals.js';

const RESULTS_KEPT_FOR = 365 * DAY;
const READ_TOGETHER = 50;

const seat = z.object({
  /** Absent for the computer, and for someone who has been forgotten. */
  player: z.object({ id: z.string(), name: z.string() }).optional(),
  /** Links the seats that add up to one set of totals. A member begins a new career after a reset or `/forget`. */
  career: z.string(),
  outcome,
  before: z.object({ allTime: totals, monthly: totals }),
});

const result = z.object({
  id: z.string(),
  endedAt: z.number(),
  /** Results were counted in this order, which ratings depend on. */
  order: z.number(),
  language: z.enum(LANGUAGES),
  isRated: z.boolean(),
  isVoid: z.boolean().optional(),
  seats: z.array(seat),
});

export type GameResult = z.infer<typeof result>;
export type ResultSeat = z.infer<typeof seat>;

export const resultKey = (guildId: string, { endedAt, id }: Pick<GameResult, 'endedAt' | 'id'>): string =>
  `${guildId}/${endedAt}/${id}`;

/** What each counted game added to its players' totals, so that they can be worked out again without one. */
export class GameResults {
  readonly records: Collection<GameResult>;
  /** Only its keys matter. An entry is written before its result. */
  readonly #index: Collection<object>;

  constructor(collections: Collections) {
    this.records = collections.define<GameResult>({
      name: 'results',
      scope: 'server/time/game',
      schema: result,
      keepFor: RESULTS_KEPT_FOR,
      keysNaming: (member) => this.keysOf(member),
      forget: (before, userId) => ({
        ...before,
        seats: before.seats.map(({ player, ...rest }) =>
          player?.id === userId ? rest : { player, ...rest },
        ),
      }),
    });
    this.#index = collections.define<object>({
      name: 'member-results',
      scope: 'server/user/time/game',
      schema: z.object({}),
      keepFor: RESULTS_KEPT_FOR,
    });
  }

  async add(guildId: string, added: GameResult): Promise<void> {
    for (const { player } of added.seats)
      if (player) await this.#index.change(resultKey(`${guildId}/${player.id}`, added), () => ({}));
    await this.records.change(resultKey(guildId, added), () => added);
  }

  /** The keys of a member's results, the latest first. */
  async keysOf(member: MemberRef): Promise<string[]> {
    const entries = (await toArray(this.#index.keys(memberKey(member)))).map((key) => key.split('/'));
    return entries
      .sort((a, b) => Number(b[2]) - Number(a[2]))
      .map((parts) => parts.toSpliced(1, 1).join('/'));
  }

  /** Those of these results that are not void, in the order that they were counted. */
  async standing(keys: Iterable<string> | AsyncIterable<string>): Promise<GameResult[]> {
    const found: GameResult[] = [];
    const read = async (key: string): Promise<void> => {
      const stored = await this.records.get(key);
      if (stored && !stored.isVoid) found.push(stored);
    };
    await sweep(keys, read, READ_TOGETHER);
    return found.sort((a, b) => a.order - b.order);
  }
}
