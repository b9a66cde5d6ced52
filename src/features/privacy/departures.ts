import { type Client, Events, GatewayDispatchEvents } from 'discord.js';
import { z } from 'zod';
import { DAY } from '../../core/rules/durations.js';
import { channelAt, channelKey } from '../../platform/caller.js';
import { type Platform, removeChannel } from '../../platform/platform.js';
import type { Collection } from '../../platform/store/collection.js';
import { sweep } from '../../platform/store/sweep.js';

/** How long the data of a missing server is kept, as it may only mean that the wrong token was used. */
const GRACE = 7 * DAY;

/** Deletes the data of servers and channels as they go. */
export class Departures {
  /** When the bot was first found missing from a server. */
  readonly #missing: Collection<{ at: number }>;

  constructor(private readonly platform: Platform) {
    this.#missing = platform.collections.define({
      name: 'departures',
      scope: 'server',
      schema: z.object({ at: z.number() }),
    });
  }

  /** An unavailable server is another event, and keeps its data. */
  watch(client: Client): void {
    const { jobs, collections } = this.platform;
    const servers = jobs.define({
      name: 'delete a server’s data',
      step: (id) => collections.removeServer(id),
    });
    const channels = jobs.define({
      name: 'delete a channel’s data',
      step: (key) => removeChannel(this.platform, channelAt(key)),
    });
    client.on(Events.GuildDelete, ({ id }) => servers.wake(id));
    // The raw events, as discord.js passes on only those of channels that it has cached.
    for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete])
      client.ws.on(event, ({ id, guild_id }: { id: string; guild_id?: string }) =>
        channels.wake(channelKey({ guildId: guild_id ?? null, channelId: id })),
      );
  }

  /** Catches up with removals that happened while the bot was down. It reads keys, and no games. */
  async checkServers(isMember: (guildId: string) => boolean): Promise<void> {
    const { collections, time } = this.platform;
    await sweep(await collections.servers(), async (guildId) => {
      const missing = await this.#missing.change(guildId, (before) =>
        isMember(guildId) ? undefined : (before ?? { at: time.now() }),
      );
      if (missing && time.now() - missing.at >= GRACE) await collections.removeServer(guildId);
    });
  }
}
