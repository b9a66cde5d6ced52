import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../input-error.js';
import { reading } from '../text-file.js';
import { type Language, LANGUAGES } from '../tilesets/tile-set.js';
import { BUILT_IN } from './built-in-lists.js';
import type { ListOrigin } from './read-words.js';
import { nameOf } from './word-list.js';

/** The operator's settings, by their names: `WORD_LISTS`, `WORD_LIST`, `WORD_LIST_ES` and so on. */
export type WordListSettings = Readonly<Record<string, string | undefined>>;

/** A list that the bot offers. */
export interface OfferedList extends ListOrigin {
  name: string;
  /** The setting that gave the file. */
  setting?: string;
}

const FOLDER_SETTING = 'WORD_LISTS';
const LIST_FILE = /\.(txt|csv|tsv|dic)$/i;
/** What systems and publishers leave beside lists. */
const CLUTTER = /^\.|^lost\+found$|^(readme|licen[cs]e|copying)(\.\w+)?$/i;
/** The longest choice that Discord can suggest. */
const MAX_NAME_LENGTH = 100;

/** The setting that gives a language's default list. */
export const settingOf = (language: Language): string =>
  language === 'en' ? 'WORD_LIST' : `WORD_LIST_${language.toUpperCase()}`;

export const WORD_LIST_SETTINGS = [FOLDER_SETTING, ...LANGUAGES.map(settingOf)];

export const isSameName = (a: string, b: string): boolean =>
  a.normalize().toLowerCase() === b.normalize().toLowerCase();

/** Every list, with each language's default before its others. `warn` is told of files that are passed over. */
export function offeredLists(settings: WordListSettings, warn: (notice: string) => void): OfferedList[] {
  const folder = settings[FOLDER_SETTING];
  const inFolder = folder ? listsInFolder(folder, warn) : [];
  return LANGUAGES.flatMap((language) => {
    const setting = settingOf(language);
    const file = settings[setting];
    const origins: Omit<OfferedList, 'name'>[] = [
      ...(file ? [{ language, file, setting }] : []),
      ...(BUILT_IN[language] ? [{ language }] : []),
      ...inFolder.filter((list) => list.language === language),
    ];
    return withDistinctNames(origins.map((origin) => ({ ...origin, name: nameOf(origin) })));
  });
}

/** Puts the name of a setting before the message of an `InputError`. */
export const blameSetting = (setting: string | undefined, cause: unknown): unknown =>
  setting && cause instanceof InputError ? new InputError(`${setting}: ${cause.message}`, { cause }) : cause;

function listsInFolder(root: string, warn: (notice: string) => void): Omit<OfferedList, 'name'>[] {
  const namesIn = (folder: string): string[] =>
    reading(folder, () => readdirSync(folder))
      .filter((name) => !CLUTTER.test(name))
      .sort();
  const isFolder = (path: string): boolean => reading(path, () => statSync(path)).isDirectory();
  function passOver(path: string): [] {
    warn(`${FOLDER_SETTING}: ${path} is passed over, since a list's file ends in .txt, .csv, .tsv or .dic.`);
    return [];
  }

  try {
    if (!isFolder(root)) throw new InputError(`${root} is a file, not a folder. WORD_LIST takes a file.`);
    return namesIn(root).flatMap((code) => {
      const path = join(root, code);
      if (!isFolder(path)) {
        if (!LIST_FILE.test(code)) return passOver(path);
        throw new InputError(`${path} must be in its language's folder, such as ${join(root, 'en')}.`);
      }
      const language = LANGUAGES.find((language) => language === code.toLowerCase());
      if (!language)
        throw new InputError(`The folder ${path} is not named for a language: ${LANGUAGES.join(', ')}.`);
      return namesIn(path)
        .map((name) => join(path, name))
        .flatMap((file) =>
          LIST_FILE.test(file) ? { language, file, setting: FOLDER_SETTING } : passOver(file),
        );
    });
  } catch (cause) {
    throw blameSetting(FOLDER_SETTING, cause);
  }
}

/** A file may be given twice, since that is how a list in the folder is made the default. */
function withDistinctNames(lists: OfferedList[]): OfferedList[] {
  return lists.filter((list) => {
    if (list.name.length > MAX_NAME_LENGTH)
      throw new InputError(
        `${list.setting}: The name of ${list.file} is over ${MAX_NAME_LENGTH} characters.`,
      );
    const first = lists.find(({ name }) => isSameName(name, list.name))!;
    if (first === list) return true;
    if (realPathOf(first) === realPathOf(list)) return false;
    const [one, other] = [first, list].map(({ file, setting }) =>
      file ? `${file} (${setting})` : 'the built-in list',
    );
    throw new InputError(`Two word lists are named "${list.name}": ${one} and ${other}. Rename one.`);
  });
}

function realPathOf({ file, setting }: OfferedList): string | undefined {
  try {
    return file && reading(file, () => realpathSync(file));
  } catch (cause) {
    throw blameSetting(setting, cause);
  }
}
