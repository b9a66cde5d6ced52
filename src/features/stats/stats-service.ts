import type { Language } from '../../core/tilesets/tile-set.js';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { requireInoffensive } from '../play/family-friendly.js';
import type { ServerSettingsRepository } from '../settings/server-settings.js';
import {
  ANSWER_KINDS,
  type AnswerKind,
  type AnswerStats,
  type AnswerTotals,
  answerTotalsIn,
} from './answer-stats.js';
import type { Bans } from './bans.js';
import { lengthOf } from './days.js';
import type { GameStats, HeadToHead } from './game-stats.js';
import { type Member, monthOf } from './game-totals.js';
import type { Refusal, Result } from './messages/index.js';
import { leaderOf, PLACES_SHOWN, rank, type RankingRef, type Rankings, type Row } from './rankings.js';
import { recentMonths } from './seasons.js';

interface Periods<T> {
  allTime?: T;
  monthly?: T;
}

/** Games are counted by language. This is the one shown, and the others that have results. */
export interface Languages {
  language: Language;
  /** Whether it is the server's. */
  isUsual: boolean;
  others: Language[];
}

/** All that a member has played on a server. */
export interface Career extends Record<AnswerKind, Periods<AnswerTotals>>, Languages {
  name: string;
  games: Periods<Member>;
  streak: { length: number; longest: number };
  /** The caller's record against them. */
  headToHead?: HeadToHead;
}

export interface LeaderboardQuery {
  language?: Language;
  /** Such as `2026-01`, or nothing for all time. */
  month?: string;
  /** From 0. */
  page?: number;
}

export interface Page<Place> {
  /** Up to ten, with the caller's own if that is on another page. */
  places: Place[];
  page: number;
  pages: number;
  month?: string;
  isThisMonth: boolean;
}

export interface Leaderboard extends Page<{ place: number; member: Member }>, Languages {
  bestGame?: Member;
  bestWord?: Member;
}

export interface Ranked extends AnswerTotals {
  place: number;
  name: string;
}

/** Those in first place on one of a month's leaderboards. */
export interface Winners extends Pick<RankingRef, 'kind' | 'language'> {
  names: string[];
}

interface Dependencies extends Platform {
  gameStats: GameStats;
  answerStats: AnswerStats;
  rankings: Rankings;
  banned: Bans;
  serverSettings: ServerSettingsRepository;
}

/** Members' results on the caller's server, by month and for all time. */
export class StatsService {
  constructor(private readonly dependencies: Dependencies) {}

  /** The months that have a leaderboard, from this one back. */
  months(): string[] {
    return recentMonths(this.dependencies.time.now());
  }

  /** Nothing for a member who has no result yet. */
  async career(caller: Caller, userId: string, asked?: Language): Result<Career | undefined> {
    const { checkRateLimit, gameStats, answerStats, time } = this.dependencies;
    const flooding = await checkRateLimit(caller);
    if (flooding) return flooding;
    const [guildId, month] = [caller.channel.guildId ?? '', monthOf(time.now())];
    const played = await gameStats.languagesOf(guildId, userId);
    const languages = await this.#choose(guildId, played, asked);
    const { language } = languages;
    const record = await answerStats.get(guildId, userId);
    const { name } =
      (record?.daily || record?.duplicate
        ? record
        : played[0] && (await gameStats.member(guildId, userId, played[0]))) ?? {};
    if (name === undefined) return undefined;
    const periods = (kind: AnswerKind): Periods<AnswerTotals> => ({
      allTime: answerTotalsIn(record, kind),
      monthly: answerTotalsIn(record, kind, month),
    });
    return {
      ...languages,
      name,
      games: {
        allTime: await this.#member(guildId, userId, language),
        monthly: await this.#member(guildId, userId, language, month),
      },
      daily: periods('daily'),
      duplicate: periods('duplicate'),
      streak: { length: lengthOf(record?.streak, this.dependencies), longest: record?.streak?.longest ?? 0 },
      headToHead:
        userId === caller.user.id ? undefined : await gameStats.headToHead(guildId, [caller.user.id, userId]),
    };
  }

