import type { Caller, GameService, Result } from '../games/game-service.js';
import { monthIn } from '../games/seasons.js';
import type { Period } from '../games/seasons.js';
import { monthOf } from '../games/statistics.js';
import type { Member } from '../games/statistics.js';
import { isRefusal } from '../rules/refusal.js';
import { dayOf, lengthOn } from './days.js';
import { totalsIn } from './totals-repository.js';
import type { Ranked, RoundKind, Totals, TotalsRepository } from './totals-repository.js';

export { ROUND_KINDS } from './totals-repository.js';
export type { Ranked, RoundKind, Totals };

interface Periods<T> {
  allTime?: T;
  monthly?: T;
}

/** All that a member has played on a server. */
export interface Career extends Record<RoundKind, Periods<Totals>> {
  name: string;
  games: Periods<Member>;
  streak: { length: number; longest: number };
}

interface Parts {
  games: Pick<GameService, 'admit' | 'stats'>;
  totals: TotalsRepository;
  now: () => number;
}

/** Members' results for this month and for all time. */
export class SeasonService {
  constructor(private readonly parts: Parts) {}

  async leaderboard(caller: Caller, kind: RoundKind, period: Period): Result<Ranked[]> {
    const { games, totals, now } = this.parts;
    return (
      (await games.admit(caller)) ??
      totals.leaderboard(caller.channel.guildId ?? '', caller.user.id, kind, monthIn(period, now()))
    );
  }

  /** Nothing for a member who has no result yet. */
  async stats(caller: Caller, userId: string): Result<Career | undefined> {
    const { games, totals, now } = this.parts;
    const allTime = await games.stats(caller, userId);
    if (isRefusal(allTime)) return allTime;
    const monthly = allTime && (await games.stats(caller, userId, 'month'));
    if (isRefusal(monthly)) return monthly;

    const record = await totals.get(caller.channel.guildId ?? '', userId);
    const { name } = (record?.daily || record?.duplicate ? record : allTime) ?? {};
    if (name === undefined) return undefined;
    const periods = (kind: RoundKind): Periods<Totals> => ({
      allTime: totalsIn(record, kind),
      monthly: totalsIn(record, kind, monthOf(now())),
    });
    return {
      name,
      games: { allTime, monthly },
      daily: periods('daily'),
      duplicate: periods('duplicate'),
      streak: { length: lengthOn(record?.streak, dayOf(now())), longest: record?.streak?.longest ?? 0 },
    };
  }
}
