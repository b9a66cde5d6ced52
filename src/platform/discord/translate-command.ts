import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { choiceNames as germanChoices } from '../locales/de/names.js';
import { choiceNames as spanishChoices } from '../locales/es/names.js';
import { choiceNames as frenchChoices } from '../locales/fr/names.js';
import { languageName, type Locale } from '../locales/locale.js';

type Names = Partial<Record<string, string>>;

interface CommandTranslation {
  name: string;
  description: string;
  /** An option needs `choices` only for those that its locale's `names.ts` lacks. */
  options?: Record<string, [name: string, description: string, choices?: Names] | CommandTranslation>;
}

/** By command. A subcommand stands among its command's options. */
export type CommandTranslations = Record<string, Partial<Record<Locale, CommandTranslation>>>;

const TRANSLATED: { locale: Locale; tags: string[]; choiceNames: Names }[] = [
  { locale: 'es', tags: ['es-ES', 'es-419'], choiceNames: spanishChoices },
  { locale: 'fr', tags: ['fr'], choiceNames: frenchChoices },
  { locale: 'de', tags: ['de'], choiceNames: germanChoices },
];

/** A command, a subcommand or an option, as Discord is sent it. */
interface Named {
  name: string;
  options?: Named[];
  choices?: { value: string | number }[];
}

type Translated = CommandTranslation & { choices?: Names };

/** Adds the names and descriptions that Discord shows in other locales. Those that are missing stay in English. */
export function translateCommand<T extends Named>(
  command: T,
  translationIn: (locale: Locale) => Translated | undefined,
): T {
  return {
    ...command,
    name_localizations: localized(({ locale }) => translationIn(locale)?.name),
    description_localizations: localized(({ locale }) => translationIn(locale)?.description),
    options: command.options?.map((option) =>
      translateCommand(option, (locale) => optionIn(translationIn(locale), option.name)),
    ),
    choices: command.choices?.map((choice) => ({
      ...choice,
      name_localizations: localized(({ locale, choiceNames }) => {
        const language = LANGUAGES.find((code) => code === choice.value);
        return (
          translationIn(locale)?.choices?.[choice.value] ??
          (language ? languageName(locale, language) : choiceNames[choice.value])
        );
      }),
    })),
  };
}

export function optionIn(command: CommandTranslation | undefined, name: string): Translated | undefined {
  const option = command?.options?.[name];
  return Array.isArray(option) ? { name: option[0], description: option[1], choices: option[2] } : option;
}

function localized(pick: (target: (typeof TRANSLATED)[number]) => string | undefined): Names {
  const entries = TRANSLATED.flatMap((target) => {
    const text = pick(target);
    return text ? target.tags.map((tag) => [tag, text] as const) : [];
  });
  return Object.fromEntries(entries);
}

/** Leaves only these languages among the choices of each `language` option. */
export function offering<T extends Named>(command: T, languages: readonly string[]): T {
  const isOffered = ({ value }: { value: unknown }): boolean =>
    command.name !== 'language' || languages.includes(String(value));
  return {
    ...command,
    choices: command.choices?.filter(isOffered),
    options: command.options?.map((option) => offering(option, languages)),
  };
}
