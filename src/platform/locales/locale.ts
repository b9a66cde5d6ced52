import type { Direction } from '../../core/rules/board.js';
import type { Language } from '../../core/tilesets/tile-set.js';

/** The languages that the bot speaks. They need not be the ones that it plays in. */
export const LOCALES = ['en', 'es', 'fr', 'de'] as const;
export type Locale = (typeof LOCALES)[number];

/** The locale for a tag such as `es-419` or a game's language, or English if the bot does not speak that. */
export const localeOf = (tag: string): Locale =>
  LOCALES.find((locale) => locale === tag.split('-')[0]) ?? 'en';

/** What a language is called in a locale. */
export const languageName = (locale: Locale, language: Language): string =>
  new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language;

/** Where a word lies, such as `8H` and `across`. */
export interface Coordinate {
  start: string;
  direction: Direction;
}
