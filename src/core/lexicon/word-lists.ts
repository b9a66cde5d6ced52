import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Logger } from 'pino';
import type { Language } from '../tilesets/tile-set.js';
import { wordList, type WordList } from './word-list.js';
import { wordSourcesOf } from './word-sources.js';
import type { Loaded } from './worker.js';

/** The operator's files, which replace the built-in lists. */
export type WordFiles = Partial<Record<Language, string>>;

export type NoWordList = { refused: 'no-word-list'; language: Language };

/** A process's word lists. English comes loaded; each other is loaded on first use, off the main thread. */
export class WordLists {
  readonly #lists = new Map<Language, Promise<WordList | NoWordList>>();

  constructor(
    readonly english: WordList,
    private readonly files: WordFiles,
    private readonly log: Logger,
  ) {
    this.#lists.set('en', Promise.resolve(english));
  }

  get(language: Language): Promise<WordList | NoWordList> {
    const list = this.#lists.get(language) ?? this.#load(language);
    this.#lists.set(language, list);
    return list;
  }

  async #load(language: Language): Promise<WordList | NoWordList> {
    const file = this.files[language];
    if (file === undefined && !(await wordSourcesOf(language)).builtIn)
      return { refused: 'no-word-list', language };
    try {
      // A thread cannot load TypeScript, so this is the built file even when the caller is not.
      const worker = new Worker(createRequire(import.meta.url).resolve('#lexicon-worker'), {
        workerData: { language, file },
      });
      const [{ name, compiled, notices }] = (await once(worker, 'message')) as [Loaded];
      for (const notice of notices) this.log.warn(notice);
      this.log.info(
        { name, words: compiled.size, skippedLines: compiled.skippedLines },
        'Read the word list',
      );
      return wordList(language, name, compiled);
    } catch (err) {
      this.log.error({ err, language }, 'Could not read a word list');
      // The file may be back by the next request.
      this.#lists.delete(language);
      return { refused: 'no-word-list', language };
    }
  }
}
