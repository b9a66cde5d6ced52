import { z } from 'zod';
import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import type { Platform } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { type Day, streak, withDay } from '../stats/days.js';

const record = z.object({
  /** The last two days on which the server had a puzzle. A change of language or list waits for the next. */
  days: z.array(
    z.object({
      day: z.int(),
      language: z.enum(LANGUAGES),
      wordList: z.string().optional(),
      wordListId: z.string().optional(),
      transposed: z.boolean().optional(),
    }),
  ),
  streak: streak.optional(),
  postedDay: z.int().optional(),
  /** The last month whose winners were announced. */
  announcedMonth: z.string().optional(),
});

export type ServerDaily = z.infer<typeof record>;
export type PuzzleDay = ServerDaily['days'][number];

const NOTHING: ServerDaily = { days: [] };

export const puzzleOn = ({ days }: ServerDaily, day: Day): PuzzleDay | undefined =>
  days.find((each) => each.day === day);

/** What each server has done with the daily puzzle. It names no member. */
export class ServerDailies {
  readonly #records: Collection<ServerDaily>;

  constructor(private readonly platform: Platform) {
    this.#records = platform.collections.define({ name: 'dailies', scope: 'server', schema: record });
  }

  async get(guildId: string): Promise<ServerDaily> {
    return (await this.#records.get(guildId)) ?? NOTHING;
  }

  /** Fixes the day's puzzle, unless it has one. */
  open(guildId: string, opened: PuzzleDay): Promise<ServerDaily> {
    return this.#change(guildId, (before) =>
      puzzleOn(before, opened.day) ? {} : { days: [...before.days, opened].slice(-2) },
    );
  }

  recordAnswer(guildId: string, day: Day): Promise<ServerDaily> {
    return this.#change(guildId, ({ streak }) => ({ streak: withDay(streak, day, this.platform) }));
  }

  recordPost(guildId: string, postedDay: Day): Promise<ServerDaily> {
    return this.#change(guildId, () => ({ postedDay }));
  }

  recordWinners(guildId: string, announcedMonth: string): Promise<ServerDaily> {
    return this.#change(guildId, () => ({ announcedMonth }));
  }

  #change(guildId: string, change: (before: ServerDaily) => Partial<ServerDaily>): Promise<ServerDaily> {
    return this.#records.change(guildId, (before = NOTHING) => ({ ...before, ...change(before) }));
  }
}
