import { randomInt } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { z } from 'zod';
import { buttons, commands } from '../../commands/index.js';
import { watchDepartures } from '../discord/departures.js';
import type { PublicText } from '../discord/command.js';
import { FollowUps } from '../discord/follow-ups.js';
import { Gateway } from '../discord/gateway.js';
import { ChannelPublisher } from '../discord/publisher.js';
import { Pacer } from '../discord/pacer.js';
import { inviteLink } from '../discord/permissions.js';
import { registerCommands } from '../discord/registration.js';
import type { LastScope } from '../discord/registration.js';
import { createRest, fetchApplication, REQUESTS_A_SECOND, tokenRejected } from '../discord/rest.js';
import type { Access } from '../discord/rest.js';
import { ChannelRoundPublisher } from '../discord/round-publisher.js';
import { Router } from '../discord/router.js';
import { textIn } from '../discord/views/markdown.js';
import { prepareSprites } from '../images/board-image.js';
import { TILE_SETS } from '../languages/tile-sets.js';
import { WordLists } from '../lexicon/word-lists.js';
import type { WordFiles } from '../lexicon/word-lists.js';
import { DAY, HOUR, SECOND } from '../rules/durations.js';
import { REAL_TIME } from '../games/timers.js';
import type { Time } from '../games/timers.js';
import { Background } from '../games/background.js';
import { readNote } from '../games/schema.js';
import { openServices } from '../games/services.js';
import { openRounds } from '../rounds/services.js';
import type { Shards } from '../store/shards.js';
import type { Store } from '../store/store.js';
import type { EnginePool } from '../engine/pool.js';
import type { TableRepository } from '../games/table-repository.js';
import { HEARTBEAT } from '../games/outages.js';
import { define } from '../languages/en/definitions/define.js';
import type { WordList } from '../lexicon/word-list.js';
import type { WebOptions } from './web.js';

// Where memory is plentiful, V8 would let garbage grow to several times the live heap.
setFlagsFromString('--heap-growing-percent=100');

export interface BotParts extends Access {
  guildId?: string;
  store: Store;
  /** The English list, which is loaded at start-up. */
  words: WordList;
  wordFiles?: WordFiles;
  log: Logger;
  shards?: Shards;
  time?: Time;
  random?: (limit: number) => number;
  /** For all shards together. */
  requestsASecond?: number;
  reviewRollouts?: number;
  web?: WebOptions;
}

