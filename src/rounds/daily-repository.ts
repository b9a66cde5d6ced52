import type { Logger } from 'pino';
import { z } from 'zod';
import { Records } from '../games/records.js';
import { LANGUAGES } from '../rules/tile-set.js';
import type { Language } from '../rules/tile-set.js';
import type { Store } from '../store/store.js';
import { streak, withDay } from './days.js';
import type { Day } from './days.js';

const record = z.object({
  /** The last two days on which the server had a puzzle. A change of language waits for the next. */
  days: z.array(z.object({ day: z.int(), language: z.enum(LANGUAGES) })),
  streak: streak.optional(),
  postedDay: z.int().optional(),
});

export type ServerDaily = z.infer<typeof record>;

const NOTHING: ServerDaily = { days: [] };

export const languageOn = ({ days }: ServerDaily, day: Day): Language | undefined =>
  days.find((each) => each.day === day)?.language;

/** What each server has done with the daily puzzle. It names no member. */
export class DailyRepository {
  readonly #records: Records<ServerDaily>;

  constructor(store: Store, log: Logger) {
    this.#records = new Records(store.namespace('dailies'), record, log);
  }

  async get(guildId: string): Promise<ServerDaily> {
    return (await this.#records.getIfReadable(guildId)) ?? NOTHING;
  }

  /** Fixes the day's language, unless it has one. */
  open(guildId: string, day: Day, language: Language): Promise<ServerDaily> {
    return this.#change(guildId, (before) =>
      languageOn(before, day) ? {} : { days: [...before.days, { day, language }].slice(-2) },
    );
  }

  recordAnswer(guildId: string, day: Day): Promise<ServerDaily> {
    return this.#change(guildId, ({ streak }) => ({ streak: withDay(streak, day) }));
  }

  recordPost(guildId: string, postedDay: Day): Promise<ServerDaily> {
    return this.#change(guildId, () => ({ postedDay }));
  }

  delete(guildId: string): Promise<void> {
    return this.#records.delete(guildId);
  }

  servers(): AsyncIterable<string> {
    return this.#records.keys();
  }

  #change(guildId: string, change: (before: ServerDaily) => Partial<ServerDaily>): Promise<ServerDaily> {
    return this.#records.change(guildId, (before = NOTHING) => ({ ...before, ...change(before) }));
  }
}
