import { setTimeout as sleep } from 'node:timers/promises';
import { type APIUser, DiscordAPIError, type REST, Routes } from 'discord.js';
import { SECOND } from '../../core/rules/durations.js';
import type { ChannelRef } from '../caller.js';
import type { Pacer } from '../discord/pacer.js';
import type { Grant } from './grant.js';

interface Instance {
  location: { channel_id: string; guild_id?: string | null };
  users: string[];
}

/** Discord may be slow to list someone who has just come in. */
const LISTING_DELAYS = [0, SECOND / 4, SECOND];

/** The board as a Discord Activity. Who is there, and where that is, come from Discord and never from the page. */
export class DiscordActivity {
  constructor(
    readonly clientId: string,
    private readonly clientSecret: string,
    private readonly rest: REST,
    private readonly pacer: Pacer,
  ) {}

  async locate(instanceId: string): Promise<ChannelRef | undefined> {
    const location = (await this.#fetchInstance(instanceId))?.location;
    return location && { guildId: location.guild_id ?? null, channelId: location.channel_id };
  }

  async identify(
    code: string,
    instanceId: string,
  ): Promise<(Pick<Grant, 'user' | 'locale'> & { accessToken: string }) | undefined> {
    const accessToken = await this.#exchange(code);
    if (!accessToken) return undefined;
    const headers = { Authorization: `Bearer ${accessToken}` };
    const {
      id,
      global_name,
      username,
      locale = 'en-US',
    } = (await this.rest.get(Routes.user(), { auth: false, headers })) as APIUser;
    for (const delay of LISTING_DELAYS) {
      await sleep(delay);
      if ((await this.#fetchInstance(instanceId))?.users.includes(id))
        return { user: { id, name: global_name ?? username }, locale, accessToken };
    }
    return undefined;
  }

  async #exchange(code: string): Promise<string | undefined> {
    const body = new URLSearchParams({
      client_id: this.clientId,
      client_secret: this.clientSecret,
      grant_type: 'authorization_code',
      code,
    });
    try {
      const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
      const request = { auth: false, headers, body, passThroughBody: true };
      const granted = await this.rest.post(Routes.oauth2TokenExchange(), request);
      return (granted as { access_token: string }).access_token;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 400) return undefined;
      if (error instanceof DiscordAPIError && error.status === 401)
        throw new Error('Discord rejected DISCORD_CLIENT_SECRET.', { cause: error });
      throw error;
    }
  }

  async #fetchInstance(id: string): Promise<Instance | undefined> {
    await this.pacer.acquire();
    try {
      return (await this.rest.get(`/applications/${this.clientId}/activity-instances/${id}`)) as Instance;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 404) return undefined;
      throw error;
    }
  }
}
