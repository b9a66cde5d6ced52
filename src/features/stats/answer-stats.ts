import { z } from 'zod';
import type { Human } from '../../core/rules/game.js';
import { memberAt, memberKey } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { sweep } from '../../platform/store/sweep.js';
import { type Day, streak, withDay } from './days.js';
import type { RankingRef, Rankings, RankingSource, Row } from './rankings.js';
import { inMonth, withMonth } from './seasons.js';

export const ANSWER_KINDS = ['daily', 'duplicate'] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

const MEMBERS_AT_A_TIME = 50;

/** For the daily, a day counts as `played`, its percentage as `points`, and the best play as a win. */
const totals = z.object({ played: z.int(), wins: z.int(), points: z.int() });
const result = totals.extend({ id: z.string() });
const monthly = totals.extend({ month: z.string() });
const career = z.object({
  allTime: totals,
  monthly: monthly.optional(),
  earlier: z.array(monthly).optional(),
  /** The results in these totals that may be counted again. */
  counted: z.array(result),
});
const record = z.object({
  name: z.string(),
  daily: career.optional(),
  duplicate: career.optional(),
  streak: streak.optional(),
});

export type AnswerTotals = z.infer<typeof totals>;
export type TotalsRecord = z.infer<typeof record>;
type Career = z.infer<typeof career>;

/** One member's part in a daily puzzle or a duplicate game, which has this `id`. */
export interface AnswerResult {
  id: string;
  userId: string;
  points: number;
  won: boolean;
  /** The day that it adds to their streak. */
  day?: Day;
}

const NOTHING: AnswerTotals = { played: 0, wins: 0, points: 0 };

/** Each member's totals in the daily and in duplicate games, in all languages together. */
export class AnswerStats implements RankingSource {
  readonly #records: Collection<TotalsRecord>;

  constructor(
    private readonly platform: Platform,
    private readonly rank: Rankings['update'],
  ) {
    this.#records = platform.collections.define({
      name: 'round-totals',
      scope: 'server/user',
      schema: record,
    });
  }

  get(guildId: string, userId: string): Promise<TotalsRecord | undefined> {
    return this.#records.get(memberKey({ guildId, userId }));
  }

  async *userIds(guildId: string): AsyncIterable<string> {
    for await (const key of this.#records.keys(guildId)) yield memberAt(key).userId;
  }

  async rowOf({ guildId, kind, month }: RankingRef, userId: string): Promise<Row | undefined> {
    const totals = answerTotalsIn(await this.get(guildId, userId), kind as AnswerKind, month);
    return totals && { userId, points: totals.points };
  }

  /** Results count only for those who have a record, so that none brings back a member who has been forgotten since. */
  async enrol(guildId: string, { id: userId, name }: Human): Promise<void> {
    await this.#records.change(memberKey({ guildId, userId }), (before) => ({ ...before, name }));
  }

  reset(guildId: string, userId: string): Promise<void> {
    return this.#records.delete(memberKey({ guildId, userId }));
  }

  /**
   * Adds results, each in place of any with its id, so running this again counts nothing twice. An earlier result is
   * remembered for that for as long as `mayRecur` says that it may be counted again.
   */
  async count(
    ranking: { guildId: string; kind: AnswerKind; month: string },
    results: AnswerResult[],
    mayRecur: (id: string) => boolean,
  ): Promise<void> {
    const { guildId, kind, month } = ranking;
    const countOne = (result: AnswerResult): Promise<unknown> =>
      this.#records.change(
        memberKey({ guildId, userId: result.userId }),
        (before) =>
          before && {
            ...before,
            [kind]: withResult(before[kind], result, month, mayRecur),
            ...(result.day !== undefined && { streak: withDay(before.streak, result.day, this.platform) }),
          },
      );
    await sweep(results, countOne, MEMBERS_AT_A_TIME);
    await this.rank(
      ranking,
      results.map(({ userId }) => userId),
    );
  }
}

export function answerTotalsIn(
  record: TotalsRecord | undefined,
  kind: AnswerKind,
  month?: string,
): AnswerTotals | undefined {
  return month ? inMonth<AnswerTotals>(record?.[kind], month) : record?.[kind]?.allTime;
}

function withResult(
  before: Career | undefined,
  { id, points, won }: AnswerResult,
  month: string,
  mayRecur: (id: string) => boolean,
): Career {
  const added = { id, played: 1, wins: Number(won), points };
  const { allTime = NOTHING, counted = [] } = before ?? {};
  const replaced = counted.find((result) => result.id === id) ?? NOTHING;
  const plus = (totals: AnswerTotals): AnswerTotals => ({
    played: totals.played + added.played - replaced.played,
    wins: totals.wins + added.wins - replaced.wins,
    points: totals.points + added.points - replaced.points,
  });
  return {
    allTime: plus(allTime),
    ...withMonth(before, month, plus(inMonth<AnswerTotals>(before, month) ?? NOTHING)),
    counted: [...counted.filter((result) => result !== replaced && mayRecur(result.id)), added],
  };
}
