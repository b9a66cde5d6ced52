// The second step in loading a list: from its packed words to its graph.
import { TILE_SETS } from '../tilesets/index.js';
import { alphabetOf, type Language } from '../tilesets/tile-set.js';
import { buildGraph } from './build-graph.js';
import { cachePath, readCache, writeCache } from './disk-cache.js';
import { type Graph, GRAPH_LAYOUT, VOCABULARIES } from './graph.js';
import { offensiveWordsOf } from './offensive.js';
import { type PackedWords, unpackWords } from './packed-words.js';
import { readTiers } from './tiers.js';
import type { Tiers } from './word-sources.js';

/** Part of the cache's key. Change it when the same files would put words in other tiers. */
const TIERS_VERSION = 'tiers 1';

/** A list needs this many common words, or this share of them. With fewer, all count, or low levels could not play. */
const ENOUGH_COMMON = { count: 1000, share: 0.05 };

/** What `compileGraph` made of the same words before. */
export async function cachedGraph(language: Language, id: string): Promise<Graph | undefined> {
  const found = await readCache(await pathOf(language, id));
  return found && new Int32Array(found);
}

/** Builds a list's graph, which takes seconds, and caches it. */
export async function compileGraph(language: Language, packed: Omit<PackedWords, 'size'>): Promise<Graph> {
  const tileSet = TILE_SETS[language];
  const tiers = await (await readTiers(language)).parse();
  const offensive = offensiveWordsOf(language);
  const hasCommon = hasEnoughCommon(unpackWords(tileSet, packed), tiers);
  const { all, inoffensive, familiar, common } = VOCABULARIES;
  const graph = buildGraph(tileSet, unpackWords(tileSet, packed), (word) => {
    if (offensive.has(word)) return all;
    if (!hasCommon || tiers.isCommon(word)) return all | inoffensive | familiar | common;
    return tiers.isFamiliar(word) ? all | inoffensive | familiar : all | inoffensive;
  });
  await writeCache(await pathOf(language, packed.id), new Uint8Array(graph.buffer));
  return graph;
}

function hasEnoughCommon(words: Iterable<string>, { isCommon }: Tiers): boolean {
  let size = 0;
  let common = 0;
  for (const word of words) {
    size++;
    if (isCommon(word) && ++common === ENOUGH_COMMON.count) return true;
  }
  return common >= size * ENOUGH_COMMON.share;
}

async function pathOf(language: Language, id: string): Promise<string> {
  const { contents } = await readTiers(language);
  const { fingerprint } = offensiveWordsOf(language);
  return cachePath(
    [GRAPH_LAYOUT, TIERS_VERSION, id, alphabetOf(TILE_SETS[language]), fingerprint, ...contents],
    'graph',
  );
}
