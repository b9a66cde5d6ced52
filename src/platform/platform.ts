import type { Logger } from 'pino';
import { EnginePool } from '../core/engine/pool.js';
import { type CheckedLists, WordLists } from '../core/lexicon/word-lists.js';
import type { RuleContext } from '../core/rules/act.js';
import type { ChannelRef, MemberRef } from './caller.js';
import type { Publisher } from './discord/publisher.js';
import type { Feature } from './feature.js';
import { Background } from './jobs/background.js';
import { Jobs } from './jobs/jobs.js';
import { OutageTracker } from './jobs/outages.js';
import type { Time } from './jobs/time.js';
import type { Occupied } from './locales/refusals.js';
import { type CheckRateLimit, rateLimiter } from './rate-limits.js';
import { Collections } from './store/collections.js';
import type { Shards } from './store/shards.js';
import type { Store } from './store/store.js';
import { wordArchive } from './store/word-archive.js';
import { AccessService } from './web/access-service.js';

export interface PlatformOptions {
  store: Store;
  shards: Shards;
  lists: CheckedLists;
  publisher: Publisher;
  log: Logger;
  time: Time;
  random: RuleContext['random'];
  hasWeb: boolean;
  /** The time between two heartbeats. */
  heartbeat?: number;
}

/** All that features are built from, and the way that they reach each other without importing each other. */
export interface Platform extends Omit<PlatformOptions, 'store' | 'lists' | 'heartbeat'> {
  wordLists: WordLists;
  collections: Collections;
  jobs: Jobs;
  background: Background;
  outages: OutageTracker;
  engines: EnginePool;
  access: AccessService;
  checkRateLimit: CheckRateLimit;
  /** Filled in once they have been made. */
  features: Feature[];
}

export async function createPlatform({
  store,
  lists,
  heartbeat,
  ...options
}: PlatformOptions): Promise<Platform> {
  const { shards, log, time } = options;
  const features: Feature[] = [];
  const background = new Background(log);
  const collections = new Collections({ store, shards, log, time });
  return {
    ...options,
    features,
    background,
    collections,
    wordLists: new WordLists(lists, wordArchive(collections), log),
    jobs: new Jobs(background, time),
    outages: await OutageTracker.load({ collections, shards, time, heartbeat }),
    engines: new EnginePool(log),
    access: new AccessService({ collections, shards, time, features }),
    checkRateLimit: rateLimiter(),
  };
}

/** Refuses if a feature is using the channel for something other than an ordinary game. */
export const requireUnoccupied = ({ features }: Platform, channel: ChannelRef): Occupied | undefined =>
  features.map((feature) => feature.occupies?.(channel)).find(Boolean);

export async function removeChannel({ collections, features }: Platform, channel: ChannelRef): Promise<void> {
  await collections.removeChannel(channel);
  for (const feature of features) await feature.onChannelDeleted?.(channel);
}

export async function requireNotBanned(
  { features }: Pick<Platform, 'features'>,
  member: MemberRef,
): Promise<{ refused: 'banned' } | undefined> {
  for (const feature of features) if (await feature.bans?.(member)) return { refused: 'banned' };
  return undefined;
}
