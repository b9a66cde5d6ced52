import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, Routes } from 'discord.js';
import type { Client, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import { InputError } from '../input-error.js';
import type { Command } from './command.js';
import { inviteLink } from './permissions.js';

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** Remembers the server in which the commands were last registered, if they were not global. */
export interface LastScope {
  get(): Promise<string | undefined>;
  set(guildId: string | undefined): Promise<void>;
}

// Discord echoes a command with ids and defaults added, so only these are compared.
const COMPARED = [
  ...['name', 'description', 'options', 'contexts', 'integration_types', 'required', 'choices', 'value'],
  ...['autocomplete', 'min_value', 'max_value', 'min_length', 'max_length'],
];

/**
 * Registers the commands everywhere, or in one server, and clears the scope last used so that none shows twice.
 * Returns whether they had changed.
 */
export async function registerCommands(
  client: Client<true>,
  commands: readonly Command[],
  guildId: string | undefined,
  lastScope: LastScope,
): Promise<boolean> {
  const definitions = commands.map(({ data }) => data.toJSON());
  const forOneServer = definitions.map((one) => ({
    ...one,
    contexts: undefined,
    integration_types: undefined,
  }));
  try {
    const changed = await overwrite(client, guildId, guildId ? forOneServer : definitions);
    if (guildId) await overwrite(client, undefined, []);
    const previous = await lastScope.get();
    if (previous === guildId) return changed;
    if (previous) await overwrite(client, previous, []).catch(unlessLeftServer);
    await lastScope.set(guildId);
    return changed;
  } catch (cause) {
    const mend = guildId
      ? 'Check that the bot is in the server of DISCORD_GUILD_ID'
      : 'Start again in a while';
    throw new InputError(
      `Could not register the commands (${(cause as Error).message}). ${mend}. Its invite link is ${inviteLink(client.application.id)}`,
      { cause },
    );
  }
}

async function overwrite(
  client: Client<true>,
  guildId: string | undefined,
  body: Definition[],
): Promise<boolean> {
  const { id } = client.application;
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  const registered = (await client.rest.get(route)) as Definition[];
  const comparable = (definitions: Definition[]): unknown =>
    essence(
      definitions
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map((one) =>
          guildId ? { name: one.name, description: one.description, options: one.options } : one,
        ),
    );
  if (isDeepStrictEqual(comparable(registered), comparable(body))) return false;
  await client.rest.put(route, { body });
  return true;
}

function essence(value: unknown, depth = 0): unknown {
  if (Array.isArray(value)) return value.map((item) => essence(item, depth + 1));
  if (typeof value !== 'object' || value === null) return value;
  const isDefault = (item: unknown): boolean => item == null || item === false || isDeepStrictEqual(item, []);
  const counts = (key: string): boolean => COMPARED.includes(key) || (key === 'type' && depth > 1);
  const entries = Object.entries(value).filter(([key, item]) => counts(key) && !isDefault(item));
  return Object.fromEntries(entries.map(([key, item]) => [key, essence(item, depth)]));
}

function unlessLeftServer(error: unknown): void {
  if (!(error instanceof DiscordAPIError && [403, 404].includes(error.status))) throw error;
}
