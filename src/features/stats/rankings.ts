import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Language, LANGUAGES } from '../../core/tilesets/tile-set.js';
import { type MemberRef, serverKey } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { sweep, toArray } from '../../platform/store/sweep.js';
import { monthOf } from './game-totals.js';
import { recentMonths } from './seasons.js';

/** How many records a ranking is spread over. It decides where a member's row is stored, so it cannot change. */
const BUCKETS = 64;
const BUCKETS_READ_TOGETHER = 4;
export const PLACES_SHOWN = 10;
/** Release 2 kept one month, with this for its period. Such a bucket serves its month until that expires. */
const UNDATED = 'month';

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
  /** Such as `2026-01`, or nothing for all time. */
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
      expire: (stored, now) =>
        stored.month && stored.month < recentMonths(now).at(-1)! ? undefined : stored,
      keysNaming: (member) => this.#keysNaming(member),
      forget: withoutUser,
      rebuild: (key) => this.#rebuild(key),
    });
  }

  async rows(ranking: RankingRef): Promise<Row[]> {
    const rows: Row[] = [];
    const read = async (number: number): Promise<void> => {
      const stored = await this.#buckets.get(await this.#keyOf(ranking, number));
      if (stored) rows.push(...stored.rows);
    };
    await sweep(Array(BUCKETS).keys(), read, BUCKETS_READ_TOGETHER);
    return rows;
  }

  /** The languages in which someone is rated, for all time or in a month. */
  async languages(guildId: string, month?: string): Promise<Language[]> {
    const found = new Set<string | undefined>();
    for (const key of await toArray(this.#buckets.keys(`${guildId}/games`))) {
      const [, , language, period] = key.split('/');
      const held = month && period === UNDATED ? (await this.#buckets.get(key))?.month : period;
      if (held === (month ?? 'all')) found.add(language);
    }
    return LANGUAGES.filter((language) => found.has(language));
  }

  /** Takes a member out of all their server's rankings. */
  async remove(member: MemberRef): Promise<void> {
    for (const key of await this.#keysNaming(member))
      await this.#buckets.change(key, (before) => before && withoutUser(before, member.userId));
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
        const after = await this.#buckets.change(await this.#keyOf(ranking, number), async (before) => {
          isNew = !before;
          const others = before?.rows.filter(({ userId }) => !group.has(userId)) ?? [];
          return bucketWith(month, [...others, ...(await this.#rowsOf(ranking, group))]);
        });
        // A deletion that listed the buckets meanwhile did not see this one.
        if (isNew && after) await copy([number, group]);
      };
      await sweep(groups, copy, BUCKETS_READ_TOGETHER);
    }
  }

  async #keyOf({ guildId, kind, language, month }: RankingRef, number: number): Promise<string> {
    const keyFor = (period: string): string => [guildId, kind, language ?? 'any', period, number].join('/');
    if (!month) return keyFor('all');
    return keyFor((await this.#buckets.get(keyFor(UNDATED)))?.month === month ? UNDATED : month);
  }

  async #keysNaming({ guildId, userId }: MemberRef): Promise<string[]> {
    const keys = await toArray(this.#buckets.keys(serverKey(guildId)));
    return keys.filter((key) => key.endsWith(`/${bucketOf(userId)}`));
  }

  async #rebuild(key: string): Promise<Bucket | undefined> {
    const [guildId = '', kind, language, period, number] = key.split('/');
    const dated = period === UNDATED ? monthOf(this.platform.time.now()) : period;
    const month = dated === 'all' ? undefined : dated;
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

const withoutUser = ({ month, rows }: Bucket, userId: string): Bucket | undefined =>
  bucketWith(
    month,
    rows.filter((row) => row.userId !== userId),
  );

const bucketOf = (userId: string): number =>
  createHash('sha256').update(userId).digest().readUInt8() % BUCKETS;

/**
 * A page of ten by one measure, with `userId` before or after them if they are on another. Members who tie share a
 * place, and are listed by id.
 */
export function rank(
  rows: Row[],
  measure: Measure,
  userId?: string,
  page = 0,
): { place: number; userId: string }[] {
  const ranked = rows.filter((row) => row[measure] !== undefined);
  const valueOf = (row: Row): number => row[measure] ?? 0;
  const compare = bestFirst(measure);
  // Sorting bare numbers is quick, and then only the rows down to this page need sorting.
  const values = new Float64Array(ranked.map(valueOf)).sort().reverse();
  const end = (page + 1) * PLACES_SHOWN;
  const least = values[end - 1] ?? -Infinity;
  const shown = ranked
    .filter((row) => valueOf(row) >= least)
    .sort(compare)
    .slice(end - PLACES_SHOWN, end);
  const own = ranked.filter((row) => row.userId === userId && !shown.includes(row));
  return [...shown, ...own]
    .sort(compare)
    .map((row) => ({ place: 1 + values.indexOf(valueOf(row)), userId: row.userId }));
}

/** The first that `rank` would list. */
export function leaderOf(rows: Row[], measure: Measure): Row | undefined {
  const compare = bestFirst(measure);
  let leader: Row | undefined;
  for (const row of rows)
    if (row[measure] !== undefined && (!leader || compare(row, leader) < 0)) leader = row;
  return leader;
}

const bestFirst =
  (measure: Measure) =>
  (a: Row, b: Row): number =>
    (b[measure] ?? 0) - (a[measure] ?? 0) || Number(a.userId > b.userId) - Number(a.userId < b.userId);
