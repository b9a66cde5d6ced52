import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { ADDED_WORDS, DROPPED_WORDS } from '../languages/en/amendments.js';
import { InputError } from '../input-error.js';
import { MEGABYTE, readTextFile } from '../text-file.js';
import { caseOf } from './word-entry.js';
import { parseWordFile, type ToWord, type Words } from './word-file.js';

const MAX_FILE_BYTES = 64 * MEGABYTE;

/** English's rule for its lists. An accented entry is no word: CAFÉ is not CAFE. */
export const toEnglishWord: ToWord = (spelling) =>
  /^[a-z]{2,15}$/i.test(spelling) ? spelling.toUpperCase() : undefined;

/** A list before its words are needed, which they are not if its graph is cached. */
export interface WordSource {
  /** All that the words depend on. */
  contents: (string | Buffer)[];
  parse: () => Words;
  /** What to tell the list's owner; nothing for a clean file. */
  notice?: (skippedLines: number) => string | undefined;
}

/** The words in `file`, or else the built-in ones. */
export async function readWords(file?: string): Promise<Words> {
  return (await readWordSource(file)).parse();
}

export async function readWordSource(file?: string): Promise<WordSource> {
  if (file !== undefined) return readOwnSource(file);
  // Importing the list would keep a second copy of it in memory for good.
  const json = await readFile(createRequire(import.meta.url).resolve('an-array-of-english-words'));
  return {
    contents: [json, JSON.stringify([DROPPED_WORDS, ADDED_WORDS])],
    parse: () => parseBuiltInWords(json),
  };
}

function readOwnSource(file: string): WordSource {
  const text = readTextFile(file, MAX_FILE_BYTES);
  let read: Words | undefined;
  const parse = (): Words => (read ??= parseOwnWords(file, text));
  return {
    contents: [text],
    parse,
    // With nothing skipped only names can draw a warning, so a cached list in one case need not be parsed.
    notice: (skippedLines) =>
      skippedLines > 0 || caseOf(text) === 'mixed' ? noticeOf(file, parse()) : undefined,
  };
}

function parseOwnWords(file: string, text: string): Words {
  try {
    return parseWordFile(text, toEnglishWord);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`Cannot use the word list ${file}. ${cause.message}`, { cause });
  }
}

function noticeOf(file: string, { words, skippedLines, warnings }: Words): string | undefined {
  if (skippedLines === 0 && warnings.length === 0) return undefined;
  return [`Read ${file}. Words taken: ${words.size}. Lines skipped: ${skippedLines}.`, ...warnings].join(' ');
}

function parseBuiltInWords(json: Buffer): Words {
  const listed = JSON.parse(json.toString().toUpperCase()) as string[];
  const words = new Set(listed.filter(({ length }) => length >= 2 && length <= 15));
  for (const word of DROPPED_WORDS) words.delete(word);
  for (const word of ADDED_WORDS) words.add(word);
  return { words, skippedLines: 0, warnings: [] };
}
