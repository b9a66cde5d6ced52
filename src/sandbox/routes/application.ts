import { ApplicationCommandType, ApplicationIntegrationType as Install } from 'discord-api-types/v10';
import { ApiError, validate } from '../api-error.js';
import { type Request, route, type Route } from '../http.js';
import { BOT } from '../model.js';
import { applicationPayload } from '../payloads.js';
import { type Command, commandsSchema } from '../schemas/command.js';
import type { World } from '../world.js';

const GUILDS_PER_SHARD = 1000;
const LOGINS_A_DAY = 1000;
const DAY_MS = 86_400_000;

/** The application, where its bot connects, and its commands. */
export function applicationRoutes(world: World, gatewayUrl: string): Route[] {
  const { application } = world;

  function slashCommands(applicationId: string, guildId?: string): Command[] {
    if (applicationId !== BOT.id) throw new ApiError('unknownApplication');
    if (guildId && !world.guilds.has(guildId)) throw new ApiError('missingAccess');
    return world.commands.get(guildId) ?? [];
  }

  function all(applicationId: string, guildId?: string): object[] {
    const entryPoints = application.entryPoint && !guildId ? [application.entryPoint] : [];
    return [...slashCommands(applicationId, guildId), ...entryPoints];
  }

  function list({ query }: Request, applicationId: string, guildId?: string): object[] {
    const commands = all(applicationId, guildId);
    return query.get('with_localizations') === 'true' ? commands : untranslated(commands);
  }

  function overwrite({ body }: Request, applicationId: string, guildId?: string): object[] {
    const old = slashCommands(applicationId, guildId);
    const sent = validate(commandsSchema, body);
    const entryPoint = sent.find((each) => each.type === ApplicationCommandType.PrimaryEntryPoint);
    const commands = sent.filter((each) => each.type === ApplicationCommandType.ChatInput);
    if (guildId && entryPoint) throw new ApiError('invalidBody', 'an Entry Point command must be global');
    if (!guildId && application.entryPoint && !entryPoint) throw new ApiError('entryPointRemoved');
    if (
      !application.userInstall &&
      commands.some((each) => each.integration_types.includes(Install.UserInstall))
    )
      throw new ApiError('invalidBody', 'integration_types: the app cannot be installed by users');

    if (entryPoint) application.entryPoint = entryPoint;
    world.commands.set(
      guildId,
      commands.map((command) => ({
        ...command,
        id: old.find(({ name }) => name === command.name)?.id ?? world.newId(),
        application_id: applicationId,
        guild_id: guildId,
      })),
    );
    return all(applicationId, guildId);
  }

  return [
    route('GET /gateway/bot', () => ({
      url: gatewayUrl,
      shards: Math.max(1, Math.ceil(world.guilds.size / GUILDS_PER_SHARD)),
      session_start_limit: {
        total: LOGINS_A_DAY,
        remaining: LOGINS_A_DAY - application.logins,
        reset_after: DAY_MS,
        max_concurrency: 16,
      },
    })),
    route('GET /applications/@me', () => ({
      ...applicationPayload(application),
      integration_types_config: {
        [Install.GuildInstall]: {},
        ...(application.userInstall && { [Install.UserInstall]: {} }),
      },
    })),
    route('GET /applications/:app/commands', list),
    route('PUT /applications/:app/commands', overwrite),
    route('GET /applications/:app/guilds/:guild/commands', list),
    route('PUT /applications/:app/guilds/:guild/commands', overwrite),
  ];
}

function untranslated(commands: object[]): object[] {
  const json = JSON.stringify(commands, (key, value: unknown) =>
    key.endsWith('_localizations') ? undefined : value,
  );
  return JSON.parse(json) as object[];
}
