import type { Extension } from '../games/repositories.js';
import type { Dependencies, Services } from '../games/services.js';
import { keyOf } from '../games/table.js';
import type { ChannelRef } from '../games/table.js';
import { DAY } from '../rules/durations.js';
import { owns } from '../store/shards.js';
import { AnswerRepository } from './answer-repository.js';
import { DailyRepository } from './daily-repository.js';
import { DailyScheduler } from './daily-scheduler.js';
import type { DailyPublisher } from './daily-scheduler.js';
import { DailyService } from './daily-service.js';
import { dayOf } from './days.js';
import { Dealer } from './dealer.js';
import { DuplicateRepository } from './duplicate-repository.js';
import { DuplicateScheduler } from './duplicate-scheduler.js';
import type { DuplicatePublisher } from './duplicate-scheduler.js';
import { DuplicateService } from './duplicate-service.js';
import { openRound, withoutUser } from './duplicate.js';
import { PuzzleRepository } from './puzzle-repository.js';
import { SeasonService } from './season-service.js';
import { TotalsRepository } from './totals-repository.js';

/** What the front ends call. */
export interface RoundServices {
  daily: DailyService;
  duplicate: DuplicateService;
  seasons: SeasonService;
}

export interface Rounds {
  services: RoundServices;
  /** Picks up the stored games and posts, at the start and after each outage. */
  resumeAll(): Promise<void>;
  /** Posts what a channel has refused so far. */
  catchUp(channel: ChannelRef): Promise<void>;
  stop(): void;
}

export type RoundPublisher = DailyPublisher & DuplicatePublisher;

/** Sets the rounds up beside the games, whose housekeeping then covers them too. */
export async function openRounds(
  { store, shards, wordLists, background, log, time, random }: Omit<Dependencies, 'publisher'>,
  { games, tables, index, serverSettings, engines, outages, extensions }: Services,
  publisher: RoundPublisher,
): Promise<Rounds> {
  const answers = new AnswerRepository(store, log);
  const stored = {
    answers,
    totals: new TotalsRepository(store, index, log),
    puzzles: new PuzzleRepository(store, engines, log),
    dailies: new DailyRepository(store, log),
    duplicates: new DuplicateRepository(store, answers, log),
  };
  await stored.duplicates.load(shards);

  const dealer = new Dealer(engines, random);
  const shared = { games, tables, serverSettings, outages, publisher, background, dealer, wordLists };
  const parts = { ...stored, ...shared, time, now: time.now };
  const daily = new DailyService(parts);
  const [posts, scheduler] = [new DailyScheduler({ ...parts, daily }), new DuplicateScheduler(parts)];
  const duplicate = new DuplicateService({ ...parts, scheduler });
  extensions.push({
    ...housekeeping(stored, { shards, time }),
    occupies: (channel) => duplicate.occupies(channel),
    async openRacks(guildId, language) {
      const puzzle = await stored.puzzles.find(dayOf(time.now()), language);
      const games = stored.duplicates.all().filter(({ channel }) => !guildId || channel.guildId === guildId);
      return [puzzle, ...games.map(openRound)].flatMap((round) => round?.rack ?? []);
    },
  });
  return {
    services: { daily, duplicate, seasons: new SeasonService(parts) },
    async resumeAll() {
      await scheduler.resumeAll();
      await posts.resumeAll();
    },
    catchUp: (channel) => scheduler.catchUp(channel),
    stop() {
      scheduler.stop();
      posts.stop();
    },
  };
}

interface Stored {
  answers: AnswerRepository;
  totals: TotalsRepository;
  puzzles: PuzzleRepository;
  dailies: DailyRepository;
  duplicates: DuplicateRepository;
}

function housekeeping(
  { answers, totals, puzzles, dailies, duplicates }: Stored,
  { shards, time }: Pick<Dependencies, 'shards' | 'time'>,
): Omit<Extension, 'occupies' | 'openRacks'> {
  return {
    // Answers go first, so that no round which closes meanwhile puts the user back in the standings.
    async forget(guildId, userId) {
      await answers.delete(guildId, (path) => path.at(-1) === userId);
      for (const { channel } of duplicates.all().filter(({ channel }) => channel.guildId === guildId))
        await duplicates.change(channel, (game) => game && withoutUser(game, userId));
      await totals.forget(guildId, userId);
    },

    removeChannel: (channel) => duplicates.discard(keyOf(channel)),

    async removeServer(guildId) {
      await duplicates.discard(`${guildId}/`);
      await answers.delete(guildId);
      await totals.discard(guildId);
      await dailies.delete(guildId);
    },

    // Only a game whose end could not be posted stays for as long as a day.
    async expire() {
      const yesterday = dayOf(time.now()) - 1;
      for (const { channel } of duplicates.all())
        await duplicates.change(channel, (game) =>
          game?.stage.ending && time.now() - game.stage.at > DAY ? undefined : game,
        );
      await answers.delete(
        '',
        ([guildId = '', kind, day]) => kind === 'daily' && Number(day) < yesterday && owns(shards, guildId),
      );
      await puzzles.deleteBefore(yesterday);
    },

    async *servers() {
      yield* dailies.servers();
      yield* totals.servers();
      yield* duplicates.all().map(({ channel }) => channel.guildId);
    },
  };
}
