import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { ADDED_WORDS, DROPPED_WORDS } from '../languages/en/amendments.js';
import { InputError } from '../input-error.js';
import { MEGABYTE, readTextFile } from '../text-file.js';
import { hasRunsOfWords, parseWordFile, type Words } from './word-file.js';

const MAX_FILE_BYTES = 64 * MEGABYTE;

/** A list as it was read. Parsing takes far longer, and a cache may make it needless. */
export interface WordSource {
  /** All that the words depend on. */
  contents: (string | Buffer)[];
  parse: () => Words;
}

/** The words in `file`, or else the built-in ones. */
export async function readWords(file?: string): Promise<Words> {
  return (await readWordSource(file)).parse();
}

export async function readWordSource(file?: string): Promise<WordSource> {
  if (file !== undefined) {
    const text = readTextFile(file, MAX_FILE_BYTES);
    return { contents: [text], parse: () => parseOwnWords(file, text) };
  }
  // Importing the list would keep a second copy of it in memory for good.
  const json = await readFile(createRequire(import.meta.url).resolve('an-array-of-english-words'));
  return {
    contents: [json, JSON.stringify([DROPPED_WORDS, ADDED_WORDS])],
    parse: () => parseBuiltInWords(json),
  };
}

function parseOwnWords(file: string, text: string): Words {
  if (hasRunsOfWords(text))
    throw new InputError(`The word list ${file} has several words a line. It needs one.`);
  const read = parseWordFile(text);
  if (read.words.size > 0) return read;
  const cause = text.trim() === '' ? 'is empty' : 'has no line that starts with a word of 2 to 15 letters';
  throw new InputError(`The word list ${file} ${cause}. It needs one word a line.`);
}

function parseBuiltInWords(json: Buffer): Words {
  const listed = JSON.parse(json.toString().toUpperCase()) as string[];
  const words = new Set(listed.filter(({ length }) => length >= 2 && length <= 15));
  for (const word of DROPPED_WORDS) words.delete(word);
  for (const word of ADDED_WORDS) words.add(word);
  return { words, skippedLines: 0 };
}
