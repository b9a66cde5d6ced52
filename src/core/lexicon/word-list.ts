import { parse } from 'node:path';
import { TILE_SETS } from '../tilesets/index.js';
import type { Language } from '../tilesets/tile-set.js';
import { builtInName } from './built-in-lists.js';
import { cachedGraph, compileGraph } from './compile-graph.js';
import { type Graph, holds, type Lexicon } from './graph.js';
import { cachedContents, type ListOrigin, readContents } from './read-words.js';
import { describeContents } from './word-file.js';

/** All that a game needs to store in order to get the very same list again. */
export interface WordListRef {
  language: Language;
  name: string;
  /** A hash of the language and the words. */
  id: string;
}

/** A list that is ready to search. */
export interface WordList extends WordListRef {
  graph: Graph;
  lexicon: Lexicon;
  /** Whether the list holds `word`, given in upper case. */
  has: (word: string) => boolean;
  /** Whether `word` is in the list, in everyday use and not offensive. */
  isCommon: (word: string) => boolean;
}

/** A list without its graph, fit to store. */
export const refOf = ({ language, name, id }: WordListRef): WordListRef => ({ language, name, id });

/** A list's name is its file's, without the ending. */
export const nameOf = ({ language, file }: ListOrigin): string =>
  file === undefined ? builtInName(language) : parse(file).name.normalize();

/**
 * The list in `file`, or else the built-in one, built on this thread if it is not cached. `warn` is told what was
 * skipped, if anything. This is for tools and tests: the bot uses `WordLists`.
 */
export async function loadWordList(
  language: Language,
  file?: string,
  warn: (notice: string) => void = console.warn,
): Promise<WordList> {
  const origin = { language, file };
  const contents = (await cachedContents(origin)) ?? (await readContents(origin));
  if (Object.keys(contents.skipped).length > 0) warn(`Read ${file}. ${describeContents(contents)}`);
  const { id } = contents.words;
  const graph = (await cachedGraph(language, id)) ?? (await compileGraph(language, contents.words));
  return wordList({ language, name: nameOf(origin), id }, graph);
}

/** A graph with its look-ups. */
export function wordList({ language, name, id }: WordListRef, graph: Graph): WordList {
  const lexicon = { id, tileSet: TILE_SETS[language], graph };
  return {
    language,
    name,
    id,
    graph,
    lexicon,
    has: (word) => holds(lexicon, word, 'all'),
    isCommon: (word) => holds(lexicon, word, 'common'),
  };
}
