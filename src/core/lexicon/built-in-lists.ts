import { TILE_SETS } from '../tilesets/index.js';
import type { Language } from '../tilesets/tile-set.js';
import type { Source } from './word-sources.js';

/** A list that comes with the bot. Its words are tiles, in capitals, in any order and perhaps repeated. */
export interface BuiltInList {
  read: () => Promise<Source<Iterable<string>>>;
}

/** Each is imported on first use, so that a language costs nothing until then. */
export const BUILT_IN: Partial<Record<Language, () => Promise<BuiltInList>>> = {
  en: () => import('./sources/en.js'),
  es: () => import('./sources/es.js'),
  fr: () => import('./sources/fr.js'),
  ca: () => import('./sources/ca.js'),
  pl: () => import('./sources/pl.js'),
};

export const builtInName = (language: Language): string =>
  `Tripleword ${TILE_SETS[language].distribution} (unofficial)`;
