import { LANGUAGES } from '../rules/tile-set.js';
import type { Language } from '../rules/tile-set.js';
import { english } from './en/messages/index.js';
import type { Markup } from './markup.js';
import type { Messages } from './messages.js';

const CATALOGUES: Record<Language, () => Promise<(markup: Markup) => Messages>> = {
  en: () => Promise.resolve(english),
  es: async () => (await import('./es/messages/index.js')).spanish,
  fr: async () => (await import('./fr/messages/index.js')).french,
  de: async () => (await import('./de/messages/index.js')).german,
};

/** The language of a locale such as `es-419`, or English if there is no catalogue for it. */
export const languageOfLocale = (locale: string): Language =>
  LANGUAGES.find((language) => language === locale.split('-')[0]) ?? 'en';

/** Gives each language's catalogue in this markup, loading it on first use. */
export function cataloguesIn(markup: Markup): (language: Language) => Promise<Messages> {
  const loaded: Partial<Record<Language, Messages>> = {};
  return async (language) => (loaded[language] ??= (await CATALOGUES[language]())(markup));
}
