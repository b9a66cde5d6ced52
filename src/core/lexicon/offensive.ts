import { createRequire } from 'node:module';
import { TILE_SETS } from '../tilesets/index.js';
import { foldWord, type Language, spellTiles } from '../tilesets/tile-set.js';
import { isOffensive, OFFENSIVE_FINGERPRINT, SUREST } from './english/offensive.js';
import { readAsset } from './word-sources.js';

interface OffensiveWords {
  /** Takes a word in capitals. */
  has: (word: string) => boolean;
  /** Changes whenever `has` does. */
  fingerprint: string;
}

/** The lists of `cuss` to use, for languages whose own patterns do not cover them. */
const CUSS_LISTS: Partial<Record<Language, string[]>> = { it: ['it'], pt: ['pt', 'pt-pt'] };

const known: Partial<Record<Language, OffensiveWords>> = {
  en: { has: isOffensive, fingerprint: OFFENSIVE_FINGERPRINT },
};

export const offensiveWordsOf = (language: Language): OffensiveWords => (known[language] ??= read(language));

/** Each entry of the model-written file is a pattern for a whole word, which covers its inflections. */
function read(language: Language): OffensiveWords {
  const pattern = new RegExp(`^(?:${readAsset(language, 'offensive-words').join('|')})$`);
  const rated = ratedOffensive(language);
  return {
    has: (word) => rated.has(word) || pattern.test(spellTiles(TILE_SETS[language], word)),
    fingerprint: [pattern.source, ...rated].join(),
  };
}

/** The words that `cuss` is surest of, less those that have an everyday sense. */
function ratedOffensive(language: Language): Set<string> {
  const rated = new Set<string>();
  for (const list of CUSS_LISTS[language] ?? []) {
    const { cuss } = createRequire(import.meta.url)(`cuss/${list}`) as { cuss: Record<string, number> };
    for (const word in cuss) if (cuss[word] === SUREST) rated.add(foldWord(TILE_SETS[language], word));
  }
  for (const word of readAsset(language, 'inoffensive-words')) rated.delete(word);
  return rated;
}
