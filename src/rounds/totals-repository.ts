import type { Logger } from 'pino';
import { z } from 'zod';
import type { MemberIndex } from '../games/member-index.js';
import { rank, Rankings } from '../games/rankings.js';
import { Records, sweep } from '../games/records.js';
import type { Human } from '../rules/game.js';
import type { Store } from '../store/store.js';
import { streak, withDay } from './days.js';
import type { Day } from './days.js';

export const ROUND_KINDS = ['daily', 'duplicate'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

const MEMBERS_AT_A_TIME = 50;
/** How many results are remembered, so as not to count them twice. A member may be in several games at once. */
const RESULTS_KEPT = 5;

/** For the daily, a day counts as `played`, its percentage as `points`, and the best play as a win. */
const totals = z.object({ played: z.int(), wins: z.int(), points: z.int() });
const result = totals.extend({ id: z.string() });
const career = z.object({
  allTime: totals,
  /** The latest month in which they played. */
  monthly: totals.extend({ month: z.string() }),
  counted: z.array(result),
});
const record = z.object({
  name: z.string(),
  daily: career.optional(),
  duplicate: career.optional(),
  streak: streak.optional(),
});

export type Totals = z.infer<typeof totals>;
export type TotalsRecord = z.infer<typeof record>;
type Career = z.infer<typeof career>;

/** One member's part in a daily puzzle or a duplicate game, which has this `id`. */
export interface RoundResult {
  id: string;
  userId: string;
  points: number;
  won: boolean;
  /** The day that it adds to their streak. */
  day?: Day;
}

export interface Ranked extends Totals {
  place: number;
  name: string;
}

const NOTHING: Totals = { played: 0, wins: 0, points: 0 };

/** Each member's totals in the daily and in duplicate games, in all languages together. */
export class TotalsRepository {
  readonly #records: Records<TotalsRecord>;
  readonly #rankings: Rankings;
  /** The counts under way. A deletion waits for them, as they may yet rank a member whose record has gone. */
  readonly #counts = new Set<Promise<void>>();

  constructor(
    store: Store,
    private readonly index: MemberIndex,
    private readonly log: Logger,
  ) {
    this.#records = new Records(store.namespace('round-totals'), record, log);
    this.#rankings = new Rankings(store, log);
  }

  get(guildId: string, userId: string): Promise<TotalsRecord | undefined> {
    return this.#records.getIfReadable(`${guildId}/${userId}`);
  }

  /** Comes before anything else is stored about a member, as it leads `/forget` to their server. */
  async enrol(guildId: string, { id: userId, name }: Human): Promise<void> {
    await this.index.setHasStatistics({ guildId, userId }, true);
    await this.#records.update(`${guildId}/${userId}`, (before) => ({ ...before, name }));
  }

  /** Adds results, each in place of any with its id, so running this again counts nothing twice. */
  count(guildId: string, kind: RoundKind, month: string, results: RoundResult[]): Promise<void> {
    const counting = this.#count(guildId, kind, month, results).finally(() => this.#counts.delete(counting));
    this.#counts.add(counting);
    return counting;
  }

  async #count(guildId: string, kind: RoundKind, month: string, results: RoundResult[]): Promise<void> {
    const saved = new Map<string, TotalsRecord>();
    const countOne = async (result: RoundResult): Promise<void> => {
      const after = await this.#records.update(
        `${guildId}/${result.userId}`,
        (before) =>
          before && {
            ...before,
            [kind]: withResult(before[kind], result, month),
            ...(result.day !== undefined && { streak: withDay(before.streak, result.day) }),
          },
      );
      if (after) saved.set(result.userId, after);
    };
    await sweep(results, this.log, countOne, MEMBERS_AT_A_TIME);
    for (const period of [undefined, month]) {
      const rows = [...saved].map(([userId, record]) => ({
        userId,
        points: totalsIn(record, kind, period)?.points,
      }));
      await this.#rankings.set({ guildId, kind, month: period }, rows);
    }
  }

  /** The top ten by points, and then the member if they are lower. */
  async leaderboard(guildId: string, userId: string, kind: RoundKind, month?: string): Promise<Ranked[]> {
    const rows = await this.#rankings.rows({ guildId, kind, month });
    const places = rank(rows, 'points', userId).map(async ({ place, userId }) => {
      const record = await this.get(guildId, userId);
      const totals = totalsIn(record, kind, month);
      return record && totals ? [{ ...totals, place, name: record.name }] : [];
    });
    return (await Promise.all(places)).flat();
  }

  async forget(guildId: string, userId: string): Promise<void> {
    await this.#records.delete(`${guildId}/${userId}`);
    await Promise.allSettled(this.#counts);
    await this.#rankings.remove(guildId, userId, ROUND_KINDS);
  }

  /** The server's rankings go afterwards, with its statistics. */
  async discard(guildId: string): Promise<void> {
    const discard = async (key: string): Promise<void> => {
      await this.index.delete({ guildId, userId: key.slice(guildId.length + 1) });
      await this.#records.delete(key);
    };
    await sweep(this.#records.keys(`${guildId}/`), this.log, discard, MEMBERS_AT_A_TIME);
    await Promise.allSettled(this.#counts);
  }

  /** The server of each record, so a server comes once for each of its members. */
  async *servers(): AsyncIterable<string> {
    for await (const key of this.#records.keys()) yield key.slice(0, key.indexOf('/'));
  }
}

export function totalsIn(
  record: TotalsRecord | undefined,
  kind: RoundKind,
  month?: string,
): Totals | undefined {
  const { allTime, monthly } = record?.[kind] ?? {};
  if (!month) return allTime;
  return monthly?.month === month ? monthly : undefined;
}

function withResult(before: Career | undefined, { id, points, won }: RoundResult, month: string): Career {
  const added = { id, played: 1, wins: Number(won), points };
  const { allTime = NOTHING, monthly, counted = [] } = before ?? {};
  const replaced = counted.find((result) => result.id === id) ?? NOTHING;
  const plus = (totals: Totals): Totals => ({
    played: totals.played + added.played - replaced.played,
    wins: totals.wins + added.wins - replaced.wins,
    points: totals.points + added.points - replaced.points,
  });
  return {
    allTime: plus(allTime),
    monthly:
      monthly && monthly.month > month
        ? monthly
        : { ...plus(monthly?.month === month ? monthly : NOTHING), month },
    counted: [...counted.filter((result) => result !== replaced), added].slice(-RESULTS_KEPT),
  };
}
