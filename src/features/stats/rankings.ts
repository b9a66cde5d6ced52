import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Language, LANGUAGES } from '../../core/tilesets/tile-set.js';
import { serverKey } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { sweep, toArray } from '../../platform/store/sweep.js';
import { monthOf } from './game-totals.js';

/** How many records a ranking is spread over. It decides where a member's row is stored, so it cannot change. */
const BUCKETS = 64;
const BUCKETS_READ_TOGETHER = 4;
export const PLACES_SHOWN = 10;

/** What a member is ranked by. More is better. */
const row = z.object({
  userId: z.string(),
  rating: z.number().optional(),
  bestGame: z.number().optional(),
  bestWord: z.number().optional(),
  points: z.number().optional(),
});
const bucket = z.object({ month: z.string().optional(), rows: z.array(row) });

export type Row = z.infer<typeof row>;
export type Measure = Exclude<keyof Row, 'userId'>;

/** One of a server's rankings. */
export interface RankingRef {
  guildId: string;
  kind: 'games' | 'daily' | 'duplicate';
  /** Only games are ranked by language. */
  language?: Language;
  /** Such as `2026-01`, or nothing for all time. Only the latest month is kept. */
  month?: string;
}

/** The members' own records, from which a kind of ranking is copied. */
export interface RankingSource {
  userIds(guildId: string): AsyncIterable<string>;
  /** Nothing for a member who has no place in the ranking. */
  rowOf(ranking: RankingRef, userId: string): Promise<Row | undefined>;
}

type Bucket = z.infer<typeof bucket>;

/**
 * The figures that members are ranked by, copied from their own records into a fixed number of buckets. A result
 * then rewrites one small record, and a leaderboard reads 64 however large the server is.
 */
export class Rankings {
  readonly #buckets: Collection<Bucket>;

  constructor(
    private readonly platform: Platform,
    private readonly sources: Record<RankingRef['kind'], RankingSource>,
  ) {
    this.#buckets = platform.collections.define<Bucket>({
      name: 'rankings',
      scope: 'server/kind/language/period/bucket',
      schema: bucket,
      keysNaming: async ({ guildId, userId }) =>
        (await toArray(this.#buckets.keys(serverKey(guildId)))).filter((key) =>
          key.endsWith(`/${bucketOf(userId)}`),
        ),
      forget: ({ month, rows }, userId) =>
        bucketWith(
          month,
          rows.filter((row) => row.userId !== userId),
        ),
      rebuild: (key) => this.#rebuild(key),
    });
  }

  async rows(ranking: RankingRef): Promise<Row[]> {
    const rows: Row[] = [];
    const read = async (number: number): Promise<void> => {
      const stored = await this.#buckets.get(keyOf(ranking, number));
      if (stored && stored.month === ranking.month) rows.push(...stored.rows);
    };
    await sweep(Array(BUCKETS).keys(), read, BUCKETS_READ_TOGETHER);
    return rows;
  }

  /** Copies members' figures to a month's ranking, and to that for all time. */
  async update(monthly: RankingRef, userIds: string[]): Promise<void> {
    const groups = new Map<number, Set<string>>();
    for (const userId of userIds)
      groups.set(bucketOf(userId), (groups.get(bucketOf(userId)) ?? new Set<string>()).add(userId));
    for (const ranking of [{ ...monthly, month: undefined }, monthly]) {
      const { month } = ranking;
      // The figures are read in the bucket's turn, so a member who is being forgotten is not put back.
      const copy = async ([number, group]: [number, Set<string>]): Promise<void> => {
        let isNew = false;
        const after = await this.#buckets.change(keyOf(ranking, number), async (before) => {
          isNew = !before;
          if (month && before?.month && before.month > month) return before;
          const others =
            before && before.month === month ? before.rows.filter(({ userId }) => !group.has(userId)) : [];
          return bucketWith(month, [...others, ...(await this.#rowsOf(ranking, group))]);
        });
        // A deletion that listed the buckets meanwhile did not see this one.
        if (isNew && after) await copy([number, group]);
      };
      await sweep(groups, copy, BUCKETS_READ_TOGETHER);
    }
  }

  async #rebuild(key: string): Promise<Bucket | undefined> {
    const [guildId = '', kind, language, period, number] = key.split('/');
    const month = period === 'month' ? monthOf(this.platform.time.now()) : undefined;
    const ranking = {
      guildId,
      kind: kind as RankingRef['kind'],
      language: LANGUAGES.find((code) => code === language),
      month,
    };
    const userIds: string[] = [];
    await sweep(
      this.sources[ranking.kind].userIds(guildId),
      (userId) => bucketOf(userId) === Number(number) && userIds.push(userId),
      500,
    );
    return bucketWith(month, await this.#rowsOf(ranking, userIds));
  }

  async #rowsOf(ranking: RankingRef, userIds: Iterable<string>): Promise<Row[]> {
    const rows = [];
    for (const userId of userIds) rows.push(await this.sources[ranking.kind].rowOf(ranking, userId));
    return rows.filter((row) => row !== undefined);
  }
}

const bucketWith = (month: string | undefined, rows: Row[]): Bucket | undefined =>
  rows.length > 0 ? { ...(month && { month }), rows } : undefined;

const keyOf = ({ guildId, kind, language, month }: RankingRef, number: number): string =>
  [guildId, kind, language ?? 'any', month ? 'month' : 'all', number].join('/');

const bucketOf = (userId: string): number =>
  createHash('sha256').update(userId).digest().readUInt8() % BUCKETS;

/**
 * The top ten by one measure, and then `userId` if they are not among them. Members who tie share a place, and are
 * listed by id. It sorts only the ten.
 */
export function rank(rows: Row[], measure: Measure, userId?: string): { place: number; userId: string }[] {
  const ranked = rows.filter((row) => row[measure] !== undefined);
  const valueOf = (row: Row): number => row[measure] ?? 0;
  const compare = (a: Row, b: Row): number =>
    valueOf(b) - valueOf(a) || Number(a.userId > b.userId) - Number(a.userId < b.userId);
  let top: Row[] = [];
  for (const row of ranked) {
    const last = top[PLACES_SHOWN - 1];
    if (!last || compare(row, last) < 0) top = [...top, row].sort(compare).slice(0, PLACES_SHOWN);
  }
  const own = ranked.find((row) => row.userId === userId);
  return (!own || top.includes(own) ? top : [...top, own]).map((row) => ({
    place: 1 + (row === own ? ranked : top).filter((other) => valueOf(other) > valueOf(row)).length,
    userId: row.userId,
  }));
}
