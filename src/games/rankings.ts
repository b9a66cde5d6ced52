import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { z } from 'zod';
import { LANGUAGES } from '../rules/tile-set.js';
import type { Language } from '../rules/tile-set.js';
import type { Store } from '../store/store.js';
import { Records, sweep } from './records.js';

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

/**
 * The figures that members are ranked by, copied from their own records into a fixed number of buckets. A result
 * then rewrites one small record, and a leaderboard reads 64 however large the server is. Writes take turns only
 * within one instance, so each kind of ranking must have one writer.
 */
export class Rankings {
  readonly #buckets: Records<z.infer<typeof bucket>>;

  constructor(
    store: Store,
    private readonly log: Logger,
  ) {
    this.#buckets = new Records(store.namespace('rankings'), bucket, log);
  }

  async rows(ranking: RankingRef): Promise<Row[]> {
    const rows: Row[] = [];
    const read = async (number: number): Promise<void> => {
      const stored = await this.#buckets.get(keyOf(ranking, number));
      if (stored && stored.month === ranking.month) rows.push(...stored.rows);
    };
    await sweep(Array(BUCKETS).keys(), this.log, read, BUCKETS_READ_TOGETHER);
    return rows;
  }

  /** Adds or replaces members' rows. */
  async set(ranking: RankingRef, rows: Row[]): Promise<void> {
    const { month } = ranking;
    const groups = new Map<number, Map<string, Row>>();
    for (const row of rows) {
      const number = bucketOf(row.userId);
      groups.set(number, (groups.get(number) ?? new Map<string, Row>()).set(row.userId, row));
    }
    await sweep(groups, this.log, ([number, group]) =>
      this.#buckets.update(keyOf(ranking, number), (before) => {
        if (month && before?.month && before.month > month) return before;
        const others = before?.month === month ? before?.rows.filter(({ userId }) => !group.has(userId)) : [];
        return { month, rows: [...(others ?? []), ...group.values()] };
      }),
    );
  }

  /** Takes a member out of a server's rankings of these kinds. */
  async remove(guildId: string, userId: string, kinds: readonly RankingRef['kind'][]): Promise<void> {
    const keys = kinds.flatMap((kind) =>
      (kind === 'games' ? LANGUAGES : [undefined]).flatMap((language) =>
        [undefined, 'any'].map((month) => keyOf({ guildId, kind, language, month }, bucketOf(userId))),
      ),
    );
    await sweep(keys, this.log, (key) =>
      this.#buckets.update(key, (before) => {
        const rows = before?.rows.filter((row) => row.userId !== userId) ?? [];
        return rows.length > 0 ? { ...before, rows } : undefined;
      }),
    );
  }

  discard(guildId: string): Promise<void> {
    return sweep(this.#buckets.keys(`${guildId}/`), this.log, (key) => this.#buckets.delete(key));
  }
}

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
