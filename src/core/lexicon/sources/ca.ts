// dictionary-ca (Softcatalà's, used under LGPL-2.1 or later), with model-written amendments.
import { readFile } from 'node:fs/promises';
import { pathInPackage, type Source } from '../word-sources.js';
import { amend, mayBeWord } from './amend.js';

export async function read(): Promise<Source<Iterable<string>>> {
  const affixes = pathInPackage('dictionary-ca', 'index.aff');
  const stems = pathInPackage('dictionary-ca', 'index.dic');
  const contents = await Promise.all([readFile(affixes), readFile(stems)]);
  return amend('ca', { contents, parse: () => expand(affixes, stems) });
}

/** Every form of every stem that may be a word. */
export async function expand(affixes: string, stems: string): Promise<Iterable<string>> {
  const { HunspellReader } = await import('hunspell-reader');
  const reader = await HunspellReader.createFromFiles(affixes, stems);
  // Rules that join an article or pronoun (l'home, donar-li) would make millions of forms, and no word.
  const { PFX = [], SFX = [] } = reader.aff.affInfo;
  for (const [, rule] of [...PFX, ...SFX]) {
    const changes = [...rule.substitutionSets.values()].flatMap(({ substitutions }) => substitutions);
    if (changes.every(({ attach }) => /['-]/.test(attach))) rule.substitutionsForRegExps = [];
  }
  return reader.wholeWords().filter(mayBeWord);
}
