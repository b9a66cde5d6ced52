import { randomInt } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import type { APIApplication, REST } from 'discord.js';
import type { Logger } from 'pino';
import { commandDefinitions, commands } from '../../commands/index.js';
import type { EnginePool } from '../core/engine/pool.js';
import type { CheckedLists } from '../core/lexicon/word-lists.js';
import { DAY } from '../core/rules/durations.js';
import { catalogue, createFeatures, type Messages, type Services } from '../features/index.js';
import type { TableRepository } from '../features/play/tables/table-repository.js';
import { channelKey } from '../platform/caller.js';
import { FollowUps } from '../platform/discord/follow-ups.js';
import { Gateway } from '../platform/discord/gateway.js';
import { Pacer } from '../platform/discord/pacer.js';
import { inviteLink, mayEmbedIn, userInstallLink } from '../platform/discord/permissions.js';
import { Publisher } from '../platform/discord/publisher.js';
import { registerCommands } from '../platform/discord/registration.js';
import {
  type Access,
  createRest,
  fetchApplication,
  REQUESTS_A_SECOND,
  tokenRejected,
} from '../platform/discord/rest.js';
import { Router } from '../platform/discord/router.js';
import { Heartbeat } from '../platform/jobs/heartbeat.js';
import { REAL_TIME, type Time } from '../platform/jobs/time.js';
import { createPlatform, type Platform } from '../platform/platform.js';
import type { Shards } from '../platform/store/shards.js';
import type { Store } from '../platform/store/store.js';
import type { startWeb, WebOptions } from './web.js';

// Where memory is plentiful, V8 would let garbage grow to several times the live heap.
setFlagsFromString('--heap-growing-percent=30');

export interface BotDependencies extends Access {
  guildId?: string;
  store: Store;
  lists: CheckedLists;
  log: Logger;
  shards?: Shards;
  time?: Time;
  random?: (limit: number) => number;
  /** For all shards together. */
  requestsASecond?: number;
  reviewRollouts?: number;
  /** The time between two heartbeats. */
  heartbeat?: number;
  web?: WebOptions;
}

export interface Bot {
  invite: string;
  /** Absent while user installation is off. */
  userInstall?: string;
  router: Router<Messages, Services>;
  tables: TableRepository;
  engines: EnginePool;
  /** Resolves with the reason if Discord will not have the bot back. */
  fatalError: Promise<string>;
  /** Why it cannot serve, if it cannot. */
  unhealthyReason(): string | undefined;
  /** Resolves when there is nothing left to answer or post. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

/** Wires the dependencies together, logs in and picks up the games that were under way. */
export async function startBot(dependencies: BotDependencies): Promise<Bot> {
  const { store, lists, log, heartbeat, shards = { count: 1, ids: [0] }, time = REAL_TIME } = dependencies;
  const { random = (limit) => randomInt(limit), requestsASecond = REQUESTS_A_SECOND } = dependencies;
  const pacer = new Pacer((requestsASecond * shards.ids.length) / shards.count);
  const rest = createRest(dependencies, pacer);
  const application = await fetchApplication(rest);
  const gateway = new Gateway({ rest, shards, time, log });
  const { client } = gateway;
  const followUps = new FollowUps(time.now);
  const platform = await createPlatform({
    ...{ store, shards, lists, log, time, random, heartbeat },
    publisher: new Publisher({
      rest,
      pacer,
      followUps,
      mayEmbedIn: (channel) => mayEmbedIn(client, channel),
    }),
    hasWeb: !!dependencies.web,
  });
  const { jobs, background, engines, checkRateLimit } = platform;
  const { features, services, play, stop: stopFeatures } = createFeatures(platform, dependencies);
  const health = new Heartbeat(platform, () => gateway.isConnected);
  let web: Awaited<ReturnType<typeof startWeb>> | undefined;

  async function checkServers(): Promise<void> {
    if (gateway.isConnected) await services.departures.checkServers((id) => client.guilds.cache.has(id));
  }

  async function stop(): Promise<void> {
    client.removeAllListeners('interactionCreate');
    web?.stop();
    jobs.stop();
    stopFeatures();
    pacer.dropOptional();
    await background.stop();
    await health.stop();
    await Promise.all([gateway.close(), engines.close()]);
  }

  try {
    for (const feature of features) await feature.load?.();
    // Both come before the login, so that a failure that lasts does not use up the day's logins.
    if (shards.ids.includes(0)) await register(platform, rest, application, dependencies.guildId);
    web =
      dependencies.web &&
      (await (
        await import('./web.js')
      ).startWeb(dependencies.web, { ...platform, application, rest, pacer }));

    const { publicLocale } = services.games;
    const router = new Router({
      commands,
      features,
      services,
      catalogue,
      publicLocale,
      followUps,
      wordLists: platform.wordLists,
      rest,
      pacer,
      web,
      checkRateLimit,
      log,
    });
    router.on('reachable', (channel) => jobs.retry(channelKey(channel)));
    client.on('interactionCreate', (interaction) => background.run('answer', router.route(interaction)));
    services.departures.watch(client);
    const fatalError = Promise.race([gateway.fatalError, tokenRejected(rest)]);

    await gateway.logIn(dependencies.token);
    health.start();
    jobs.repeat('check the servers', checkServers, { every: DAY });
    return {
      invite: inviteLink(application.id),
      userInstall: userInstallLink(application),
      router,
      tables: play.tables,
      engines,
      fatalError,
      unhealthyReason: () => health.unhealthyReason(),
      settled: () => background.settled(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function register(
  { features, collections, wordLists, log }: Platform,
  rest: REST,
  application: APIApplication,
  guildId?: string,
): Promise<void> {
  if (
    await registerCommands(
      rest,
      application,
      commandDefinitions(features, wordLists.languages),
      guildId,
      collections,
    )
  )
    log.info('Registered the commands');
}
