import { DiscordAPIError, Routes } from 'discord.js';
import type { APIUser, REST } from 'discord.js';
import pRetry from 'p-retry';
import type { Grant } from '../games/access-service.js';
import { SECOND } from '../rules/durations.js';
import type { Pacer } from './pacer.js';

interface Instance {
  location: { channel_id: string; guild_id?: string | null };
  users: string[];
}

/** Discord may be slow to list someone who has just come in. */
const LISTING_RETRIES = { retries: 2, minTimeout: SECOND / 4 };

/** The board as a Discord Activity. Who is there, and where that is, come from Discord and never from the page. */
export class DiscordActivity {
  constructor(
    readonly clientId: string,
    private readonly clientSecret: string,
    private readonly rest: REST,
    private readonly pacer: Pacer,
  ) {}

  async signIn(
    code: string,
    instanceId: string,
  ): Promise<(Omit<Grant, 'purpose'> & { accessToken: string }) | undefined> {
    const accessToken = await this.#exchange(code);
    if (!accessToken) return undefined;
    const headers = { Authorization: `Bearer ${accessToken}` };
    const user = (await this.rest.get(Routes.user(), { auth: false, headers })) as APIUser;
    const location = await this.#locate(instanceId, user.id);
    return (
      location && {
        user: { id: user.id, name: user.global_name ?? user.username },
        channel: { guildId: location.guild_id ?? null, channelId: location.channel_id },
        locale: user.locale ?? 'en-US',
        accessToken,
      }
    );
  }

  async #exchange(code: string): Promise<string | undefined> {
    const body = new URLSearchParams({
      client_id: this.clientId,
      client_secret: this.clientSecret,
      grant_type: 'authorization_code',
      code,
    });
    try {
      const request = { auth: false, body, passThroughBody: true };
      const granted = await this.rest.post(Routes.oauth2TokenExchange(), request);
      return (granted as { access_token: string }).access_token;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 400) return undefined;
      const isRejected = error instanceof DiscordAPIError && error.status === 401;
      // eslint-disable-next-line preserve-caught-error -- it holds the request's body, and would be logged.
      throw new Error(isRejected ? 'Discord rejected DISCORD_CLIENT_SECRET.' : (error as Error).message);
    }
  }

  /** Where the instance is, if the user is in it. */
  async #locate(instanceId: string, userId: string): Promise<Instance['location'] | undefined> {
    const unlisted = new Error('The user is not in the instance.');
    const look = async (): Promise<Instance['location']> => {
      await this.pacer.turn();
      const route = `/applications/${this.clientId}/activity-instances/${instanceId}` as const;
      const { location, users } = (await this.rest.get(route)) as Instance;
      if (!users.includes(userId)) throw unlisted;
      return location;
    };
    return pRetry(look, { ...LISTING_RETRIES, shouldRetry: ({ error }) => error === unlisted }).catch(
      (error: unknown) => {
        if (error === unlisted || (error instanceof DiscordAPIError && error.status === 404))
          return undefined;
        throw error;
      },
    );
  }
}
