import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import type { TrieNode } from 'cspell-trie-lib';
import type { Source } from '../word-sources.js';
import { mayBeWord } from './amend.js';

/** The entries of a cspell dictionary that may be words. */
export async function readTrie(path: string): Promise<Source<Iterable<string>>> {
  const file = await readFile(path);
  async function parse(): Promise<Iterable<string>> {
    const { importTrie } = await import('cspell-trie-lib');
    return entriesOf(importTrie(gunzipSync(file).toString()));
  }
  return { contents: [file], parse };
}

/** Following only lower-case letters leaves out names, hyphens, and the trie's marked branches. */
function* entriesOf(root: TrieNode): Generator<string> {
  const unvisited: [prefix: string, node: TrieNode][] = [['', root]];
  while (unvisited.length > 0) {
    const [prefix, { f: endsEntry, c: children = {} }] = unvisited.pop()!;
    if (endsEntry && mayBeWord(prefix)) yield prefix;
    for (const letter in children)
      if (/\p{Ll}/u.test(letter)) unvisited.push([prefix + letter, children[letter]!]);
  }
}
