import {
  type APIApplication,
  type APIGatewayBotInfo,
  DiscordAPIError,
  REST,
  RESTEvents,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { InputError } from '../../core/input-error.js';
import { SECOND } from '../../core/rules/durations.js';
import type { Pacer } from './pacer.js';
import { request } from './request.js';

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

/** discord.js tries a request again if its connection was reset, but not if it was closed. This makes it do both. */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
  request(url, init).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'UND_ERR_SOCKET' ? Object.assign(error, { code: 'ECONNRESET' }) : error;
  });

/** A request to start a thread that failed, but may have been carried out. */
export class UnconfirmedThreadError extends Error {}

/** discord.js would repeat a failed request to start a thread, which has no nonce, and so could start two. */
const makeRequestOrThreadOnce: RESTOptions['makeRequest'] = async (url, init) => {
  if (init.method !== 'POST' || !url.endsWith('/threads')) return makeRequest(url, init);
  const fail = (cause: unknown): never => {
    throw new UnconfirmedThreadError('Discord did not confirm a new thread.', { cause });
  };
  const response = await makeRequest(url, init).catch(fail);
  return response.status < 500 ? response : fail(await response.text().catch(fail));
};

/**
 * For requests that carry the bot's token. Answers to interactions go through the client's own, because discord.js
 * holds every request after a global 429, where Discord exempts those. The pacer keeps the global limit.
 */
export function createRest({ token, apiUrl }: Access, pacer?: Pacer): REST {
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: Infinity,
    makeRequest: makeRequestOrThreadOnce,
  }).setToken(token);
  return rest.on(RESTEvents.RateLimited, ({ global, timeToReset }) => {
    if (global) pacer?.hold(timeToReset + CATCHING_UP);
  });
}

export const fetchGateway = (rest: REST): Promise<APIGatewayBotInfo> =>
  rest.get(Routes.gatewayBot()).catch(explainFailure(rest)) as Promise<APIGatewayBotInfo>;

export const fetchApplication = (rest: REST): Promise<APIApplication> =>
  rest.get(Routes.currentApplication()).catch(explainFailure(rest)) as Promise<APIApplication>;

/** Resolves, with what to do about it, if the token is reset. */
export function tokenRejected(rest: REST): Promise<string> {
  return new Promise((resolve) =>
    rest.on(RESTEvents.Response, ({ data }, { status }) => {
      if (status === 401 && data.auth) resolve(TOKEN_REJECTED);
    }),
  );
}

export function explainFailure(rest: REST): (error: unknown) => never {
  return (cause) => {
    if (cause instanceof DiscordAPIError && cause.status === 401) throw new InputError(TOKEN_REJECTED);
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new InputError(
      `Could not log in at ${rest.options.api} (${reason}). Check the network, then start again.`,
      { cause },
    );
  };
}
