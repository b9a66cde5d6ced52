// Declaring slash commands, and reading their options.

import { type SharedNameAndDescription, SlashCommandBuilder } from '@discordjs/builders';
import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
} from 'discord.js';

/** A command that needs the bot in the channel. */
export function gameCommand(name: string, description: string): SlashCommandBuilder {
  return named(new SlashCommandBuilder(), name, description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM);
}

/** A command about a server as a whole. */
export function serverCommand(name: string, description: string): SlashCommandBuilder {
  return gameCommand(name, description).setContexts(InteractionContextType.Guild);
}

/** A command that also works where only the user has installed the app. */
export function anywhereCommand(name: string, description: string): SlashCommandBuilder {
  return gameCommand(name, description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

export const named = <T extends SharedNameAndDescription>(builder: T, name: string, description: string): T =>
  builder.setName(name).setDescription(description);

export const choices = <T extends string | number>(
  values: readonly T[],
): APIApplicationCommandOptionChoice<T>[] => values.map((value) => ({ name: String(value), value }));

/** Reads an option that was declared with these choices. */
export function chosen<T extends string>(
  interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  name: string,
  values: readonly T[],
): T | undefined {
  return values.find((value) => value === interaction.options.getString(name));
}
