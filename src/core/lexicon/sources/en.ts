import { ADDED_WORDS, DROPPED_WORDS } from '../english/amendments.js';
import { COMMON_TIERS, FAMILIAR_TIERS, parseTiers, readTiers } from '../english/common.js';
import { readPackageFile, type WordSources } from '../word-sources.js';

export const WORDS: WordSources = {
  builtIn: {
    name: 'Tripleword English (unofficial)',
    async read() {
      const json = await readPackageFile('an-array-of-english-words');
      return {
        contents: [json, JSON.stringify([DROPPED_WORDS, ADDED_WORDS])],
        parse: () => parseWords(json),
      };
    },
  },
  async readTiers() {
    const files = await Promise.all([readTiers(FAMILIAR_TIERS), readTiers(COMMON_TIERS)]);
    return {
      contents: files.flat(),
      parse() {
        const [familiar, common] = [parseTiers(files[0]), parseTiers(files[1])];
        return {
          isCommon: (word) => common.has(word),
          isFamiliar: (word) => familiar.has(word),
          minCommonShare: 0.05,
        };
      },
    };
  },
  // An accented entry is no word: CAFÉ is not CAFE.
  toWord: (spelling) => (/^[a-z]{2,15}$/i.test(spelling) ? spelling.toUpperCase() : undefined),
};

function parseWords(json: Buffer): Set<string> {
  const listed = JSON.parse(json.toString().toUpperCase()) as string[];
  const words = new Set(listed.filter(({ length }) => length >= 2 && length <= 15));
  for (const word of DROPPED_WORDS) words.delete(word);
  for (const word of ADDED_WORDS) words.add(word);
  return words;
}
