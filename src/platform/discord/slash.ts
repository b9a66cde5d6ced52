// Declaring slash commands, and reading their options.

import {
  type SharedNameAndDescription,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from '@discordjs/builders';
import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
} from 'discord.js';
import type { ListOptions, WordLists } from '../../core/lexicon/word-lists.js';
import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { MAX_CHOICES } from './message.js';

/** A command about a server as a whole, which needs the bot there. */
export function serverCommand(name: string, description: string): SlashCommandBuilder {
  return named(new SlashCommandBuilder(), name, description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild);
}

/** A command that is also offered in DMs, and wherever only the user has installed the app. */
export function anywhereCommand(name: string, description: string): SlashCommandBuilder {
  return named(new SlashCommandBuilder(), name, description)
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

/** Registration narrows its choices to the languages that the bot can play. */
export const languageOption =
  (description: string) =>
  (option: SlashCommandStringOption): SlashCommandStringOption =>
    named(option, 'language', description).addChoices(choices(LANGUAGES));

/** The router suggests its values. */
export const listOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  named(option, 'list', 'The word list').setAutocomplete(true).setMaxLength(100);

export const listOptionsOf = (interaction: ChatInputCommandInteraction): ListOptions => ({
  language: chosen(interaction, 'language', LANGUAGES),
  list: interaction.options.getString('list') ?? undefined,
});

/** The names of the lists that hold what has been typed, in the language chosen or else in any. */
export function suggestLists(
  wordLists: WordLists,
  interaction: AutocompleteInteraction,
): APIApplicationCommandOptionChoice<string>[] {
  const typed = interaction.options.getFocused().trim().toLowerCase();
  const language = chosen(interaction, 'language', LANGUAGES);
  const names = new Set(
    (language ? [language] : wordLists.languages).flatMap((each) => wordLists.namesOf(each)),
  );
  return choices([...names].filter((name) => name.toLowerCase().includes(typed)).slice(0, MAX_CHOICES));
}
