import { SlashCommandBuilder } from '@discordjs/builders';
import type { ApplicationCommandOptionBase } from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType, Locale } from 'discord.js';
import type {
  APIApplicationCommandOptionChoice,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  LocalizationMap,
} from 'discord.js';
import { germanCommands } from '../languages/de/messages/commands.js';
import { commands } from '../languages/en/messages/commands.js';
import { spanishCommands } from '../languages/es/messages/commands.js';
import { frenchCommands } from '../languages/fr/messages/commands.js';
import type { ChoiceValue, CommandName, CommandTranslations, OptionName } from '../languages/messages.js';

const TRANSLATIONS: Partial<Record<Locale, CommandTranslations>> = {
  [Locale.SpanishES]: spanishCommands,
  [Locale.SpanishLATAM]: spanishCommands,
  [Locale.French]: frenchCommands,
  [Locale.German]: germanCommands,
};

const localized = (pick: (translations: CommandTranslations) => string): LocalizationMap =>
  Object.fromEntries(
    Object.entries(TRANSLATIONS).map(([locale, translations]) => [locale, pick(translations)]),
  );

/** An option's name as this user sees it. */
export const optionNameIn = (locale: Locale, name: OptionName): string =>
  TRANSLATIONS[locale]?.optionNames[name] ?? name;

/** Gives an option its name and its description, in every language. */
export function named<Option extends ApplicationCommandOptionBase, Name extends CommandName>(
  option: Option,
  command: Name,
  name: OptionName<Name>,
): Option {
  const describe = ({ options }: { description: string; options?: Record<string, string> }): string =>
    options?.[name] ?? name;
  return option
    .setName(name)
    .setNameLocalizations(localized(({ optionNames }) => optionNames[name]))
    .setDescription(describe(commands[command]))
    .setDescriptionLocalizations(localized(({ descriptions }) => describe(descriptions[command])));
}

/** A command that needs the bot in the channel. */
export function gameCommand(name: CommandName): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setNameLocalizations(localized(({ commandNames }) => commandNames[name]))
    .setDescription(commands[name].description)
    .setDescriptionLocalizations(localized(({ descriptions }) => descriptions[name].description))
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

export function choices<T extends ChoiceValue | number>(
  values: readonly T[],
): APIApplicationCommandOptionChoice<T>[] {
  const namesOf = (value: ChoiceValue | number): LocalizationMap | undefined =>
    typeof value === 'number' ? undefined : localized(({ choiceNames }) => choiceNames[value]);
  return values.map((value) => ({ name: String(value), name_localizations: namesOf(value), value }));
}

/** Reads an option that was declared with these choices. */
export function chosen<T extends string>(
  interaction: ChatInputCommandInteraction | AutocompleteInteraction,
  name: string,
  values: readonly T[],
): T | undefined {
  return values.find((value) => value === interaction.options.getString(name));
}
