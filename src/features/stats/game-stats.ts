import { z } from 'zod';
import { isKnown, type Player, playersAt } from '../../core/rules/game.js';
import { countedSeats, isRated } from '../../core/rules/rating.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { viewOf } from '../../core/rules/view.js';
import { type Language, LANGUAGES } from '../../core/tilesets/tile-set.js';
import { memberAt, memberKey } from '../../platform/caller.js';
import type { FinishedGame } from '../../platform/feature.js';
import type { Job } from '../../platform/jobs/job.js';
import type { Platform } from '../../platform/platform.js';
import { Queues } from '../../platform/queues.js';
import type { Collection } from '../../platform/store/collection.js';
import { sweep } from '../../platform/store/sweep.js';
import { type GameResult, GameResults, resultKey, type ResultSeat } from './game-results.js';
import {
  type Member,
  monthOf,
  NO_TOTALS,
  outcomesOf,
  ratingOf,
  skill,
  totals,
  type Totals,
} from './game-totals.js';
import type { RankingRef, Rankings, RankingSource, Row } from './rankings.js';
import { type CareerTotals, replay } from './replay.js';
import { inMonth, type Months, withMonth } from './seasons.js';

const WRITTEN_TOGETHER = 20;

const monthly = totals.extend({ month: z.string() });

const record = z.object({
  name: z.string(),
  /** What their seats in the results have in common. */
  career: z.string().optional(),
  languages: z.partialRecord(
    z.enum(LANGUAGES),
    z.object({ allTime: totals, monthly: monthly.optional(), earlier: z.array(monthly).optional() }),
  ),
  /** The last games that release 2 counted, with the member's skill before each. One may still be on its table. */
  counted: z
    .array(z.object({ gameId: z.string(), allTime: skill.optional(), monthly: skill.optional() }))
    .optional(),
});

const progress = z.object({
  /** That of the server's latest result. */
  order: z.number(),
  /** The result that is being counted or voided. It is finished before anything else, even after a crash. */
  pending: z.object({ key: z.string(), isVoid: z.boolean() }).optional(),
});

export type MemberRecord = z.infer<typeof record>;

type VoidListener = (guildId: string, gameId: string) => Promise<void>;

export interface HeadToHead {
  wins: number;
  draws: number;
  losses: number;
}

