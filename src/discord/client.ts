import {
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  Partials,
  REST,
  RESTEvents,
  Routes,
  Status,
} from 'discord.js';
import type { APIGatewayBotInfo } from 'discord.js';
import { SECOND } from '../rules/durations.js';
import { InputError } from '../input-error.js';
import type { Pacer } from './pacer.js';

/** Discord's limit, which all of a bot's processes share. */
export const REQUESTS_A_SECOND = 50;
/** After a 429, this leaves room for the requests that were refused. */
const CATCHING_UP = SECOND / 10;

const TOKEN_REJECTED =
  'Discord rejected the token. Reset it on the Bot page of the Developer Portal, and put the new one in DISCORD_TOKEN.';

export interface Access {
  token: string;
  apiUrl?: string;
}

/** Asks Discord how many shards it recommends, which also tries the token. */
export async function recommendedShards({ token, apiUrl }: Access): Promise<number> {
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
  const gateway = await rest.get(Routes.gatewayBot()).catch(explainFailure(rest));
  return (gateway as APIGatewayBotInfo).shards;
}

export function createClient(
  { apiUrl }: Access,
  shards: { count: number; ids: readonly number[] },
  pacer: Pacer,
): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: [...shards.ids],
    shardCount: shards.count,
    // An interaction describes its own channel, which may be a DM or a thread that is not cached.
    partials: [Partials.Channel],
    // The pacer keeps the global limit. discord.js would also count the edits of replies, which Discord does not.
    rest: { ...(apiUrl && { api: apiUrl }), globalRequestsPerSecond: Infinity },
    // Every interaction brings what it needs, so these would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: 0,
      UserManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
  client.rest.on(RESTEvents.RateLimited, ({ global, timeToReset }) => {
    if (global) pacer.hold(timeToReset + CATCHING_UP);
  });
  // Nothing reads a DM's channel, and its cache cannot be limited.
  return client.on(Events.InteractionCreate, ({ guildId, channelId }) => {
    if (!guildId && channelId) client.channels.cache.delete(channelId);
  });
}

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(token).catch(explainFailure(client.rest));
  return ready;
}

export const isConnected = (client: Client): boolean =>
  client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);

/** Resolves, with the reason, if Discord refuses the bot in a way that the client does not come back from. */
export function shutOut(client: Client): Promise<string> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(`Discord closed the connection for good (code ${code}). Check DISCORD_TOKEN and SHARD_COUNT.`),
    );
    client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(TOKEN_REJECTED);
    });
  });
}

function explainFailure(rest: REST): (error: unknown) => never {
  return (cause) => {
    if (cause instanceof DiscordAPIError && cause.status === 401) throw new InputError(TOKEN_REJECTED);
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new InputError(
      `Could not log in at ${rest.options.api} (${reason}). Check the network, then start again.`,
      { cause },
    );
  };
}
