import { parse } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { MINUTE } from '../rules/durations.js';
import type { Language } from '../tilesets/tile-set.js';
import { cachedGraph } from './compile-graph.js';
import type { Graph } from './graph.js';
import { inThread } from './in-thread.js';
import {
  blameSetting,
  isSameName,
  type OfferedList,
  offeredLists,
  type WordListSettings,
} from './list-settings.js';
import type { PackedWords } from './packed-words.js';
import { cachedContents } from './read-words.js';
import { describeContents, type ListContents } from './word-file.js';
import { wordList, type WordList, type WordListRef } from './word-list.js';

/** How long a list stays in memory after its last use. */
export const IDLE_TIME = 30 * MINUTE;

/** Which list is wanted: the very one that was stored, or else the one of that name, or else the default. */
export type ListChoice = WordListRef | { language: Language; name?: string; id?: undefined };

/** What a member asks for, or what a server's settings say. `list` is a list's name. */
export interface ListOptions {
  language?: Language;
  list?: string;
}

/** What a record stores of the list that it began with. One from before release 3 has no id, and may have no name. */
export interface StoredList {
  language: Language;
  wordList?: string;
  wordListId?: string;
}

export const storedList = ({ language, name, id }: WordListRef): Required<StoredList> => ({
  language,
  wordList: name,
  wordListId: id,
});

export type NoWordList =
  /** The bot has no list for the language. */
  | { refused: 'no-word-list'; language: Language }
  /** It has none of that name. `names` are those that it has. */
  | { refused: 'no-such-list'; language: Language; name: string; names: string[] }
  /** The list's words are lost, or it could not be built. The log has the cause, and the next request tries again. */
  | { refused: 'list-unavailable'; language: Language; name: string };

/** Durable storage for the words of lists that games may be using. `words` is ASCII text, of up to 2 MB or so. */
export interface WordArchive {
  keep(id: string, words: string): Promise<void>;
  find(id: string): Promise<string | undefined>;
}

/** What `checkWordLists` found. Several `WordLists` may share it. */
export interface CheckedLists {
  /** Each language's default comes before its others. */
  lists: readonly Entry[];
  /** The English default, which is always in memory. */
  english: WordList;
}

interface Entry extends OfferedList {
  /** A file's are read at the start, so that changing it does nothing until the next; a built-in list's on first use. */
  words?: PackedWords;
}

/**
 * Reads every file that the settings name, logs what each holds, and loads the English default. Anything wrong is an
 * `InputError` that names the setting, the file and the cause. A file that was read before is only hashed.
 */
export async function checkWordLists(settings: WordListSettings, log: Logger): Promise<CheckedLists> {
  const lists: Entry[] = offeredLists(settings, (notice) => log.warn(notice));
  for (const list of lists) if (list.file !== undefined) list.words = await readPacked(list, log);

  const english = lists.find(({ language }) => language === 'en')!;
  const words = (english.words ??= await readPacked(english, log));
  const graph = (await cachedGraph('en', words.id)) ?? (await inThread('compileGraph', 'en', words));
  return { lists, english: wordList({ ...english, id: words.id }, graph) };
}

/**
 * The word lists of a running bot. A list is built on first use, off the main thread, and leaves memory when idle.
 * Its words are archived before it is first handed out, so that its id finds it ever after.
 */
export class WordLists {
  /** The languages that can be played. */
  readonly languages: readonly Language[];

