import type { Logger } from 'pino';
import { z } from 'zod';
import { Queues } from '../queues.js';
import { isKnown, playersAt } from '../rules/game.js';
import type { IsWord } from '../rules/legality.js';
import { countedSeats } from '../rules/rating.js';
import { LANGUAGES } from '../rules/tile-set.js';
import type { Language } from '../rules/tile-set.js';
import { view } from '../rules/view.js';
import type { Store } from '../store/store.js';
import type { MemberIndex } from './member-index.js';
import { rank, Rankings } from './rankings.js';
import type { Row } from './rankings.js';
import { Records, sweep } from './records.js';
import { monthOf, NO_TOTALS, ratingOf, skill, totals, withGame } from './statistics.js';
import type { Member, Totals } from './statistics.js';
import { lastActiveAt, userIdsAt } from './table.js';
import type { GameTable } from './table.js';

const MEMBERS_AT_A_TIME = 50;

const record = z.object({
  name: z.string(),
  languages: z.partialRecord(
    z.enum(LANGUAGES),
    z.object({
      allTime: totals,
      /** The latest month in which they finished a game. */
      monthly: totals.extend({ month: z.string() }).optional(),
    }),
  ),
  /**
   * The games in these totals that are still live, with the member's skill before each. After a crash between two
   * players' records, the second is then counted just as it would have been, and the first is not counted again.
   */
  counted: z.array(z.object({ gameId: z.string(), allTime: skill.optional(), monthly: skill.optional() })),
});

export type MemberRecord = z.infer<typeof record>;

export interface Leaderboard {
  /** The top ten by rating, and then the caller if they are lower. */
  places: { place: number; member: Member }[];
  bestGame?: Member;
  bestWord?: Member;
}

/** Statistics: one record for each member of a server. A server's changes take turns, as ratings depend on each other. */
export class StatsRepository {
  readonly #queues = new Queues();
  readonly #records: Records<MemberRecord>;
  readonly #rankings: Rankings;

  constructor(
    store: Store,
    private readonly index: MemberIndex,
    private readonly log: Logger,
  ) {
    this.#records = new Records(store.namespace('statistics'), record, log);
    this.#rankings = new Rankings(store, log);
  }

  /** A member's totals for all time, or for a month such as `2026-01` if they have not played since. */
  async member(
    guildId: string,
    userId: string,
    language: Language,
    month?: string,
  ): Promise<Member | undefined> {
    return memberIn(await this.#records.get(keyOf(guildId, userId)), language, month);
  }

  async leaderboard(
    guildId: string,
    userId: string,
    language: Language,
    month?: string,
  ): Promise<Leaderboard> {
    const rows = await this.#rankings.rows({ guildId, kind: 'games', language, month });
    const memberAt = async (ranked?: { userId: string }): Promise<Member | undefined> =>
      ranked && memberIn(await this.#records.getIfReadable(keyOf(guildId, ranked.userId)), language, month);
    const places = await Promise.all(
      rank(rows, 'rating', userId).map(async (ranked) => {
        const member = await memberAt(ranked);
        return member ? [{ place: ranked.place, member }] : [];
      }),
    );
    return {
      places: places.flat(),
      bestGame: await memberAt(rank(rows, 'bestGame')[0]),
      bestWord: await memberAt(rank(rows, 'bestWord')[0]),
    };
  }

  /** Adds a game that has a result to its players' totals, once however often this runs. */
  async count(table: GameTable, isWord: IsWord): Promise<void> {
    const { guildId } = table.channel;
    const game = view(table.game);
    const [seats, players] = [countedSeats(game), playersAt(game, 0)];
    if (!guildId || seats.length === 0) return;
    const [{ language }, month] = [game.settings, monthOf(lastActiveAt(table))];

    await this.#queues.run(guildId, async () => {
      const records = await Promise.all(
        players.map(async (player) =>
          isKnown(player) ? this.#records.getIfReadable(keyOf(guildId, player.id)) : undefined,
        ),
      );
      const before = records.map((record) => totalsBefore(record, game.id, language, month));
      const allTime = withGame(
        before.map(({ allTime }) => allTime),
        game,
        isWord,
      );
      const monthly = withGame(
        before.map(({ monthly }) => monthly),
        game,
        isWord,
      );

      const counting = players.flatMap((player, seat): [string, MemberRecord][] => {
        if (!isKnown(player) || !seats.includes(seat)) return [];
        const record = records[seat] ?? { name: player.name, languages: {}, counted: [] };
        if (record.counted.some(({ gameId }) => gameId === game.id)) return [[player.id, record]];
        const latest = record.languages[language]?.monthly;
        const after = {
          allTime: allTime[seat]!,
          monthly: latest && latest.month > month ? latest : { ...monthly[seat]!, month },
        };
        const skills = { allTime: before[seat]?.allTime.skill, monthly: before[seat]?.monthly.skill };
        const languages = { ...record.languages, [language]: after };
        const counted = [...record.counted, { gameId: game.id, ...skills }];
        return [[player.id, { ...record, name: player.name, languages, counted }]];
      });
      await this.save(guildId, language, counting, month);
    });
  }

