import { TILE_SETS } from '../tilesets/index.js';
import type { Language } from '../tilesets/tile-set.js';
import { buildGraph } from './build-graph.js';
import { cached, type Compiled, type Contents } from './graph-cache.js';
import { holds, type Lexicon, VOCABULARIES } from './graph.js';
import { offensiveWordsOf } from './offensive.js';
import { readWordSource } from './read-words.js';
import type { Words } from './word-file.js';
import { type Tiers, wordSourcesOf } from './word-sources.js';

/** Part of the cache's key. Change it when the same bytes would give another graph: a new layout or file reader. */
const GRAPH_FORMAT = 'gaddag 4';

export interface WordList extends Compiled {
  name: string;
  lexicon: Lexicon;
  /** Whether the list holds `word`, given in upper case. */
  has: (word: string) => boolean;
  /** Whether `word` is in the list, in everyday use and not offensive. */
  isCommon: (word: string) => boolean;
}

/** The list in `file`, or else the built-in one. `warn` hears of skipped lines and doubtful words. */
export async function loadWordList(
  language: Language,
  file?: string,
  warn: (notice: string) => void = console.warn,
): Promise<WordList> {
  const [source, tiers] = await Promise.all([
    readWordSource(language, file),
    (await wordSourcesOf(language)).readTiers(),
  ]);
  const inputs = [
    GRAPH_FORMAT,
    language,
    offensiveWordsOf(language).fingerprint,
    ...tiers.contents,
    ...source.contents,
  ];
  const compiled = await cached(inputs, async () =>
    compile(language, await source.parse(), await tiers.parse()),
  );
  const notice = source.notice?.(compiled.skippedLines);
  if (notice) warn(notice);
  return wordList(language, source.name, compiled);
}

/** A graph with its look-ups. It is apart from `loadWordList`, so that the closures keep no file in memory. */
export function wordList(language: Language, name: string, compiled: Compiled): WordList {
  const lexicon = { id: compiled.id, tileSet: TILE_SETS[language], graph: compiled.graph };
  return {
    ...compiled,
    name,
    lexicon,
    has: (word) => holds(lexicon, word, 'all'),
    isCommon: (word) => holds(lexicon, word, 'common'),
  };
}

function compile(language: Language, { words, skippedLines }: Words, tiers: Tiers): Contents {
  const offensive = offensiveWordsOf(language);
  const { all, inoffensive, familiar, common } = VOCABULARIES;
  const listed = [...words];
  const hasCommon = listed.filter(tiers.isCommon).length >= words.size * tiers.minCommonShare;
  const graph = buildGraph(TILE_SETS[language], listed, (word) => {
    if (offensive.has(word)) return all;
    if (tiers.isCommon(word) || !hasCommon) return all | inoffensive | familiar | common;
    return tiers.isFamiliar(word) ? all | inoffensive | familiar : all | inoffensive;
  });
  return { graph, size: words.size, skippedLines };
}
