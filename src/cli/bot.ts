import { randomInt } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { buttons, commands } from '../../commands/index.js';
import { createClient, isConnected, logIn, REQUESTS_A_SECOND, shutOut } from '../discord/client.js';
import type { Access } from '../discord/client.js';
import { watchDepartures } from '../discord/departures.js';
import { ChannelHerald } from '../discord/herald.js';
import { Pacer } from '../discord/pacer.js';
import { inviteLink } from '../discord/permissions.js';
import { registerCommands } from '../discord/registration.js';
import { Router } from '../discord/router.js';
import { prepareSprites } from '../render/board-image.js';
import { DAY, HOUR, SECOND } from '../rules/time.js';
import { REAL_TIME } from '../table/alarms.js';
import type { Time } from '../table/alarms.js';
import { Background } from '../table/background.js';
import { openOffice } from '../table/office.js';
import type { Shards } from '../table/shards.js';
import type { Store } from '../table/store.js';
import type { Tables } from '../table/tables.js';
import { HEARTBEAT } from '../table/uptime.js';
import { define } from '../words/definitions.js';
import type { WordList } from '../words/word-list.js';

// Where memory is plentiful, V8 would let garbage grow to several times the live heap.
setFlagsFromString('--heap-growing-percent=100');

export interface BotParts extends Access {
  guildId?: string;
  store: Store;
  words: WordList;
  log: Logger;
  shards?: Shards;
  time?: Time;
  random?: (limit: number) => number;
  /** For all shards together. */
  requestsASecond?: number;
}

export interface Bot {
  invite: string;
  router: Router;
  tables: Tables;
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
  const client = createClient(parts, shards, pacer);
  const herald = new ChannelHerald(client.rest, pacer, words);
  const background = new Background(log);
  const office = await openOffice({ store, shards, words, herald, background, log, time, random });
  const { steward, uptime, forgetting, retention, thinkers, tables } = office;
  const router = new Router(commands, buttons, { ...office, words, now: time.now }, log);

  client.on('interactionCreate', (interaction) => background.run('answer', router.route(interaction)));
  client.on('error', (error) => log.error({ err: error }, 'The Discord client failed'));
  watchDepartures(client, office, background);
  const refused = shutOut(client);

  async function beat(): Promise<void> {
    if (isConnected(client)) await uptime.beat(() => steward.resumeAll());
  }

  function trouble(): string | undefined {
    if (!isConnected(client)) return 'Discord is out of reach';
    return uptime.isDown ? 'The store is out of reach' : undefined;
  }

  async function checkServers(): Promise<void> {
    if (isConnected(client)) await retention.checkServers((id) => client.guilds.cache.has(id));
  }

  async function stop(): Promise<void> {
    client.removeAllListeners('interactionCreate');
    steward.stop();
    pacer.dismissChores();
    await background.stop();
    // Dates the start of the downtime exactly. If it fails, the last beat is seconds old.
    if (!uptime.isDown) await beat().catch(() => undefined);
    await Promise.all([client.destroy(), thinkers.close()]);
  }

  try {
    const [ready] = await Promise.all([logIn(client, parts.token), warmUp()]);
    background.repeat('record a heartbeat', beat, { every: HEARTBEAT });
    background.repeat('watch the health', logChanges(log, trouble), { first: HEARTBEAT, every: HEARTBEAT });
    background.repeat('forget users', () => forgetting.apply(), { every: 30 * SECOND });
    background.repeat('check the servers', checkServers, { every: DAY, time });
    background.repeat('delete old games', () => retention.expire(), { first: HOUR, every: DAY, time });
    if (
      shards.ids.includes(0) &&
      (await registerCommands(ready, commands, parts.guildId, store.shelf('notes')))
    ) {
      log.info('Registered the commands');
    }
    return {
      invite: inviteLink(ready.application.id),
      router,
      tables,
      shutOut: refused,
      trouble,
      settled: () => background.settled(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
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
  prepareSprites();
}
