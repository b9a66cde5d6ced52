import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  DiscordAPIError,
  InteractionContextType as Context,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { InputError } from '../../core/input-error.js';
import type { Collections } from '../store/collections.js';
import { inviteLink, userInstallLink } from './permissions.js';

/** The server in which the commands were last registered, if they were not global. */
const lastScope = z.object({ guildId: z.string().optional() });

// Discord echoes a command with ids and defaults added, so only these are compared.
const COMPARED = [
  ...['name', 'description', 'name_localizations', 'description_localizations', 'type', 'options'],
  ...['contexts', 'integration_types', 'default_member_permissions', 'required', 'choices', 'value'],
  ...['autocomplete', 'min_value', 'max_value', 'min_length', 'max_length', 'channel_types'],
];

/**
 * Registers the commands everywhere, or in one server, and clears the scope last used so that none shows twice.
 * It needs no login. Returns whether they had changed.
 */
export async function registerCommands(
  rest: REST,
  application: APIApplication,
  definitions: Definition[],
  guildId: string | undefined,
  collections: Collections,
): Promise<boolean> {
  const registration = collections.define({ name: 'registration', scope: 'name', schema: lastScope });

  async function overwrite(server: string | undefined, wanted: Definition[]): Promise<boolean> {
    const { id } = application;
    const route = server ? Routes.applicationGuildCommands(id, server) : Routes.applicationCommands(id);
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = (await rest.get(route, { query })) as Definition[];
    const inScope = (one: Definition): Definition => (server ? forOneServer(one) : one);
    const ours = registered.filter((one) => !isEntryPoint(one));
    if (isDeepStrictEqual(comparable(ours.map(inScope)), comparable(wanted.map(inScope)))) return false;
    // Discord adds an Entry Point command when Activities are turned on, and refuses a list without it.
    await rest.put(route, { body: [...wanted.map(inScope), ...registered.filter(isEntryPoint)] });
    return true;
  }

  try {
    const allowsUsers = userInstallLink(application) !== undefined;
    const changed = await overwrite(guildId, allowsUsers ? definitions : definitions.map(withoutUserInstall));
    if (guildId) await overwrite(undefined, []);
    const previous = (await registration.get('commands'))?.guildId;
    if (previous === guildId) return changed;
    if (previous) await overwrite(previous, []).catch(unlessLeftServer);
    await registration.change('commands', () => ({ guildId }));
    return changed;
  } catch (cause) {
    const remedy = guildId
      ? 'Check that the bot is in the server of DISCORD_GUILD_ID'
      : 'Start again in a while';
    throw new InputError(
      `Could not register the commands (${(cause as Error).message}). ${remedy}. Its invite link is ${inviteLink(application.id)}`,
      { cause },
    );
  }
}

const isEntryPoint = ({ type }: Definition): boolean => type === ApplicationCommandType.PrimaryEntryPoint;

const forOneServer = (one: Definition): Definition => ({
  ...one,
  contexts: undefined,
  integration_types: undefined,
});

const withoutUserInstall = (one: Definition): Definition => ({
  ...one,
  contexts: one.contexts?.filter((context) => context !== Context.PrivateChannel),
  integration_types: [Install.GuildInstall],
});

function comparable(definitions: Definition[]): unknown {
  const typed = definitions.map((one) => ({ ...one, type: one.type ?? ApplicationCommandType.ChatInput }));
  return comparedFields(typed.sort((a, b) => a.name.localeCompare(b.name)));
}

/** A value with only the compared fields, and none that holds its default. */
function comparedFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(comparedFields);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([key, item]) => COMPARED.includes(key) && !isDefault(item));
  return Object.fromEntries(
    entries.map(([key, item]) => [key, key.endsWith('_localizations') ? item : comparedFields(item)]),
  );
}

const isDefault = (item: unknown): boolean =>
  typeof item === 'object' ? Object.keys(item ?? {}).length === 0 : item === undefined || item === false;

function unlessLeftServer(error: unknown): void {
  if (!(error instanceof DiscordAPIError && [403, 404].includes(error.status))) throw error;
}
