import { isRefusal } from '../../core/rules/refusal.js';
import type { Caller } from '../../platform/caller.js';
import type { Platform } from '../../platform/platform.js';
import { type RateLimit, SUGGESTIONS } from '../../platform/rate-limits.js';
import type { GameResult } from '../stats/game-results.js';
import type { StatsFeature } from '../stats/index.js';
import type { Result } from './messages/index.js';

/** Discord's limits for autocomplete. */
const GAMES_OFFERED = 25;
const LONGEST_LABEL = 100;

export interface ListedGame {
  id: string;
  label: string;
}

/** What someone with Manage Server can do about a member's results. Each action is safe to repeat. */
export class ModerationService {
  constructor(
    private readonly platform: Platform,
    private readonly stats: StatsFeature,
  ) {}

  /** A member's latest games that can be voided, of those whose label holds `typed`. */
  gamesOf(caller: Caller, userId: string, typed: string): Result<ListedGame[]> {
    const list = async (guildId: string): Result<ListedGame[]> => {
      const results = await this.#resultsOf(guildId, userId);
      if (userId && results.length === 0) return { refused: 'nothing-to-void' };
      return results
        .map(listed)
        .filter(({ label }) => label.toLowerCase().includes(typed.trim().toLowerCase()))
        .slice(0, GAMES_OFFERED);
    };
    return this.#asManager(caller, list, SUGGESTIONS);
  }

  /** `game` is an id, or else a label, which Discord may send in its place. */
  void(caller: Caller, userId: string, game: string): Result<ListedGame> {
    return this.#asManager<ListedGame>(caller, async (guildId) => {
      const results = await this.#resultsOf(guildId, userId);
      const [result, another] = results.filter((each) => each.id === game || listed(each).label === game);
      if (!result || another) return { refused: 'no-such-result' };
      await this.stats.gameStats.void(guildId, result);
      return listed(result);
    });
  }

  reset(caller: Caller, userId: string): Result<void> {
    const { gameStats, answerStats, rankings } = this.stats;
    return this.#asManager(caller, async (guildId) => {
      await gameStats.reset(guildId, userId);
      await answerStats.reset(guildId, userId);
      await rankings.remove({ guildId, userId });
    });
  }

  ban(caller: Caller, userId: string): Result<void> {
    return this.#asManager(caller, (guildId) => this.stats.banned.set(guildId, userId, true));
  }

  unban(caller: Caller, userId: string): Result<void> {
    const { banned } = this.stats;
    return this.#asManager<void>(caller, async (guildId) =>
      (await banned.of(guildId)).has(userId) ? banned.set(guildId, userId, false) : { refused: 'not-banned' },
    );
  }

  async #asManager<T>(caller: Caller, work: (guildId: string) => Result<T>, limit?: RateLimit): Result<T> {
    const flooding = await this.platform.checkRateLimit(caller, limit);
    if (isRefusal(flooding)) return flooding;
    const { guildId } = caller.channel;
    return guildId && caller.managesServer ? work(guildId) : { refused: 'may-not-moderate' };
  }

  /** The latest first. Autocomplete may ask before a member has been chosen. */
  async #resultsOf(guildId: string, userId: string): Promise<GameResult[]> {
    const { results } = this.stats.gameStats;
    return userId ? (await results.standing(await results.keysOf({ guildId, userId }))).reverse() : [];
  }
}

/** Such as `2026-01-31 18:05 UTC · 412–388 · Ann, Bob`. */
function listed({ id, endedAt, seats }: GameResult): ListedGame {
  const label = [
    `${new Date(endedAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`,
    seats.map(({ outcome }) => outcome.score).join('–'),
    seats.flatMap(({ player }) => player?.name ?? []).join(', '),
  ].join(' · ');
  return {
    id,
    label: label
      .slice(0, LONGEST_LABEL)
      .replace(/\p{Surrogate}$/u, '')
      .trim(),
  };
}
