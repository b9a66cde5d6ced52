// What Discord's own client checks before it sends a slash command.
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType as Install,
} from 'discord-api-types/v10';
import type { Account, Channel } from './model.js';
import { channelPayload, membershipPayload, userPayload } from './payloads.js';
import type { Command, Option, Runnable, Translations } from './schemas/command.js';
import type { World } from './world.js';

export type Value = string | number | boolean;
export type Values = Record<string, Value | undefined>;

export function mayUse({ permissions }: Account, command: Runnable): boolean {
  const needed = BigInt(command.default_member_permissions ?? 0);
  return (permissions & needed) === needed;
}

export function suitsOption({ type }: Channel, { channel_types }: Option): boolean {
  return channel_types?.includes(type) ?? true;
}

/** A command itself, or else each of its subcommands. */
export function runnable(command: Command): Runnable[] {
  const subcommands = command.options?.filter((option) => option.type === OptionType.Subcommand) ?? [];
  if (subcommands.length === 0) return [command as Runnable];
  return subcommands.map(({ name, name_localizations, description, description_localizations, options }) => ({
    ...command,
    ...{ description, description_localizations, options },
    name: `${command.name} ${name}`,
    name_localizations: Object.fromEntries(
      Object.entries(command.name_localizations ?? {}).map(([locale, first]) => [
        locale,
        `${first} ${name_localizations?.[locale as keyof Translations] ?? name}`,
      ]),
    ),
  }));
}

export function findCommand(world: World, channel: Channel, user: Account, name: string): Runnable {
  const named = (command: Runnable): boolean => command.name === name;
  const local = channel.guild && world.commands.get(channel.guildId)?.flatMap(runnable).find(named);
  const command = local ?? world.commands.get(undefined)?.flatMap(runnable).find(named);
  if (!command) throw new Error(`There is no /${name} command.`);
  const inContext = command.contexts?.includes(channel.context) ?? true;
  const install = channel.hasCommands ? Install.GuildInstall : Install.UserInstall;
  if (!local && !(inContext && command.integration_types.includes(install))) {
    throw new Error(`/${name} is not available here.`);
  }
  if (!channel.hasCommands && !user.hasApp)
    throw new Error(`${user.name} has not installed the app, and so has only its buttons here.`);
  if (channel.guild && !mayUse(user, command)) throw new Error(`${user.name} may not use /${name}.`);
  return command;
}

/** An interaction's `data`. While an option is `focused` for autocomplete, the command may be incomplete. */
export function commandData(
  world: World,
  channel: Channel,
  command: Runnable,
  values: Values,
  focused?: string,
): object {
  const { id, name, type, guild_id, options: defined = [] } = command;
  const unknown = Object.keys(values).find((key) => !defined.some((option) => option.name === key));
  if (unknown) throw new Error(`/${name} has no option "${unknown}".`);
  if (focused !== undefined && !defined.some((option) => option.name === focused && option.autocomplete)) {
    throw new Error(`/${name} makes no suggestions for "${focused}".`);
  }

  const options = defined.flatMap((option) => {
    const given = values[option.name] ?? '';
    const value = typeof given === 'string' ? given.trim() : given;
    const named = { name: option.name, type: option.type };
    if (option.name === focused) return { ...named, value: String(given), focused: true };
    if (value === '' && option.required && !focused)
      throw new Error(`/${name} needs its "${option.name}" option.`);
    if (value === '') return [];
    // Discord does not say whom its picker offers in a DM.
    if (channel.people && option.type === OptionType.User)
      throw new Error(
        `"${option.name}" offers nobody in a DM. Leave it out, and let your friend press Join.`,
      );
    const expected = unmetDemand(world, option, value);
    if (expected) throw new Error(`"${option.name}" must be ${expected}.`);
    return { ...named, value };
  });

  /** The users or channels that the options name, by id. */
  function resolve<T>(kind: OptionType, all: Map<string, T>, payload: (each: T) => object): object {
    const ids = options.filter((option) => option.type === kind).map(({ value }) => String(value));
    return Object.fromEntries(
      ids.flatMap((key) => {
        const found = all.get(key);
        return found ? [[key, payload(found)]] : [];
      }),
    );
  }
  const resolved = {
    users: resolve(OptionType.User, world.accounts, userPayload),
    members: channel.guild && resolve(OptionType.User, world.accounts, membershipPayload),
    channels: resolve(OptionType.Channel, world.channels, channelPayload),
    attachments: resolve(OptionType.Attachment, world.uploads, ({ data, ...named }) => ({
      ...named,
      size: data.length,
    })),
  };
  const namesAny = options.some((option) =>
    [OptionType.User, OptionType.Channel, OptionType.Attachment].includes(option.type),
  );
  const [first, subcommand] = name.split(' ');
  return {
    ...{ id, name: first, type, guild_id },
    options: subcommand ? [{ name: subcommand, type: OptionType.Subcommand, options }] : options,
    resolved: namesAny ? resolved : undefined,
  };
}

/** Says what the option takes, if that is not the value given. */
function unmetDemand(world: World, option: Option, value: Value): string | false {
  const {
    choices = [],
    min_value = -Infinity,
    max_value = Infinity,
    min_length = 0,
    max_length = 6000,
  } = option;
  if (choices.length > 0) {
    const allowed: Value[] = choices.map((choice) => choice.value);
    return !allowed.includes(value) && `one of ${allowed.join(', ')}`;
  }
  switch (option.type) {
    case OptionType.Boolean:
      return typeof value !== 'boolean' && 'true or false';
    case OptionType.User:
      return !world.accounts.has(String(value)) && 'a member of this server';
    case OptionType.Channel: {
      const channel = world.channels.get(String(value));
      return !(channel && suitsOption(channel, option)) && 'a suitable channel of this server';
    }
    case OptionType.Attachment:
      return !world.uploads.has(String(value)) && 'an uploaded file';
    case OptionType.String:
      if (typeof value !== 'string') return 'text';
      if (value.length < min_length) return `at least ${min_length} characters long`;
      return value.length > max_length && `at most ${max_length} characters long`;
    default:
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) return 'a whole number';
      if (typeof value !== 'number' || !Number.isFinite(value)) return 'a number';
      if (value < min_value) return `at least ${min_value}`;
      return value > max_value && `at most ${max_value}`;
  }
}
