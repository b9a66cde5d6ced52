import {
  Client,
  DiscordAPIError,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayIntentBits,
  Options,
  Partials,
  Status,
} from 'discord.js';
import { InputError } from '../words/input-error.js';

export function createClient(apiUrl: string | undefined): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    // An interaction describes its own channel, which may be a DM or a thread that is not cached.
    partials: [Partials.Channel],
    rest: apiUrl ? { api: apiUrl } : {},
    // Every interaction brings what it needs, so these would only grow.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: 0,
      UserManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
}

export const isConnected = (client: Client): boolean =>
  client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  try {
    await client.login(token);
  } catch (error) {
    throw new InputError(whyNoLogin(error, client.rest.options.api), { cause: error });
  }
  return ready;
}

function whyNoLogin(error: unknown, apiUrl: string): string {
  const rejected =
    (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) ||
    (error instanceof DiscordAPIError && error.status === 401);
  if (rejected) {
    return 'Discord rejected the token. Reset it on the Bot page of the Developer Portal, and put the new one in DISCORD_TOKEN.';
  }
  const cause = error instanceof Error ? error.message : String(error);
  return `Could not log in at ${apiUrl} (${cause}). Check the network, then start again.`;
}
