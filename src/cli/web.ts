import { ApplicationFlags } from 'discord.js';
import type { APIApplication, REST } from 'discord.js';
import { DiscordActivity } from '../discord/activity.js';
import type { WebBoard } from '../discord/command.js';
import type { Pacer } from '../discord/pacer.js';
import type { ConnectionParts } from '../web/connection.js';
import { serveWeb } from '../web/server.js';
import type { Listener } from '../web/server.js';

export type WebOptions = { url: string; clientSecret?: string } & Listener;

interface WebParts extends ConnectionParts {
  application: APIApplication;
  rest: REST;
  pacer: Pacer;
  shardCount: number;
}

/** Serves the web board, with its Activity if that is set up. */
export async function startWeb(options: WebOptions, parts: WebParts): Promise<WebBoard & { stop(): void }> {
  const { application, rest, pacer, access, log } = parts;
  const { clientSecret } = options;
  const url = new URL(options.url.replace(/\/?$/, '/'));
  const activity = clientSecret ? new DiscordActivity(application.id, clientSecret, rest, pacer) : undefined;
  const isEnabled = (application.flags & ApplicationFlags.Embedded) !== 0;
  if (activity && !isEnabled)
    log.warn('DISCORD_CLIENT_SECRET is set, but Activities are off in the Developer Portal');
  const stop = await serveWeb({ ...parts, url, activity }, options);
  return { url, access, hasActivity: !!activity && isEnabled, stop };
}
