import { TILE_SETS } from '../tilesets/index.js';
import { type Language, spellTiles } from '../tilesets/tile-set.js';
import { isOffensive, OFFENSIVE_FINGERPRINT } from './english/offensive.js';
import { readAsset } from './word-sources.js';

interface OffensiveWords {
  /** Takes a word in capitals. */
  has: (word: string) => boolean;
  /** Changes whenever `has` does. */
  fingerprint: string;
}

const known: Partial<Record<Language, OffensiveWords>> = {
  en: { has: isOffensive, fingerprint: OFFENSIVE_FINGERPRINT },
};

export const offensiveWordsOf = (language: Language): OffensiveWords => (known[language] ??= read(language));

/** Each line of the model-written file is a pattern for a whole word, which covers its inflections. */
function read(language: Language): OffensiveWords {
  const pattern = new RegExp(`^(${readAsset(language, 'offensive-words').join('|')})$`);
  return { has: (word) => pattern.test(spellTiles(TILE_SETS[language], word)), fingerprint: pattern.source };
}