/** Each member's totals in ordinary games. A server's games are counted in turn, as ratings depend on each other. */
export class GameStats implements RankingSource {
  readonly results: GameResults;
  readonly records: Collection<MemberRecord>;
  readonly #progress: Collection<z.infer<typeof progress>>;
  readonly #queues = new Queues();
  readonly #job: Job;
  readonly #voidListeners: VoidListener[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly rank: Rankings['update'],
  ) {
    const { collections, jobs } = platform;
    this.results = new GameResults(collections);
    this.records = collections.define({ name: 'statistics', scope: 'server/user', schema: record });
    this.#progress = collections.define({ name: 'counting', scope: 'server', schema: progress });
    this.#job = jobs.define({
      name: 'update the statistics',
      step: (guildId) => this.#inTurn(guildId, () => Promise.resolve()),
      resume: () =>
        sweep(this.#progress.keys(), async (guildId) => {
          if (collections.isOwn(guildId) && (await this.#progress.get(guildId))?.pending)
            this.#job.wake(guildId);
        }),
    });
  }

  /** A member's totals for all time, or for a month such as `2026-01`. */
  async member(
    guildId: string,
    userId: string,
    language: Language,
    month?: string,
  ): Promise<Member | undefined> {
    const stored = await this.records.get(memberKey({ guildId, userId }));
    const totals = totalsIn(stored, language, month);
    return stored && totals && { ...totals, name: stored.name };
  }

  /** The languages that a member has played in, the most played first. */
  async languagesOf(guildId: string, userId: string): Promise<Language[]> {
    const stored = await this.records.get(memberKey({ guildId, userId }));
    const games = (language: Language): number => totalsIn(stored, language)?.games ?? 0;
    return LANGUAGES.filter(games).sort((a, b) => games(b) - games(a));
  }

  /** How one member has placed against another, in the results that are kept. Nothing if they have not met. */
  async headToHead(guildId: string, userIds: [string, string]): Promise<HeadToHead | undefined> {
    const members = userIds.map((userId) => ({ guildId, userId }));
    const records = await Promise.all(members.map((member) => this.records.get(memberKey(member))));
    const [own = [], theirs] = await Promise.all(members.map((member) => this.results.keysOf(member)));
    const isTheirs = new Set(theirs);
    const leads = (await this.results.standing(own.filter((key) => isTheirs.has(key)))).flatMap(
      ({ seats }) => {
        const [first, second] = records.map((stored) =>
          seats.find(({ career }) => career === stored?.career),
        );
        return first && second ? Math.sign(second.outcome.place - first.outcome.place) : [];
      },
    );
    const times = (lead: number): number => leads.filter((each) => each === lead).length;
    return leads.length > 0 ? { wins: times(1), draws: times(0), losses: times(-1) } : undefined;
  }

  async *userIds(guildId: string): AsyncIterable<string> {
    for await (const key of this.records.keys(guildId)) yield memberAt(key).userId;
  }

  async rowOf({ guildId, language = 'en', month }: RankingRef, userId: string): Promise<Row | undefined> {
    const member = await this.member(guildId, userId, language, month);
    return (
      member?.skill && {
        userId,
        rating: ratingOf(member),
        bestGame: member.bestGame,
        bestWord: member.bestWord?.score,
      }
    );
  }

  /** Adds a game that has a result to its players' totals, once however often this runs. */
  async count({ channel: { guildId }, game, endedAt }: FinishedGame): Promise<void> {
    const view = viewOf(game);
    const [seats, players] = [countedSeats(view), playersAt(view, 0)];
    if (!guildId || seats.length === 0) return;
    const words = await this.platform.wordLists.of(game.settings);
    const outcomes = outcomesOf(view, isRefusal(words) ? () => false : words.has);
    const about = { id: game.id, endedAt, language: game.settings.language };
    const key = resultKey(guildId, about);

    await this.#inTurn(guildId, async () => {
      if (await this.results.records.get(key)) return;
      const { order } = await this.#progress.change(guildId, (before) => ({
        order: Math.max(this.platform.time.now(), (before?.order ?? 0) + 1),
        pending: { key, isVoid: false },
      }));
      const counted = seats.map(async (seat, index) => ({
        ...(await this.#seatOf(guildId, players[seat]!, about, `${order}.${seat}`)),
        outcome: outcomes[index]!,
      }));
      await this.results.add(guildId, {
        ...about,
        order,
        isRated: isRated(game) && seats.length > 1,
        seats: await Promise.all(counted),
      });
      await this.#finishPending(guildId);
    });
  }

  /** Takes a result out of all totals, and works out every later one again. */
  async void(guildId: string, result: GameResult): Promise<void> {
    const pending = { key: resultKey(guildId, result), isVoid: true };
    await this.#inTurn(guildId, () =>
      this.#progress.change(guildId, (before) => ({ order: before?.order ?? result.order, pending })),
    );
    await this.#job.run(guildId);
  }

  /** Has `listener` run as part of each void. It must be safe to run twice, as a crash runs it again. */
  onVoid(listener: VoidListener): void {
    this.#voidListeners.push(listener);
  }

  /** Deletes a member's totals. Their results stay, as their opponents' ratings rest on them. */
  reset(guildId: string, userId: string): Promise<void> {
    return this.#inTurn(guildId, () => this.records.delete(memberKey({ guildId, userId })));
  }

  #inTurn<T>(guildId: string, work: () => Promise<T>): Promise<T> {
    return this.#queues.acquire(guildId, () => this.#finishPending(guildId).then(work));
  }

  async #seatOf(
    guildId: string,
    player: Player,
    { id, endedAt, language }: Pick<GameResult, 'id' | 'endedAt' | 'language'>,
    newCareer: string,
  ): Promise<Omit<ResultSeat, 'outcome'>> {
    const stored = isKnown(player)
      ? await this.records.get(memberKey({ guildId, userId: player.id }))
      : undefined;
    const counted = stored?.counted?.find(({ gameId }) => gameId === id);
    // Such a seat is there only to rate the others.
    if (counted || !isKnown(player))
      return {
        career: newCareer,
        before: {
          allTime: { ...NO_TOTALS, skill: counted?.allTime },
          monthly: { ...NO_TOTALS, skill: counted?.monthly },
        },
      };
    return {
      player,
      career: stored?.career ?? newCareer,
      before: {
        allTime: totalsIn(stored, language) ?? NO_TOTALS,
        monthly: totals.parse(totalsIn(stored, language, monthOf(endedAt)) ?? NO_TOTALS),
      },
    };
  }

  async #finishPending(guildId: string): Promise<void> {
    const { pending } = (await this.#progress.get(guildId)) ?? {};
    if (!pending) return;
    const result = await this.results.records.change(
      pending.key,
      (stored) => stored && (pending.isVoid ? { ...stored, isVoid: true } : stored),
    );
    if (result) await this.#recountFrom(guildId, result);
    if (result?.isVoid) for (const listener of this.#voidListeners) await listener(guildId, result.id);
    await this.#progress.change(guildId, (before) => before && { order: before.order });
  }

  async #recountFrom(guildId: string, first: GameResult): Promise<void> {
    const { language, order, isVoid } = first;
    const { records } = this.results;
    const all = isVoid ? await this.results.standing(records.keys(guildId)) : [];
    const results = [first, ...all.filter((other) => other.language === language && other.order > order)];
    const { careers, corrected } = await replay(results);

    const store = async (result: GameResult): Promise<void> => {
      // Only the totals are copied, as a player may have been forgotten meanwhile.
      const correct = (seat: ResultSeat, at: number): ResultSeat => ({
        ...seat,
        before: result.seats[at]!.before,
      });
      await records.change(
        resultKey(guildId, result),
        (stored) => stored && { ...stored, seats: stored.seats.map(correct) },
      );
    };
    await sweep(corrected, store, WRITTEN_TOGETHER);
    await sweep(careers, ([career, after]) => this.#save(guildId, first, career, after), WRITTEN_TOGETHER);
    for (const month of new Set(results.map(({ endedAt }) => monthOf(endedAt)))) {
      const userIds = [...careers.values()].flatMap(({ player, months }) =>
        player && months.has(month) ? player.id : [],
      );
      await this.rank({ guildId, kind: 'games', language, month }, userIds);
    }
  }

  async #save(guildId: string, first: GameResult, career: string, after: CareerTotals): Promise<void> {
    const { player } = after;
    if (!player) return;
    await this.records.change(memberKey({ guildId, userId: player.id }), async (stored) => {
      if (first.isVoid) return stored?.career === career ? withTotals(stored, first.language, after) : stored;
      // Read again in the record's turn, so that a member who is being forgotten is not put back.
      const latest = await this.results.records.get(resultKey(guildId, first));
      if (!latest?.seats.some((seat) => seat.player?.id === player.id)) return stored;
      return withTotals({ languages: {}, ...stored, name: player.name, career }, first.language, after);
    });
  }
}

function totalsIn(record: MemberRecord | undefined, language: Language, month?: string): Totals | undefined {
  const periods = record?.languages[language];
  return month ? inMonth<Totals>(periods, month) : periods?.allTime;
}

/** Totals of no games are not stored. */
function withTotals(
  record: MemberRecord,
  language: Language,
  { allTime, months }: CareerTotals,
): MemberRecord {
  const { [language]: before, ...others } = record.languages;
  const byMonth = [...months].reduce<Months<Totals> | undefined>(
    (all, [month, totals]) => withMonth(all, month, totals.games > 0 ? totals : undefined),
    before,
  );
  return {
    ...record,
    languages: allTime.games > 0 ? { ...others, [language]: { ...byMonth, allTime } } : others,
  };
}
