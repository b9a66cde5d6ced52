// The first step in loading a list: from its file or package to its packed words.
import { InputError } from '../input-error.js';
import { decodeText, MEGABYTE, readFileBytes } from '../text-file.js';
import { TILE_SETS } from '../tilesets/index.js';
import type { Language } from '../tilesets/tile-set.js';
import { BUILT_IN } from './built-in-lists.js';
import { cachePath, readCache, writeCache } from './disk-cache.js';
import { packWords, unpackWords } from './packed-words.js';
import { type ListContents, parseWordFile } from './word-file.js';
import { type Source, spellingRulesOf } from './word-sources.js';

const MAX_FILE_BYTES = 64 * MEGABYTE;
/** Part of the cache's key. Change it when the same bytes would give other words. */
const READER_VERSION = 'words 1';

/** Where a list comes from: a file, or else the language's built-in list. */
export interface ListOrigin {
  language: Language;
  file?: string;
}

/** What `readContents` made of the same bytes before. */
export async function cachedContents(origin: ListOrigin): Promise<ListContents | undefined> {
  const found = await readCache(pathOf(origin, await sourceOf(origin)));
  return found && (JSON.parse(Buffer.from(found).toString()) as ListContents);
}

/** Reads a list, which takes seconds if it is long, and caches the result. A file that is unfit is an `InputError`. */
export async function readContents(origin: ListOrigin): Promise<ListContents> {
  const source = await sourceOf(origin);
  const contents = await source.parse();
  await writeCache(pathOf(origin, source), Buffer.from(JSON.stringify(contents)));
  return contents;
}

/** Every word of a list at once, for tests and tools. */
export async function readWords(language: Language, file?: string): Promise<{ words: Set<string> }> {
  const { words } = (await cachedContents({ language, file })) ?? (await readContents({ language, file }));
  return { words: new Set(unpackWords(TILE_SETS[language], words)) };
}

const pathOf = ({ language }: ListOrigin, { contents }: Source<unknown>): string =>
  cachePath([READER_VERSION, JSON.stringify(TILE_SETS[language]), ...contents], 'words');

const sourceOf = async ({ language, file }: ListOrigin): Promise<Source<ListContents>> =>
  file === undefined ? builtInSource(language) : fileSource(language, file);

async function builtInSource(language: Language): Promise<Source<ListContents>> {
  const source = await (await BUILT_IN[language]?.())?.read();
  if (!source)
    throw new InputError(
      `No word list is built in for "${language}". Give a file of words: docs/word-lists.md says where to get one.`,
    );
  return {
    contents: source.contents,
    parse: async () => ({ words: packWords(TILE_SETS[language], await source.parse()), skipped: {} }),
  };
}

function fileSource(language: Language, file: string): Source<ListContents> {
  const bytes = readFileBytes(file, MAX_FILE_BYTES);
  function parse(): ListContents {
    try {
      return parseWordFile(decodeText(bytes), spellingRulesOf(language));
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      throw new InputError(`Cannot use the word list ${file}. ${cause.message}`, { cause });
    }
  }
  return { contents: [bytes], parse };
}
