import { type APIApplication, ApplicationFlags, type REST } from 'discord.js';
import type { WebBoard } from '../platform/discord/command.js';
import type { Pacer } from '../platform/discord/pacer.js';
import type { Shards } from '../platform/store/shards.js';
import { DiscordActivity } from '../platform/web/activity.js';
import type { ConnectionDependencies } from '../platform/web/connection.js';
import { Membership } from '../platform/web/membership.js';
import { type Listener, serveWeb } from '../platform/web/server.js';

export type WebOptions = { url: string; clientSecret?: string } & Listener;

interface WebDependencies extends Omit<ConnectionDependencies, 'membership'> {
  application: APIApplication;
  rest: REST;
  pacer: Pacer;
  shards: Shards;
}

/** Serves the web board, with its Activity if that is set up. */
export async function startWeb(
  options: WebOptions,
  dependencies: WebDependencies,
): Promise<WebBoard & { stop(): void }> {
  const { application, rest, pacer, access, log } = dependencies;
  const { clientSecret } = options;
  const url = new URL(options.url.replace(/\/?$/, '/'));
  const activity = clientSecret ? new DiscordActivity(application.id, clientSecret, rest, pacer) : undefined;
  const isEnabled = (application.flags & ApplicationFlags.Embedded) !== 0;
  if (activity && !isEnabled)
    log.warn('DISCORD_CLIENT_SECRET is set, but Activities are off in the Developer Portal');
  const stop = await serveWeb(
    {
      ...dependencies,
      shardCount: dependencies.shards.count,
      url,
      activity,
      membership: new Membership(dependencies),
    },
    options,
  );
  return { url, access, hasActivity: !!activity && isEnabled, stop };
}
