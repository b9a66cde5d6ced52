import type { Language } from '../../tilesets/tile-set.js';
import { readAsset, type Source, spellingRulesOf } from '../word-sources.js';

/**
 * A package's entries as playable words, with the model-written amendments in `assets/<language>`: `dropped-words`,
 * `added-words`, and `two-letter-words`, which replaces all the words of two tiles.
 */
export function amend(language: Language, entries: Source<Iterable<string>>): Source<Iterable<string>> {
  const { toWord } = spellingRulesOf(language);
  const read = (name: string): string[] => readAsset(language, name).flatMap((entry) => toWord(entry) ?? []);
  const dropped = new Set(read('dropped-words'));
  const twoLetter = read('two-letter-words');
  const added = [...twoLetter, ...read('added-words')];

  function* wordsOf(spellings: Iterable<string>): Generator<string> {
    for (const spelling of spellings) {
      const word = toWord(spelling);
      if (word && !dropped.has(word) && (word.length > 2 || twoLetter.length === 0)) yield word;
    }
    yield* added;
  }
  return {
    contents: [...entries.contents, JSON.stringify([[...dropped], twoLetter, added])],
    parse: async () => wordsOf(await entries.parse()),
  };
}

/**
 * Whether an entry of a spelling dictionary may be a word. Capitals mark its names, but nothing marks its
 * abbreviations, which are nearly all of the entries that have no vowel.
 */
export const mayBeWord = (entry: string): boolean =>
  /^[\p{Ll}·]+$/u.test(entry) && /[aeiouyà-æè-ïò-öù-üÿœąę]/.test(entry);
