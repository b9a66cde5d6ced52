import { type Route, route } from '../http.js';
import { BOT } from '../model.js';
import { ApiError, validate } from '../api-error.js';
import { type Command, commandsSchema } from '../schemas/command.js';
import type { World } from '../world.js';

const GUILDS_PER_SHARD = 1000;

/** Where a bot connects, and its commands. */
export function applicationRoutes(world: World, gatewayUrl: string): Route[] {
  function registered(applicationId: string, guildId?: string): Command[] {
    if (applicationId !== BOT.id) throw new ApiError('unknownApplication');
    if (guildId && !world.guilds.has(guildId)) throw new ApiError('missingAccess');
    return world.commands.get(guildId) ?? [];
  }

  function overwrite(body: unknown, applicationId: string, guildId?: string): Command[] {
    const old = registered(applicationId, guildId);
    const commands = validate(commandsSchema, body).map((command) => ({
      ...command,
      id: old.find(({ name }) => name === command.name)?.id ?? world.newId(),
      application_id: applicationId,
      guild_id: guildId,
    }));
    world.commands.set(guildId, commands);
    return commands;
  }

  return [
    route('GET /gateway/bot', () => ({
      url: gatewayUrl,
      shards: Math.max(1, Math.ceil(world.guilds.size / GUILDS_PER_SHARD)),
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    })),
    route('GET /applications/:app/commands', (_, app) => registered(app)),
    route('PUT /applications/:app/commands', ({ body }, app) => overwrite(body, app)),
    route('GET /applications/:app/guilds/:guild/commands', (_, app, guild) => registered(app, guild)),
    route('PUT /applications/:app/guilds/:guild/commands', ({ body }, app, guild) =>
      overwrite(body, app, guild),
    ),
  ];
}
