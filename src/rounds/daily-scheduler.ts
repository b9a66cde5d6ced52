import pLimit from 'p-limit';
import type { Background } from '../games/background.js';
import type { ServerSettings, ServerSettingsRepository } from '../games/server-settings.js';
import type { ChannelRef } from '../games/table.js';
import { Timers } from '../games/timers.js';
import type { Time } from '../games/timers.js';
import { HOUR, SECOND } from '../rules/durations.js';
import { isRefusal } from '../rules/refusal.js';
import type { DailyRepository } from './daily-repository.js';
import type { DailyPost, DailyService } from './daily-service.js';
import { dayOf, startOf } from './days.js';

const FIRST_RETRY = 30 * SECOND;
const LAST_RETRY = HOUR;
/** Many servers choose the same hour, and each post reads a day's answers. */
const POSTS_AT_A_TIME = 4;

export interface DailyPublisher {
  /** Posts with requests that no game needs, never twice. False if the channel no longer exists. */
  showDaily(channel: ChannelRef, post: DailyPost): Promise<boolean>;
}

interface Parts {
  serverSettings: ServerSettingsRepository;
  dailies: DailyRepository;
  daily: DailyService;
  publisher: DailyPublisher;
  background: Background;
  time: Time;
}

/** Posts the puzzle in each server's daily channel at its hour, or as soon after that as it can. */
export class DailyScheduler {
  readonly #timers: Timers;
  readonly #queue = pLimit(POSTS_AT_A_TIME);
  /** The servers that are waiting in the queue, or being posted to. */
  readonly #posting = new Set<string>();
  #stopped = false;

  constructor(private readonly parts: Parts) {
    this.#timers = new Timers(parts.time);
    parts.serverSettings.on('changed', (guildId) => this.#follow(guildId));
  }

  async resumeAll(): Promise<void> {
    for (const guildId of (await this.parts.serverSettings.withDailyChannel()).keys()) this.#follow(guildId);
  }

  stop(): void {
    this.#stopped = true;
    this.#timers.clearAll();
  }

  #follow(guildId: string, delayMs = FIRST_RETRY): void {
    // One under way looks at the settings again when it is done.
    if (this.#posting.has(guildId)) return;
    this.#posting.add(guildId);
    const work = this.#queue(() => this.#process(guildId)).catch((error: unknown) => {
      this.#wake(guildId, this.parts.time.now() + delayMs, Math.min(2 * delayMs, LAST_RETRY));
      throw error;
    });
    this.parts.background.run(
      `post the daily puzzle in ${guildId}`,
      work.finally(() => this.#posting.delete(guildId)),
    );
  }

  async #process(guildId: string): Promise<void> {
    const { serverSettings, dailies, time } = this.parts;
    while (!this.#stopped) {
      const { postedDay = -1 } = await dailies.get(guildId);
      const settings = await serverSettings.get(guildId);
      if (!settings.dailyChannelId) return this.#timers.clear(guildId);
      const day = Math.max(dayOf(time.now()), postedDay + 1);
      if (time.now() < dueAt(day, settings)) return this.#wake(guildId, dueAt(day, settings));
      await this.#post({ guildId, channelId: settings.dailyChannelId }, day);
    }
  }

  async #post(channel: ChannelRef & { guildId: string }, day: number): Promise<void> {
    const { serverSettings, dailies, daily, publisher } = this.parts;
    const post = await daily.post(channel.guildId, day);
    if (isRefusal(post) || (await publisher.showDaily(channel, post)))
      await dailies.recordPost(channel.guildId, day);
    else await serverSettings.removeChannel(channel.guildId, channel.channelId);
  }

  #wake(guildId: string, at: number, delayMs?: number): void {
    if (!this.#stopped) this.#timers.set(guildId, at, () => this.#follow(guildId, delayMs));
  }
}

const dueAt = (day: number, { dailyHour }: ServerSettings): number => startOf(day) + dailyHour * HOUR;
