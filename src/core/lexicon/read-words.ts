import { basename } from 'node:path';
import { InputError } from '../input-error.js';
import { MEGABYTE, readTextFile } from '../text-file.js';
import type { Language } from '../tilesets/tile-set.js';
import { caseOf } from './word-entry.js';
import { parseWordFile, type Words } from './word-file.js';
import { type Source, type WordSources, wordSourcesOf } from './word-sources.js';

const MAX_FILE_BYTES = 64 * MEGABYTE;

/** A list before its words are needed, which they are not if its graph is cached. */
export interface WordSource extends Source<Words> {
  name: string;
  /** What to tell the list's owner; nothing for a clean file. */
  notice?: (skippedLines: number) => string | undefined;
}

/** The words in `file`, or else the built-in ones. */
export async function readWords(language: Language, file?: string): Promise<Words> {
  return (await readWordSource(language, file)).parse();
}

export async function readWordSource(language: Language, file?: string): Promise<WordSource> {
  const sources = await wordSourcesOf(language);
  if (file !== undefined) return readOwnSource(sources, file);
  if (!sources.builtIn)
    throw new InputError(
      `No word list is built in for "${language}". Give a file of words: docs/languages.md says where to get one.`,
    );
  const { contents, parse } = await sources.builtIn.read();
  return {
    name: sources.builtIn.name,
    contents,
    parse: async () => ({ words: await parse(), skippedLines: 0, warnings: [] }),
  };
}

function readOwnSource(sources: WordSources, file: string): WordSource {
  const text = readTextFile(file, MAX_FILE_BYTES);
  let read: Words | undefined;
  const parse = (): Words => (read ??= parseOwnWords(sources, file, text));
  return {
    name: basename(file),
    contents: [text],
    parse,
    // With nothing skipped only names can draw a warning, so a cached list in one case need not be parsed.
    notice: (skippedLines) =>
      skippedLines > 0 || caseOf(text) === 'mixed' ? noticeOf(file, parse()) : undefined,
  };
}

function parseOwnWords({ toWord, capitalisesNouns }: WordSources, file: string, text: string): Words {
  try {
    return parseWordFile(text, toWord, capitalisesNouns);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`Cannot use the word list ${file}. ${cause.message}`, { cause });
  }
}

function noticeOf(file: string, { words, skippedLines, warnings }: Words): string | undefined {
  if (skippedLines === 0 && warnings.length === 0) return undefined;
  return [`Read ${file}. Words taken: ${words.size}. Lines skipped: ${skippedLines}.`, ...warnings].join(' ');
}