  /** Stores members' records, and copies their figures in one language to the rankings. */
  async save(
    guildId: string,
    language: Language,
    members: [string, MemberRecord][],
    month?: string,
  ): Promise<void> {
    const saved: [string, MemberRecord][] = [];
    const saveOne = async ([userId, record]: [string, MemberRecord]): Promise<void> => {
      await this.index.setHasStatistics({ guildId, userId }, true);
      if (await this.#records.update(keyOf(guildId, userId), () => record)) saved.push([userId, record]);
    };
    await sweep(members, this.log, saveOne, MEMBERS_AT_A_TIME);
    for (const period of new Set([undefined, month])) {
      const rows = saved.flatMap(
        ([userId, record]) => rowOf(userId, memberIn(record, language, period)) ?? [],
      );
      await this.#rankings.set({ guildId, kind: 'games', language, month: period }, rows);
    }
  }

  /** Drops the id of a game that is no longer live, and so cannot be counted again. */
  async release(table: GameTable): Promise<void> {
    const { guildId } = table.channel;
    if (!guildId) return;
    const release = (userId: string): Promise<unknown> =>
      this.#records.update(
        keyOf(guildId, userId),
        (record) =>
          record && { ...record, counted: record.counted.filter(({ gameId }) => gameId !== table.game.id) },
      );
    await this.#queues.run(guildId, () => Promise.all(userIdsAt(table).map(release)));
  }

  forget(guildId: string, userId: string): Promise<void> {
    return this.#queues.run(guildId, async () => {
      await this.#rankings.remove(guildId, userId, ['games']);
      await this.#records.delete(keyOf(guildId, userId));
      await this.index.setHasStatistics({ guildId, userId }, false);
    });
  }

  discard(guildId: string): Promise<void> {
    const discard = async (key: string): Promise<void> => {
      await this.index.delete({ guildId, userId: key.slice(keyOf(guildId, '').length) });
      await this.#records.delete(key);
    };
    return this.#queues.run(guildId, async () => {
      await this.#rankings.discard(guildId);
      await sweep(this.#records.keys(keyOf(guildId, '')), this.log, discard, MEMBERS_AT_A_TIME);
    });
  }

  /** The server of each record, so a server comes once for each of its members. */
  async *servers(): AsyncIterable<string> {
    for await (const key of this.#records.keys()) if (key.includes('/')) yield key.slice(0, key.indexOf('/'));
  }
}

const keyOf = (guildId: string, userId: string): string => `${guildId}/${userId}`;

function totalsIn(record: MemberRecord | undefined, language: Language, month?: string): Totals | undefined {
  const { allTime, monthly } = record?.languages[language] ?? {};
  if (!month) return allTime;
  return monthly?.month === month ? monthly : undefined;
}

function memberIn(record: MemberRecord | undefined, language: Language, month?: string): Member | undefined {
  const totals = totalsIn(record, language, month);
  return record && totals && { ...totals, name: record.name };
}

/** What a player brings to a game. If it is already in their totals, only the skill matters, to rate the others. */
function totalsBefore(
  record: MemberRecord | undefined,
  gameId: string,
  language: Language,
  month: string,
): { allTime: Totals; monthly: Totals } {
  const counted = record?.counted.find((game) => game.gameId === gameId);
  if (counted)
    return {
      allTime: { ...NO_TOTALS, skill: counted.allTime },
      monthly: { ...NO_TOTALS, skill: counted.monthly },
    };
  return {
    allTime: totalsIn(record, language) ?? NO_TOTALS,
    monthly: totalsIn(record, language, month) ?? NO_TOTALS,
  };
}

function rowOf(userId: string, member?: Member): Row | undefined {
  return (
    member?.skill && {
      userId,
      rating: ratingOf(member),
      bestGame: member.bestGame,
      bestWord: member.bestWord?.score,
    }
  );
}
