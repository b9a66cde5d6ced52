import { Events, GatewayDispatchEvents } from 'discord.js';
import type { Client } from 'discord.js';
import type { Services } from '../games/services.js';
import type { Background } from '../games/background.js';

/** Deletes the data of servers and channels as they go. An unavailable server is another event, and keeps its data. */
export function watchDepartures(
  client: Client,
  { tables, serverSettings, retention, extensions }: Services,
  background: Background,
): void {
  client.on(Events.GuildDelete, ({ id }) =>
    background.retry('delete a server’s data', () => retention.removeServer(id)),
  );
  // The raw events, as discord.js passes on only those of channels that it has cached.
  for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
    client.ws.on(event, ({ id, guild_id }: { id: string; guild_id?: string }) =>
      background.retry('delete a channel’s data', async () => {
        const channel = { guildId: guild_id ?? null, channelId: id };
        await tables.discard(channel);
        for (const extension of extensions) await extension.removeChannel(channel);
        await serverSettings.removeChannel(guild_id ?? null, id);
      }),
    );
  }
}
