import { Events } from 'discord.js';
import type { Client } from 'discord.js';
import type { Office } from '../table/office.js';
import type { Background } from '../table/background.js';

/** Deletes the data of servers and channels as they go. An unavailable server is another event, and keeps its data. */
export function watchDepartures(client: Client, { tables, retention }: Office, background: Background): void {
  const discard = (guildId: string | null, channelId: string): void =>
    background.run('delete a channel’s data', tables.discard({ guildId, channelId }));
  client.on(Events.GuildDelete, ({ id }) =>
    background.run('delete a server’s data', retention.removeServer(id)),
  );
  client.on(Events.ChannelDelete, (channel) =>
    discard(channel.isDMBased() ? null : channel.guildId, channel.id),
  );
  client.on(Events.ThreadDelete, ({ guildId, id }) => discard(guildId, id));
}
