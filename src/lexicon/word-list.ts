import { basename } from 'node:path';
import { buildGraph } from './build-graph.js';
import { COMMON_TIERS, FAMILIAR_TIERS, parseTiers, readTiers } from '../languages/en/common.js';
import { cached } from './graph-cache.js';
import type { Compiled } from './graph-cache.js';
import { holds, VOCABULARIES } from './graph.js';
import type { Graph } from './graph.js';
import { isOffensive, OFFENSIVE_FINGERPRINT } from '../languages/en/offensive.js';
import { readWordSource } from './read-words.js';
import type { Words } from './word-file.js';

/** Change this when the same bytes would give another graph: a new layout, or a new way to read a file. */
const GRAPH_FORMAT = 'gaddag 2';

/** A list with a smaller share of everyday words is not everyday English, so all its words count as common. */
const MIN_COMMON_SHARE = 0.05;

/** All that a search needs. Posting it to a thread shares its memory. */
export interface Lexicon {
  graph: Graph;
}

export interface WordList extends Compiled {
  name: string;
  lexicon: Lexicon;
  /** `word` is in upper case. */
  has: (word: string) => boolean;
  /** In the list, in everyday use and not offensive. */
  isCommon: (word: string) => boolean;
}

/** The list in `file`, or else the built-in one. */
export async function loadWordList(file?: string): Promise<WordList> {
  const [source, familiar, common] = await Promise.all([
    readWordSource(file),
    readTiers(FAMILIAR_TIERS),
    readTiers(COMMON_TIERS),
  ]);
  const inputs = [GRAPH_FORMAT, OFFENSIVE_FINGERPRINT, ...familiar, ...common, ...source.contents];
  const compiled = await cached(inputs, () =>
    compile(source.parse(), parseTiers(familiar), parseTiers(common)),
  );
  return wordList(file === undefined ? 'Tripleword English (unofficial)' : basename(file), compiled);
}

// Apart from `loadWordList`, so that these closures do not keep its files in memory.
function wordList(name: string, compiled: Compiled): WordList {
  const { graph } = compiled;
  return {
    ...compiled,
    name,
    lexicon: { graph },
    has: (word) => holds(graph, word, 'all'),
    isCommon: (word) => holds(graph, word, 'common'),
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
  const graph = buildGraph(listed, (word) => {
    if (isOffensive(word)) return all;
    if (commonWords.has(word) || !isEnglish) return all | polite | familiar | common;
    return familiarWords.has(word) ? all | polite | familiar : all | polite;
  });
  return { graph, size: words.size, skippedLines };
}
