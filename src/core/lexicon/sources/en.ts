import { ADDED_WORDS, DROPPED_WORDS } from '../english/amendments.js';
import { readPackageFile, type Source } from '../word-sources.js';

export async function read(): Promise<Source<Iterable<string>>> {
  const json = await readPackageFile('an-array-of-english-words');
  function parse(): string[] {
    const listed = JSON.parse(json.toString().toUpperCase()) as string[];
    return listed
      .filter((word) => word.length >= 2 && word.length <= 15 && !DROPPED_WORDS.includes(word))
      .concat(ADDED_WORDS);
  }
  return { contents: [json, JSON.stringify([DROPPED_WORDS, ADDED_WORDS])], parse };
}
