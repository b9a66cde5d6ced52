import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ApiError, validate } from './api-error.js';
import { type Request, route, type Route } from './http.js';
import { type Account, BOT, type Channel } from './model.js';
import { userPayload } from './payloads.js';
import type { World } from './world.js';

const tokenRequest = z.object({
  client_id: z.string(),
  client_secret: z.string(),
  grant_type: z.literal('authorization_code'),
  code: z.string(),
});

type Visitor = Account & { locale: string };

/** One channel's running Activity, which all who are in it share. */
export interface Instance {
  readonly id: string;
  readonly channel: Channel;
  readonly users: Set<string>;
}

/** Launching the app's Activity, and the sign-in through which its server learns who is in it. */
export class Activities {
  readonly clientSecret = `secret-${randomUUID()}`;
  /** As in a server that is too large for an unverified app. */
  refusesLaunches = false;
  readonly #instances = new Map<Channel, Instance>();
  readonly #codes = new Map<string, Visitor>();
  readonly #accessTokens = new Map<string, Visitor>();

  constructor(private readonly world: World) {}

  /** Puts the user in the channel's instance, as Discord's own launcher does, or the bot's callback. */
  launch(user: Account, channel: Channel): Instance {
    if (!this.world.application.entryPoint) throw new ApiError('invalidBody', 'the app has no Activity');
    if (this.refusesLaunches) throw new ApiError('serverTooLarge');
    const place = channel.guildId ? `gc-${channel.guildId}` : 'pc';
    const instance = this.#instances.get(channel) ?? {
      id: `i-${this.world.newId()}-${place}-${channel.id}`,
      channel,
      users: new Set(),
    };
    this.#instances.set(channel, instance);
    instance.users.add(user.id);
    return instance;
  }

  /** The code that the SDK's `authorize` gives. It works once. */
  authorize(user: Visitor): string {
    const code = randomUUID();
    this.#codes.set(code, user);
    return code;
  }

  routes(): Route[] {
    return [
      { ...route('POST /oauth2/token', (request) => this.#exchange(request)), needsBotToken: false },
      { ...route('GET /users/@me', (request) => this.#identify(request)), needsBotToken: false },
      route('GET /applications/:app/activity-instances/:id', (_, app, id) => this.#describe(app, id)),
    ];
  }

  #exchange({ body }: Request): object {
    if (!(body instanceof URLSearchParams)) throw new ApiError('invalidBody', 'it must be form-encoded');
    const { client_id, client_secret, code } = validate(tokenRequest, Object.fromEntries(body));
    if (client_id !== BOT.id || client_secret !== this.clientSecret) throw new ApiError('invalidClient');
    const user = this.#codes.get(code);
    if (!user) throw new ApiError('invalidGrant');
    this.#codes.delete(code);
    const accessToken = randomUUID();
    this.#accessTokens.set(`Bearer ${accessToken}`, user);
    return { access_token: accessToken, token_type: 'Bearer', expires_in: 604_800, scope: 'identify' };
  }

  #identify({ authorization = '' }: Request): object {
    const user = this.#accessTokens.get(authorization);
    if (!user) throw new ApiError('unauthorized');
    return { ...userPayload(user), locale: user.locale };
  }

  #describe(applicationId: string, id: string): object {
    const instance = [...this.#instances.values()].find((each) => each.id === id);
    if (applicationId !== BOT.id || !instance?.users.size) throw new ApiError('unknownRoute');
    const { channel, users } = instance;
    const [, launchId, ...place] = id.split('-');
    return {
      application_id: BOT.id,
      instance_id: id,
      launch_id: launchId,
      location: { id: place.join('-'), kind: place[0], channel_id: channel.id, guild_id: channel.guildId },
      users: [...users],
    };
  }
}