export interface Bot {
  invite: string;
  router: Router;
  tables: TableRepository;
  engines: EnginePool;
  /** Resolves with the reason if Discord will not have the bot back. */
  shutOut: Promise<string>;
  /** Why it cannot serve, if it cannot. */
  trouble(): string | undefined;
  /** Resolves when there is nothing left to answer or post. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

/** Wires the parts together, logs in and picks up the games that were under way. */
export async function startBot(parts: BotParts): Promise<Bot> {
  const { store, words, log, shards = { count: 1, ids: [0] }, time = REAL_TIME } = parts;
  const { random = (limit) => randomInt(limit), requestsASecond = REQUESTS_A_SECOND } = parts;
  const pacer = new Pacer((requestsASecond * shards.ids.length) / shards.count);
  const rest = createRest(parts, pacer);
  const application = await fetchApplication(rest);
  // Before the login, so that a failure that lasts does not use up the day's logins.
  if (shards.ids.includes(0)) {
    const definitions = commands.map(({ data }) => data.toJSON());
    const changed = await registerCommands(rest, application, definitions, parts.guildId, lastScope(store));
    if (changed) log.info('Registered the commands');
  }

  const gateway = new Gateway({ rest, shards, time, log });
  const { client } = gateway;
  const followUps = new FollowUps(time.now);
  const wordLists = new WordLists(words, parts.wordFiles ?? {}, log);
  const publicText: PublicText = async (channel, language) =>
    textIn(await services.settings.publicLanguage(channel, language));
  const publisher = new ChannelPublisher(
    rest,
    pacer,
    followUps,
    { wordLists, hasWeb: !!parts.web },
    publicText,
  );
  const background = new Background(log);
  const dependencies = { store, shards, wordLists, background, log, time, random };
  const services = await openServices({ ...dependencies, publisher, reviewRollouts: parts.reviewRollouts });
  const rounds = await openRounds(
    dependencies,
    services,
    new ChannelRoundPublisher(publisher, pacer, !!parts.web, publicText),
  );
  const { scheduler, outages, userDeletion, retention, engines, tables, games, announcer, access } = services;
  const { reviews, wordFinder } = services;
  // Before the login too, in case its port is taken.
  const web =
    parts.web &&
    (await (
      await import('./web.js')
    ).startWeb(parts.web, {
      application,
      rest,
      pacer,
      games,
      reviews,
      ...rounds.services,
      access,
      background,
      time,
      log,
      shardCount: shards.count,
    }));
  const router = new Router(
    commands,
    buttons,
    { ...rounds.services, games, reviews, wordFinder, settings: services.settings, rest, pacer, web },
    followUps,
    log,
  );

  router.on('reachable', (channel) =>
    background.run('post a follow-up', Promise.all([announcer.catchUp(channel), rounds.catchUp(channel)])),
  );
  client.on('interactionCreate', (interaction) => background.run('answer', router.route(interaction)));
  watchDepartures(client, services, background);
  const shutOut = Promise.race([gateway.shutOut, tokenRejected(rest)]);
  /** Until a beat has been tried since connecting, a missing one says nothing about the store. */
  let hasTriedStore = false;

  async function beat(): Promise<void> {
    if (!gateway.isConnected) hasTriedStore = false;
    else await outages.beat(resumeAll).finally(() => (hasTriedStore = true));
  }

  async function resumeAll(): Promise<void> {
    await rounds.resumeAll();
    await scheduler.resumeAll();
  }

  function trouble(): string | undefined {
    if (!gateway.isConnected) return 'Discord is out of reach';
    if (!outages.isDown) return undefined;
    return hasTriedStore ? 'The store is out of reach' : 'Resuming the games';
  }

  async function checkServers(): Promise<void> {
    if (gateway.isConnected) await retention.checkServers((id) => client.guilds.cache.has(id));
  }

  async function stop(): Promise<void> {
    client.removeAllListeners('interactionCreate');
    web?.stop();
    scheduler.stop();
    reviews.stop();
    rounds.stop();
    pacer.dropOptional();
    await background.stop();
    // Dates the start of the downtime exactly. If it fails, the last beat is seconds old.
    if (!outages.isDown) await beat().catch(() => undefined);
    await Promise.all([gateway.close(), engines.close()]);
  }

  try {
    await warmUp();
    await gateway.logIn(parts.token);
    background.repeat('record a heartbeat', beat, { every: HEARTBEAT });
    background.repeat('watch the health', logChanges(log, trouble), { first: HEARTBEAT, every: HEARTBEAT });
    background.repeat('forget users', () => userDeletion.apply(), { every: 30 * SECOND });
    background.repeat('check the servers', checkServers, { every: DAY, time });
    background.repeat('delete old games', () => retention.expire(), { first: HOUR, every: DAY, time });
    return {
      invite: inviteLink(application.id),
      router,
      tables,
      engines,
      shutOut,
      trouble,
      settled: () => background.settled(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function lastScope(store: Store): LastScope {
  const notes = store.namespace('notes');
  const format = z.object({ version: z.literal(1), guildId: z.string().optional() });
  return {
    get: async () => (await readNote(notes, 'commands', format))?.guildId,
    set: (guildId) => notes.set('commands', { version: 1, guildId }),
  };
}

function logChanges(log: Logger, trouble: Bot['trouble']): () => void {
  let before: string | undefined;
  return () => {
    const now = trouble();
    if (now !== before) log.warn(now ?? 'Serving again');
    before = now;
  };
}

/** Pays at start-up what the first moves would otherwise pay. */
async function warmUp(): Promise<void> {
  await define('WORDS');
  prepareSprites(TILE_SETS.en);
}
