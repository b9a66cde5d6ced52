import { once } from 'node:events';
import { InputError } from '../core/input-error.js';
import { checkWordLists } from '../core/lexicon/word-lists.js';
import { SECOND } from '../core/rules/durations.js';
import { upgrade } from '../migrations/upgrade.js';
import { createRest, fetchGateway } from '../platform/discord/rest.js';
import { Lease } from '../platform/store/lease.js';
import { openStore } from '../platform/store/store.js';
import { type Bot, type BotDependencies, startBot } from './bot.js';
import { createLog } from './log.js';
import { readSettings, type Settings } from './settings.js';
import { stopSignal } from './stop-signal.js';
import { warmUp } from './warm-up.js';

const VOLATILE =
  'This Redis may lose games. Set "appendonly yes" and "maxmemory-policy noeviction" in its configuration, or set ALLOW_VOLATILE_STORE=true to take the risk.';

export async function start(): Promise<void> {
  const settings = readSettings();
  const { token, apiUrl, guildId, web } = settings;
  if (!token) {
    throw new InputError(
      'DISCORD_TOKEN is not set. Put your bot’s token in .env (see .env.example), or run "tripleword play", which needs none.',
    );
  }
  const log = createLog(settings.logLevel);
  const signal = stopSignal();
  signal.addEventListener('abort', () => log.info('Stopping'));
  const lists = await checkWordLists(settings.wordLists, log);

  const { shards: recommended } = await fetchGateway(createRest({ token, apiUrl }));
  const { shardCount: count = recommended, shardIds: ids = [...Array(count).keys()] } = settings;
  const shards = { count, ids };
  const store = await openStore(settings.databaseUrl, settings.storeKey);
  try {
    if (store.isVolatile && !settings.allowVolatileStore) fail(VOLATILE);
    await upgrade(store, { wordList: lists.english.name, log, signal });
    const lease = await Lease.acquire(store, shards, { log, signal });
    await serve({ token, apiUrl, guildId, store, lists, log, shards, web }, settings, lease, signal).finally(
      () => lease.release(),
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await store.close();
    // A client that is still logging in goes on reconnecting, and would keep the process alive.
    setTimeout(() => process.exit(), SECOND).unref();
  }
}

async function serve(
  dependencies: BotDependencies,
  { healthHost, healthPort }: Settings,
  lease: Lease,
  signal: AbortSignal,
): Promise<void> {
  // Before the login, of which Discord allows only so many a day.
  const health =
    healthPort === undefined
      ? undefined
      : await (await import('./health.js')).serveHealth(healthHost, healthPort);
  const stopped = signal.aborted ? Promise.resolve() : once(signal, 'abort').then(() => undefined);
  const ended = Promise.race([
    stopped,
    lease.lost.then(() => fail('Another process has taken over these shards, so this one has stopped.')),
  ]);
  // Logging in takes seconds a shard, and a stop should not wait for it.
  const bot = await Promise.race([startBot(dependencies), ended]);
  if (!bot) return;
  health?.watch(bot);

  console.log(
    `Tripleword is ready.\nInvite it to a server: ${bot.invite}\n${describeUserInstall(bot, dependencies)}\nIts data is in ${dependencies.store.location}`,
  );
  try {
    const running = Promise.race([ended, bot.fatalError.then(fail)]);
    // A bot that cannot draw a board stops here.
    await Promise.race([running, warmUp(bot.engines, dependencies.lists.english.lexicon)]);
    await running;
  } finally {
    health?.close();
    await bot.stop();
  }
}

function describeUserInstall({ userInstall }: Bot, { guildId }: BotDependencies): string {
  if (guildId) return 'Games in DMs are off, because DISCORD_GUILD_ID keeps the commands to one server.';
  return userInstall
    ? `Add it to your account, to play in any DM: ${userInstall}`
    : 'To let people play in any DM, tick User Install on the Installation page of the Developer Portal, and start again.';
}

function fail(reason: string): never {
  throw new InputError(reason);
}
