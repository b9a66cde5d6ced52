import { GERMAN_TILES } from '../../tilesets/german.js';
import { foldingTo, readFrequent, type WordSources } from '../word-sources.js';

/** No list on npm is fit for play, so German has none built in. */
export const WORDS: WordSources = {
  readTiers: () => readFrequent(GERMAN_TILES),
  toWord: foldingTo(GERMAN_TILES),
  capitalisesNouns: true,
};
