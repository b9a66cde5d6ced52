import { SlashCommandBuilder } from '@discordjs/builders';
import type { ApplicationCommandOptionBase } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Messages } from '../languages/messages.js';
import { TEXT } from './views/markdown.js';

type Descriptions = Messages['commands'];
type CommandName = keyof Descriptions;
type OptionName<Name extends CommandName> = Descriptions[Name] extends { options: infer Options }
  ? keyof Options & string
  : never;

/** Gives an option its name, and its description from the catalogue. */
export function named<Option extends ApplicationCommandOptionBase, Name extends CommandName>(
  option: Option,
  command: Name,
  name: OptionName<Name>,
): Option {
  const { options }: { description: string; options?: Record<string, string> } = TEXT.commands[command];
  return option.setName(name).setDescription(options?.[name] ?? name);
}

/** A command that needs the bot in the channel. */
export function gameCommand(name: CommandName): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(TEXT.commands[name].description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM);
}

/** A command about a server as a whole. */
export function serverCommand(name: CommandName): SlashCommandBuilder {
  return gameCommand(name).setContexts(InteractionContextType.Guild);
}

/** A command that also works where only the user has installed the app. */
export function anywhereCommand(name: CommandName): SlashCommandBuilder {
  return gameCommand(name)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

export function choices<T extends string | number>(values: readonly T[]): { name: string; value: T }[] {
  return values.map((value) => ({ name: String(value), value }));
}

/** Reads an option that was declared with these choices. */
export function chosen<T extends string>(
  interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  name: string,
  values: readonly T[],
): T | undefined {
  return values.find((value) => value === interaction.options.getString(name));
}