  /** By id. */
  readonly #graphs = new LRUCache<string, Graph>({
    ttl: IDLE_TIME,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    perf: { now: () => Date.now() },
  });
  /** The ids of lists that are known to be in the archive. */
  readonly #archived = new Set<string>();
  readonly #underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly checked: CheckedLists,
    private readonly archive: WordArchive,
    private readonly log: Logger,
  ) {
    this.languages = [...new Set(checked.lists.map(({ language }) => language))];
  }

  /** Whether some list is being read or built, which takes seconds. */
  get isBuilding(): boolean {
    return this.#underWay.size > 0;
  }

  /** The names of a language's lists, the default first. */
  namesOf(language: Language): string[] {
    return this.checked.lists.filter((list) => list.language === language).map(({ name }) => name);
  }

  /** The list that a member asks for. Whatever they leave out follows the server's settings. */
  resolve(asked: ListOptions, server: ListOptions): Promise<WordList | NoWordList> {
    return this.get(this.choiceFor(asked, server));
  }

  /** The list that a lobby, a game, a duplicate or a puzzle began with. */
  of(stored: StoredList): Promise<WordList | NoWordList> {
    return this.get(this.choiceOf(stored));
  }

  /** What `resolve` would get. A name alone also gives the language. A server's list that has gone counts as unset. */
  choiceFor({ language: asked, list }: ListOptions, server: ListOptions): ListChoice {
    const usual = server.language ?? 'en';
    const language = asked ?? [usual, ...this.languages].find((each) => this.offers(each, list)) ?? usual;
    const hasServerList = language === usual && this.offers(language, server.list);
    return { language, name: list ?? (hasServerList ? server.list : undefined) };
  }

  /** What `of` would get. With no id, that is the list of the same name, or else the language's default. */
  choiceOf({ language, wordList: name = '', wordListId: id }: StoredList): ListChoice {
    if (id !== undefined) return { language, name, id };
    // Release 2 kept the ending of a list's file in its name.
    return { language, name: [name, parse(name).name].find((each) => this.offers(language, each)) };
  }

  /** The name of the list that `get` would give, without loading it. */
  nameFor(choice: ListChoice): string | NoWordList {
    const entry = this.#entryFor(choice);
    return 'refused' in entry ? entry : entry.name;
  }

  /** Whether a language has a list of this name. */
  offers(language: Language, name: string | undefined): boolean {
    return name !== undefined && !('refused' in this.#entryFor({ language, name }));
  }

  /** A list, which may take a while. It rejects only if the archive does. */
  async get(choice: ListChoice): Promise<WordList | NoWordList> {
    if (choice.id !== undefined) return this.#load(choice);
    const entry = this.#entryFor(choice);
    if ('refused' in entry) return entry;

    const { language, name } = entry;
    try {
      entry.words ??= await this.#share(`read ${language} ${name}`, () => readPacked(entry, this.log));
    } catch (error) {
      return this.#unavailable(entry, error);
    }
    await this.#keep(entry.words);
    return this.#load({ language, name, id: entry.words.id });
  }

  /** Whether a list is in memory. Work that cannot wait, such as autocomplete, should ask first. */
  isLoaded(choice: ListChoice): boolean {
    const entry = this.#entryFor(choice);
    const id = choice.id ?? ('refused' in entry ? undefined : entry.words?.id);
    return id !== undefined && (id === this.checked.english.id || this.#graphs.has(id));
  }

  #entryFor({ language, name }: ListChoice): Entry | NoWordList {
    const lists = this.checked.lists.filter((list) => list.language === language);
    if (!lists[0]) return { refused: 'no-word-list', language };
    if (name === undefined) return lists[0];
    const named = lists.find((list) => isSameName(list.name, name.trim()));
    return named ?? { refused: 'no-such-list', language, name, names: this.namesOf(language) };
  }

  async #keep({ id, data }: PackedWords): Promise<void> {
    if (this.#archived.has(id)) return;
    await this.#share(`keep ${id}`, async () => {
      if ((await this.archive.find(id)) !== data) await this.archive.keep(id, data);
      this.#archived.add(id);
    });
  }

  async #load(ref: WordListRef): Promise<WordList | NoWordList> {
    const { english } = this.checked;
    const graph =
      (ref.id === english.id ? english.graph : this.#graphs.get(ref.id)) ??
      (await this.#share(`load ${ref.id}`, () => this.#loadGraph(ref)));
    return 'refused' in graph ? graph : wordList(ref, graph);
  }

  async #loadGraph(ref: WordListRef): Promise<Graph | NoWordList> {
    const graph = (await cachedGraph(ref.language, ref.id)) ?? (await this.#build(ref));
    if (!('refused' in graph)) this.#graphs.set(ref.id, graph);
    return graph;
  }

  async #build(ref: WordListRef): Promise<Graph | NoWordList> {
    const { language, name, id } = ref;
    const offered = this.checked.lists.find(({ words }) => words?.id === id);
    const data = offered?.words?.data ?? (await this.archive.find(id));
    if (data === undefined) return this.#unavailable(ref, new Error(`The store does not hold list ${id}.`));
    this.log.info({ language, list: name }, 'Building a word list');
    return inThread('compileGraph', language, { id, data }).catch((error) => this.#unavailable(ref, error));
  }

  #unavailable({ language, name }: Omit<WordListRef, 'id'>, err: unknown): NoWordList {
    this.log.error({ err, language, list: name }, 'Could not load a word list');
    return { refused: 'list-unavailable', language, name };
  }

  /** Starts `work`, unless the same is under way, in which case its result is shared. */
  #share<T>(key: string, work: () => Promise<T>): Promise<T> {
    if (!this.#underWay.has(key))
      this.#underWay.set(
        key,
        work().finally(() => this.#underWay.delete(key)),
      );
    return this.#underWay.get(key) as Promise<T>;
  }
}

async function readPacked({ language, name, file, setting }: OfferedList, log: Logger): Promise<PackedWords> {
  let contents: ListContents;
  try {
    contents =
      (await cachedContents({ language, file })) ?? (await inThread('readContents', { language, file }));
  } catch (cause) {
    throw blameSetting(setting, cause);
  }
  const { id, size } = contents.words;
  log.info(
    { language, list: name, file, id, words: size },
    `Read the word list ${name}. ${describeContents(contents)}`,
  );
  return contents.words;
}
