import {
  Client,
  type ClientOptions,
  DefaultWebSocketManagerOptions,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  Partials,
  type REST,
  Status,
} from 'discord.js';
import type { Logger } from 'pino';
import { InputError } from '../../core/input-error.js';
import { SECOND } from '../../core/rules/durations.js';
import { type Time, Timers } from '../jobs/time.js';
import { LoginThrottle } from './login-throttle.js';
import { explainFailure, makeRequest } from './rest.js';
import { ShardSockets } from './shard-sockets.js';

/** discord.js would try the resume host, or wait for its answer, for ever. */
const TIME_TO_RESUME = 30 * SECOND;

interface GatewayDependencies {
  rest: REST;
  shards: { count: number; ids: readonly number[] };
  time: Time;
  log: Logger;
}

/** The connection over which interactions arrive, kept up for as long as Discord will have the bot. */
export class Gateway {
  readonly client: Client;
  /** Resolves, with the reason, if Discord closes it for good. */
  readonly fatalError: Promise<string>;
  readonly #timers: Timers;
  /** The shards that are down, each with the last error logged for it. */
  readonly #down = new Map<number, string | undefined>();
  #sockets?: ShardSockets;

  constructor(private readonly dependencies: GatewayDependencies) {
    const { rest, shards, time, log } = dependencies;
    this.#timers = new Timers(time);
    const client = (this.client = new Client({
      intents: [GatewayIntentBits.Guilds],
      shards: [...shards.ids],
      shardCount: shards.count,
      // An interaction describes its own channel, which may be a DM or a thread that is not cached.
      partials: [Partials.Channel],
      // Discord's global limit does not count answers to interactions.
      rest: { api: rest.options.api, globalRequestsPerSecond: Infinity, makeRequest },
      ws: this.#throttled(new LoginThrottle(rest, time, log)),
      // Every interaction brings what it needs, so these would only grow.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        // The bot's own roles say where it may post.
        GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
        UserManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
      }),
    }));
    // Nothing reads a DM's channel, and its cache cannot be limited.
    client.on(Events.InteractionCreate, ({ guildId, channelId }) => {
      if (!guildId && channelId) client.channels.cache.delete(channelId);
    });
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      this.#onUp(shard);
      // A new session replays nothing, so this is the only sign of a server left meanwhile.
      const present = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !present.has(id));
    });
    client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
    client.on(Events.ShardError, (error, shard) => this.#onError(shard, error));
    client.on(Events.ShardReconnecting, (shard) => this.#onDown(shard));
    client.on(Events.ShardResume, (shard) => this.#onUp(shard));
    this.fatalError = new Promise((resolve) =>
      client.once(Events.ShardDisconnect, ({ code }) =>
        resolve(
          `Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN and SHARD_COUNT.`,
        ),
      ),
    );
  }

  get isConnected(): boolean {
    return this.client.isReady() && this.client.ws.shards.every(({ status }) => status === Status.Ready);
  }

  async logIn(token: string): Promise<void> {
    const ready = new Promise((resolve) => this.client.once(Events.ClientReady, resolve));
    await this.client.login(token).catch(explainFailure(this.client.rest));
    const reason = await Promise.race([ready.then(() => undefined), this.fatalError]);
    if (reason) throw new InputError(reason);
  }

  async close(): Promise<void> {
    this.client.removeAllListeners(Events.ShardReconnecting);
    this.#timers.clearAll();
    await this.client.destroy();
  }

  #throttled(throttle: LoginThrottle): ClientOptions['ws'] {
    return {
      buildStrategy: (manager) => (this.#sockets = new ShardSockets(manager)),
      buildIdentifyThrottler: async (manager) => {
        const concurrency = await DefaultWebSocketManagerOptions.buildIdentifyThrottler(manager);
        return {
          async waitForIdentify(shard, signal) {
            await throttle.turn(signal);
            await concurrency.waitForIdentify(shard, signal);
          },
        };
      },
    };
  }

  #onDown(shard: number): void {
    if (this.#down.has(shard)) return;
    this.#down.set(shard, undefined);
    const { time, log } = this.dependencies;
    this.#timers.set(String(shard), time.now() + TIME_TO_RESUME, () => {
      log.warn({ shard }, 'Could not resume, so logging in afresh');
      this.#sockets?.giveUpSession(shard).catch((error: Error) => this.#onError(shard, error));
    });
  }

  #onUp(shard: number): void {
    this.#down.delete(shard);
    this.#timers.clear(String(shard));
  }

  /** The client tries twice a second, so an error that repeats is logged once. */
  #onError(shard: number, error: Error): void {
    if (this.#down.get(shard) !== error.message)
      this.dependencies.log.warn({ err: error, shard }, 'The gateway failed');
    if (this.#down.has(shard)) this.#down.set(shard, error.message);
  }
}
