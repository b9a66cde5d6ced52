import { LANGUAGES } from '../../core/tilesets/tile-set.js';
import { languageName, type Locale } from './locale.js';

const UNOFFICIAL: Record<Locale, string> = {
  en: 'unofficial',
  es: 'no oficial',
  fr: 'non officiel',
  de: 'inoffiziell',
};

/** A built-in list's name, which is stored in English, in the reader's language. Any other list keeps its own. */
export function listName(locale: Locale, name: string): string {
  const [, english] = /^Tripleword (\w+) \(unofficial\)$/.exec(name) ?? [];
  const language = english && LANGUAGES.find((each) => languageName('en', each) === english);
  return language ? `Tripleword ${languageName(locale, language)} (${UNOFFICIAL[locale]})` : name;
}
