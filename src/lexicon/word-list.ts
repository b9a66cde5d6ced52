import { basename } from 'node:path';
import { buildGraph } from './build-graph.js';
import { COMMON_TIERS, FAMILIAR_TIERS, parseTiers, readTiers } from '../languages/en/common.js';
import { cached } from './graph-cache.js';
import type { Compiled } from './graph-cache.js';
import { holds, VOCABULARIES } from './graph.js';
import type { Lexicon } from './graph.js';
import { ENGLISH_TILES } from '../languages/en/tiles.js';
import { isOffensive, OFFENSIVE_FINGERPRINT } from '../languages/en/offensive.js';
import { readWordSource } from './read-words.js';
import type { Words } from './word-file.js';

/** Part of the cache's key. Change it when the same bytes would give another graph: a new layout or file reader. */
const GRAPH_FORMAT = 'gaddag 4';

/** The least share of everyday words in an English list. Below it all words count as common, or low levels could not play. */
const MIN_COMMON_SHARE = 0.05;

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
  file?: string,
  warn: (notice: string) => void = console.warn,
): Promise<WordList> {
  const [source, familiar, common] = await Promise.all([
    readWordSource(file),
    readTiers(FAMILIAR_TIERS),
    readTiers(COMMON_TIERS),
  ]);
  const inputs = [GRAPH_FORMAT, OFFENSIVE_FINGERPRINT, ...familiar, ...common, ...source.contents];
  const compiled = await cached(inputs, () =>
    compile(source.parse(), parseTiers(familiar), parseTiers(common)),
  );
  const notice = source.notice?.(compiled.skippedLines);
  if (notice) warn(notice);
  return wordList(file === undefined ? 'Tripleword English (unofficial)' : basename(file), compiled);
}

/** A graph with its look-ups. It is apart from `loadWordList`, so that the closures keep no file in memory. */
function wordList(name: string, compiled: Compiled): WordList {
  const lexicon = { tileSet: ENGLISH_TILES, graph: compiled.graph };
  return {
    ...compiled,
    name,
    lexicon,
    has: (word) => holds(lexicon, word, 'all'),
    isCommon: (word) => holds(lexicon, word, 'common'),
  };
}

function compile(
  { words, skippedLines }: Words,
  familiarWords: Set<string>,
  commonWords: Set<string>,
): Compiled {
  const { all, polite, familiar, common } = VOCABULARIES;
  const listed = [...words];
  const isEnglish = listed.filter((word) => commonWords.has(word)).length >= words.size * MIN_COMMON_SHARE;
  const graph = buildGraph(ENGLISH_TILES, listed, (word) => {
    if (isOffensive(word)) return all;
    if (commonWords.has(word) || !isEnglish) return all | polite | familiar | common;
    return familiarWords.has(word) ? all | polite | familiar : all | polite;
  });
  return { graph, size: words.size, skippedLines };
}
