// @cspell/dict-pl_pl (LGPL-3.0 or later), with model-written amendments.
import { pathInPackage, type Source } from '../word-sources.js';
import { amend } from './amend.js';
import { readTrie } from './trie.js';

export const read = async (): Promise<Source<Iterable<string>>> =>
  amend('pl', await readTrie(pathInPackage('@cspell/dict-pl_pl', 'pl_pl.trie.gz')));