  async ratings(caller: Caller, query: LeaderboardQuery = {}): Result<Leaderboard> {
    const refusal = await this.#check(caller, query);
    if (refusal) return refusal;
    const [guildId, { month }] = [caller.channel.guildId ?? '', query];
    const played = await this.dependencies.rankings.languages(guildId, month);
    const languages = await this.#choose(guildId, played, query.language);
    const { language } = languages;
    const rows = await this.#rows({ guildId, kind: 'games', language, month });
    const memberAt = async (ranked?: { userId: string }): Promise<Member | undefined> =>
      ranked && this.#member(guildId, ranked.userId, language, month);
    const page = this.#pageOf(rows, query);
    const places = rank(rows, 'rating', caller.user.id, page.page).map(async (ranked) => {
      const member = await memberAt(ranked);
      return member ? [{ place: ranked.place, member }] : [];
    });
    return {
      ...languages,
      ...page,
      places: (await Promise.all(places)).flat(),
      bestGame: await memberAt(leaderOf(rows, 'bestGame')),
      bestWord: await memberAt(leaderOf(rows, 'bestWord')),
    };
  }

  /** The ranking by points in the daily puzzle or in duplicate. */
  async points(caller: Caller, kind: AnswerKind, query: LeaderboardQuery = {}): Result<Page<Ranked>> {
    const refusal = await this.#check(caller, query);
    if (refusal) return refusal;
    const [guildId, { month }] = [caller.channel.guildId ?? '', query];
    const rows = await this.#rows({ guildId, kind, month });
    const page = this.#pageOf(rows, query);
    const places = rank(rows, 'points', caller.user.id, page.page).map(async ({ place, userId }) => {
      const record = await this.dependencies.answerStats.get(guildId, userId);
      const totals = answerTotalsIn(record, kind, month);
      return record && totals ? [{ ...totals, place, name: record.name }] : [];
    });
    return { ...page, places: (await Promise.all(places)).flat() };
  }

  /** The winners of each of a month's leaderboards that has any. */
  async winners(guildId: string, month: string): Promise<Winners[]> {
    const { rankings, gameStats, answerStats } = this.dependencies;
    const boards: Omit<Winners, 'names'>[] = [
      ...(await rankings.languages(guildId, month)).map((language) => ({ kind: 'games' as const, language })),
      ...ANSWER_KINDS.map((kind) => ({ kind })),
    ];
    const all = boards.map(async ({ kind, language }) => {
      const rows = await this.#rows({ guildId, kind, language, month });
      const firsts = rank(rows, language ? 'rating' : 'points').filter(({ place }) => place === 1);
      const members = firsts.map(async ({ userId }) =>
        language ? gameStats.member(guildId, userId, language) : answerStats.get(guildId, userId),
      );
      return { kind, language, names: (await Promise.all(members)).flatMap((member) => member?.name ?? []) };
    });
    return (await Promise.all(all)).filter(({ names }) => names.length > 0);
  }

  async #check(caller: Caller, { month }: LeaderboardQuery): Promise<Refusal | undefined> {
    const months = this.months();
    return (
      (await this.dependencies.checkRateLimit(caller)) ??
      (month === undefined || months.includes(month)
        ? undefined
        : { refused: 'no-such-month', first: months.at(-1)!, last: months[0]! })
    );
  }

  async #rows(ranking: RankingRef): Promise<Row[]> {
    const banned = await this.dependencies.banned.of(ranking.guildId);
    return (await this.dependencies.rankings.rows(ranking)).filter(({ userId }) => !banned.has(userId));
  }

  #pageOf(rows: Row[], { month, page = 0 }: LeaderboardQuery): Omit<Page<never>, 'places'> {
    const pages = Math.max(1, Math.ceil(rows.length / PLACES_SHOWN));
    return {
      month,
      isThisMonth: month === this.months()[0],
      pages,
      page: Math.max(0, Math.min(page, pages - 1)),
    };
  }

  /** The language asked for, else the server's if it has been played, else the first that has. */
  async #choose(guildId: string, played: Language[], asked?: Language): Promise<Languages> {
    const { language: usual = 'en' } = await this.dependencies.serverSettings.get(guildId);
    const language = asked ?? (played.includes(usual) ? usual : (played[0] ?? usual));
    return { language, isUsual: language === usual, others: played.filter((other) => other !== language) };
  }

  async #member(
    guildId: string,
    userId: string,
    language: Language,
    month?: string,
  ): Promise<Member | undefined> {
    const { familyFriendly } = await this.dependencies.serverSettings.get(guildId);
    const member = await this.dependencies.gameStats.member(guildId, userId, language, month);
    const isHidden =
      member?.bestWord && requireInoffensive({ language, familyFriendly }, [member.bestWord.word]);
    return isHidden ? { ...member, bestWord: undefined } : member;
  }
}
