// @cspell/dict-fr-fr (its data is MPL-2.0), with model-written amendments.
import { pathInPackage, type Source } from '../word-sources.js';
import { amend } from './amend.js';
import { readTrie } from './trie.js';

export const read = async (): Promise<Source<Iterable<string>>> =>
  amend('fr', await readTrie(pathInPackage('@cspell/dict-fr-fr', 'fr-fr.trie.gz')));
