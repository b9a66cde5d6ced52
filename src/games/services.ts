import type { Logger } from 'pino';
import type { WordLists } from '../lexicon/word-lists.js';
import type { World } from '../rules/act.js';
import type { Time } from './timers.js';
import { AccessService } from './access-service.js';
import { Announcer } from './announcer.js';
import type { Publisher } from './announcer.js';
import type { Background } from './background.js';
import { UserDeletion } from './user-deletion.js';
import { Archive } from './archive.js';
import { MemberIndex } from './member-index.js';
import { StatsRepository } from './stats-repository.js';
import { ComputerPlayer } from './computer-player.js';
import { GameService } from './game-service.js';
import type { Extension } from './repositories.js';
import { Retention } from './retention.js';
import { ReviewService } from './review/review-service.js';
import { WordFinder } from './word-finder.js';
import { ServerSettingsRepository } from './server-settings.js';
import { SettingsService } from './settings-service.js';
import { OpenGames } from './open-games.js';
import type { Shards } from '../store/shards.js';
import { TableScheduler } from './scheduler.js';
import type { Store } from '../store/store.js';
import { TableRepository } from './table-repository.js';
import { EnginePool } from '../engine/pool.js';
import { OutageTracker } from './outages.js';

export interface Dependencies {
  store: Store;
  shards: Shards;
  wordLists: WordLists;
  publisher: Publisher;
  background: Background;
  log: Logger;
  time: Time;
  random: World['random'];
  /** The work that a deep review does for each turn. */
  reviewRollouts?: number;
}

/** All that keeps the games of one process going, whatever chat they are played in. */
export interface Services {
  games: GameService;
  reviews: ReviewService;
  wordFinder: WordFinder;
  settings: SettingsService;
  access: AccessService;
  tables: TableRepository;
  serverSettings: ServerSettingsRepository;
  announcer: Announcer;
  engines: EnginePool;
  scheduler: TableScheduler;
  outages: OutageTracker;
  userDeletion: UserDeletion;
  retention: Retention;
  index: MemberIndex;
  /** Each adds itself here before the bot logs in. */
  extensions: Extension[];
}

export async function openServices({
  store,
  shards,
  wordLists,
  publisher,
  background,
  log,
  time,
  random,
  reviewRollouts,
}: Dependencies): Promise<Services> {
  const outages = await OutageTracker.load(store.namespace('notes'), shards.ids, time.now);
  const surroundings = { now: time.now, random, wordLists, outage: () => outages.outage() };
  const serverSettings = new ServerSettingsRepository(store, shards, log);
  const index = new MemberIndex(store, log);
  const archive = new Archive(store, index, log);
  const stats = new StatsRepository(store, index, log);
  const tables = new TableRepository({ store, shards, archive, index, stats, log }, surroundings);
  const announcer = new Announcer(tables, publisher, background);
  const engines = new EnginePool(log);
  const computer = new ComputerPlayer(tables, engines, surroundings);
  const access = new AccessService({ store, shards, tables, log, now: time.now });
  const extensions: Extension[] = [];
  const repositories = {
    extensions,
    store,
    shards,
    tables,
    archive,
    index,
    stats,
    access,
    serverSettings,
    log,
  };
  const userDeletion = new UserDeletion(repositories);
  const games = new GameService({
    extensions,
    tables,
    stats,
    serverSettings,
    openGames: new OpenGames(tables, serverSettings),
    announcer,
    computer,
    engines,
    userDeletion,
    wordLists,
    now: time.now,
  });
  return {
    games,
    reviews: new ReviewService({
      games,
      tables,
      archive,
      engines,
      wordLists,
      extensions,
      log,
      rollouts: reviewRollouts,
    }),
    wordFinder: new WordFinder({ games, tables, serverSettings, wordLists, extensions }),
    settings: new SettingsService(serverSettings, games, tables),
    access,
    tables,
    serverSettings,
    announcer,
    engines,
    outages,
    scheduler: new TableScheduler({ tables, announcer, computer, background, outages, time }),
    userDeletion,
    index,
    extensions,
    retention: new Retention(repositories, time.now),
  };
}
