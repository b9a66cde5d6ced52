// @cspell/dict-fr-fr (its data is MPL-2.0), with model-written amendments.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { TrieNode } from 'cspell-trie-lib';
import { FRENCH_TILES } from '../../tilesets/french.js';
import { amended, foldingTo, readAsset, readFrequent, type WordSources } from '../word-sources.js';

export const WORDS: WordSources = {
  builtIn: {
    name: 'Tripleword French (unofficial)',
    async read() {
      // The package exports only its settings, which lie beside the words.
      const settings = createRequire(import.meta.url).resolve('@cspell/dict-fr-fr');
      const trie = await readFile(join(settings, '../fr-fr.trie.gz'));
      const dropped = readAsset('fr', 'dropped-words');
      const added = [...readAsset('fr', 'two-letter-words'), ...readAsset('fr', 'added-words')];
      return {
        contents: [trie, JSON.stringify([dropped, added])],
        async parse() {
          const { importTrie } = await import('cspell-trie-lib');
          const listed = lowerCaseWords(importTrie(gunzipSync(trie).toString()));
          return amended(FRENCH_TILES, listed.filter(mayBeWord), dropped, added);
        },
      };
    },
  },
  readTiers: () => readFrequent(FRENCH_TILES),
  toWord: foldingTo(FRENCH_TILES),
};

/** Abbreviations are unmarked. Half of the two-letter entries are such, and nearly all that have no vowel. */
const mayBeWord = (entry: string): boolean => entry.length > 2 && /[aeiouyœæ]/.test(entry.normalize('NFD'));

/** Following only lower-case letters leaves out names, hyphens, and the trie's marked branches. */
function lowerCaseWords(node: TrieNode, prefix = '', found: string[] = []): string[] {
  if (node.f) found.push(prefix);
  for (const [letter, child] of Object.entries(node.c ?? {}))
    if (/\p{Ll}/u.test(letter)) lowerCaseWords(child, prefix + letter, found);
  return found;
}
