import { z } from 'zod';
import { isKnown, playersAt, type Seat } from '../../core/rules/game.js';
import type { IsWord } from '../../core/rules/legality.js';
import { countedSeats } from '../../core/rules/rating.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { viewOf } from '../../core/rules/view.js';
import { type Language, LANGUAGES } from '../../core/tilesets/tile-set.js';
import { memberAt, memberKey } from '../../platform/caller.js';
import type { FinishedGame } from '../../platform/feature.js';
import type { Platform } from '../../platform/platform.js';
import { Queues } from '../../platform/queues.js';
import type { Collection } from '../../platform/store/collection.js';
import type { TableRepository } from '../play/tables/table-repository.js';
import {
  type Member,
  monthOf,
  NO_TOTALS,
  ratingOf,
  skill,
  totals,
  type Totals,
  withGame,
} from './game-totals.js';
import type { RankingRef, Rankings, RankingSource, Row } from './rankings.js';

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
   * The games in these totals that may be counted again, with the member's skill before each. After a crash between two
   * players' records, the second is then counted just as it would have been, and the first is not counted again.
   */
  counted: z.array(
    z.object({
      gameId: z.string(),
      channelId: z.string(),
      allTime: skill.optional(),
      monthly: skill.optional(),
    }),
  ),
});

export type MemberRecord = z.infer<typeof record>;

/** Each member's totals in ordinary games. A server's games are counted in turn, as ratings depend on each other. */
export class GameStats implements RankingSource {
  readonly records: Collection<MemberRecord>;
  readonly #queues = new Queues();

  constructor(
    private readonly platform: Platform,
    private readonly tables: TableRepository,
    private readonly rank: Rankings['update'],
  ) {
    this.records = platform.collections.define({ name: 'statistics', scope: 'server/user', schema: record });
  }

  /** A member's totals for all time, or for a month such as `2026-01` if they have not played since. */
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
  async count({ channel: { guildId, channelId }, game, endedAt }: FinishedGame): Promise<void> {
    const view = viewOf(game);
    const [seats, players] = [countedSeats(view), playersAt(view, 0)];
    if (!guildId || seats.length === 0) return;
    const [{ language }, month] = [game.settings, monthOf(endedAt)];
    const words = await this.platform.wordLists.of(game.settings);
    const isWord: IsWord = isRefusal(words) ? () => false : words.has;

    await this.#queues.acquire(guildId, async () => {
      const records = await Promise.all(
        players.map(async (player) =>
          isKnown(player) ? this.records.get(memberKey({ guildId, userId: player.id })) : undefined,
        ),
      );
      const before = records.map((record) => totalsBefore(record, game.id, language, month));
      const allTime = withGame(
        before.map(({ allTime }) => allTime),
        view,
        isWord,
      );
      const monthly = withGame(
        before.map(({ monthly }) => monthly),
        view,
        isWord,
      );

      const countFor = async (seat: Seat): Promise<string[]> => {
        const player = players[seat]!;
        if (!isKnown(player)) return [];
        await this.records.change(memberKey({ guildId, userId: player.id }), async (stored) => {
          if (stored?.counted.some(({ gameId }) => gameId === game.id)) return stored;
          const latest = stored?.languages[language]?.monthly;
          const after = {
            allTime: allTime[seat]!,
            monthly: latest && latest.month > month ? latest : { ...monthly[seat]!, month },
          };
          const marker = {
            gameId: game.id,
            channelId,
            allTime: before[seat]?.allTime.skill,
            monthly: before[seat]?.monthly.skill,
          };
          return {
            name: player.name,
            languages: { ...stored?.languages, [language]: after },
            counted: [...(await this.#stillLive(guildId, stored?.counted)), marker],
          };
        });
        return [player.id];
      };
      await this.rank(
        { guildId, kind: 'games', language, month },
        (await Promise.all(seats.map(countFor))).flat(),
      );
    });
  }

  /** A game that has left its channel's table cannot be counted again, so its marker is dropped. */
  async #stillLive(guildId: string, counted: MemberRecord['counted'] = []): Promise<MemberRecord['counted']> {
    const tables = await Promise.all(
      counted.map(({ channelId }) => this.tables.find({ guildId, channelId })),
    );
    return counted.filter(({ gameId }, index) => tables[index]?.game?.id === gameId);
  }
}

function totalsIn(record: MemberRecord | undefined, language: Language, month?: string): Totals | undefined {
  const { allTime, monthly } = record?.languages[language] ?? {};
  if (!month) return allTime;
  return monthly?.month === month ? monthly : undefined;
}

/** The player's totals before this game. If it is already in them, only the skill matters, to rate the others. */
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
