// an-array-of-spanish-words (MIT), with model-written amendments.
import { SPANISH_TILES } from '../../tilesets/spanish.js';
import {
  amended,
  foldingTo,
  readAsset,
  readFrequent,
  readPackageFile,
  type WordSources,
} from '../word-sources.js';

export const WORDS: WordSources = {
  builtIn: {
    name: 'Tripleword Spanish (unofficial)',
    async read() {
      const json = await readPackageFile('an-array-of-spanish-words');
      const [dropped, added] = [readAsset('es', 'dropped-words'), readAsset('es', 'added-words')];
      return {
        contents: [json, JSON.stringify([dropped, added])],
        parse: () => amended(SPANISH_TILES, JSON.parse(json.toString()) as string[], dropped, added),
      };
    },
  },
  readTiers: () => readFrequent(SPANISH_TILES),
  toWord: foldingTo(SPANISH_TILES),
};
