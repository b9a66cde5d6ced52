import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { requireInoffensive } from '../play/family-friendly.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import { type AnswerKind, type AnswerStats, type AnswerTotals, answerTotalsIn } from './answer-stats.js';
import { dayOf, lengthOn } from './days.js';
import type { GameStats } from './game-stats.js';
import { type Member, monthOf } from './game-totals.js';
import type { Result } from './messages/index.js';
import { rank, type Rankings } from './rankings.js';
import { monthIn, type Period } from './seasons.js';

interface Periods<T> {
  allTime?: T;
  monthly?: T;
}

/** All that a member has played on a server. */
export interface Career extends Record<AnswerKind, Periods<AnswerTotals>> {
  name: string;
  games: Periods<Member>;
  streak: { length: number; longest: number };
}

export interface Leaderboard {
  /** The top ten by rating, and then the caller if they are lower. */
  places: { place: number; member: Member }[];
  bestGame?: Member;
  bestWord?: Member;
}

export interface Ranked extends AnswerTotals {
  place: number;
  name: string;
}

interface Dependencies extends Platform {
  gameStats: GameStats;
  answerStats: AnswerStats;
  rankings: Rankings;
  serverSettings: ServerSettingsRepository;
}

/** Members' results on the caller's server, for this month and for all time. */
export class StatsService {
  constructor(private readonly dependencies: Dependencies) {}

  /** Nothing for a member who has no result yet. */
  async career(caller: Caller, userId: string): Result<Career | undefined> {
    const { checkRateLimit, answerStats, time } = this.dependencies;
    const flooding = await checkRateLimit(caller);
    if (flooding) return flooding;
    const [guildId, month] = [caller.channel.guildId ?? '', monthOf(time.now())];
    const games = {
      allTime: await this.#member(guildId, userId),
      monthly: await this.#member(guildId, userId, month),
    };
    const record = await answerStats.get(guildId, userId);
    const { name } = (record?.daily || record?.duplicate ? record : games.allTime) ?? {};
    if (name === undefined) return undefined;
    const periods = (kind: AnswerKind): Periods<AnswerTotals> => ({
      allTime: answerTotalsIn(record, kind),
      monthly: answerTotalsIn(record, kind, month),
    });
    return {
      name,
      games,
      daily: periods('daily'),
      duplicate: periods('duplicate'),
      streak: { length: lengthOn(record?.streak, dayOf(time.now())), longest: record?.streak?.longest ?? 0 },
    };
  }

  async ratings(caller: Caller, period: Period = 'all-time'): Result<Leaderboard> {
    const { checkRateLimit, rankings, serverSettings, time } = this.dependencies;
    const flooding = await checkRateLimit(caller);
    if (flooding) return flooding;
    const [guildId, month] = [caller.channel.guildId ?? '', monthIn(period, time.now())];
    const { language = 'en' } = await serverSettings.get(guildId);
    const rows = await rankings.rows({ guildId, kind: 'games', language, month });
    const memberAt = async (ranked?: { userId: string }): Promise<Member | undefined> =>
      ranked && this.#member(guildId, ranked.userId, month);
    const places = rank(rows, 'rating', caller.user.id).map(async (ranked) => {
      const member = await memberAt(ranked);
      return member ? [{ place: ranked.place, member }] : [];
    });
    return {
      places: (await Promise.all(places)).flat(),
      bestGame: await memberAt(rank(rows, 'bestGame')[0]),
      bestWord: await memberAt(rank(rows, 'bestWord')[0]),
    };
  }

  /** The top ten by points in the daily puzzle or in duplicate, and then the caller if they are lower. */
  async points(caller: Caller, kind: AnswerKind, period: Period): Result<Ranked[]> {
    const { checkRateLimit, rankings, answerStats, time } = this.dependencies;
    const flooding = await checkRateLimit(caller);
    if (flooding) return flooding;
    const [guildId, month] = [caller.channel.guildId ?? '', monthIn(period, time.now())];
    const places = rank(await rankings.rows({ guildId, kind, month }), 'points', caller.user.id).map(
      async ({ place, userId }) => {
        const record = await answerStats.get(guildId, userId);
        const totals = answerTotalsIn(record, kind, month);
        return record && totals ? [{ ...totals, place, name: record.name }] : [];
      },
    );
    return (await Promise.all(places)).flat();
  }

  /** A member's totals in the server's language. */
  async #member(guildId: string, userId: string, month?: string): Promise<Member | undefined> {
    const { language = 'en', familyFriendly } = await this.dependencies.serverSettings.get(guildId);
    const member = await this.dependencies.gameStats.member(guildId, userId, language, month);
    const isHidden =
      member?.bestWord && requireInoffensive({ language, familyFriendly }, [member.bestWord.word]);
    return isHidden ? { ...member, bestWord: undefined } : member;
  }
}
