import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SIZE } from '../rules/board.js';
import { TILE_SETS } from '../tilesets/index.js';
import { alphabetOf, foldWord, type Language, type TileSet } from '../tilesets/tile-set.js';

/** Something read from files. It is parsed only if nothing is cached for its `contents`. */
export interface Source<T> {
  contents: (string | Buffer)[];
  parse: () => T | Promise<T>;
}

/** Which words the lower levels know, and puzzles may ask for. Words are in tiles, in capitals. */
export interface Tiers {
  isCommon: (word: string) => boolean;
  isFamiliar: (word: string) => boolean;
}

/** How a language's lists write its words. */
export interface SpellingRules {
  tileSet: TileSet;
  /** The playable word that an entry spells, if any. */
  toWord: (spelling: string) => string | undefined;
  /** A first capital is no sign of a name. */
  capitalisesNouns: boolean;
}

export function spellingRulesOf(language: Language): SpellingRules {
  const tileSet = TILE_SETS[language];
  const playable = new RegExp(`^[${alphabetOf(tileSet)}]{2,${SIZE}}$`);
  const hasSingleLetters = Object.keys(tileSet.spellings).length === 0;
  function toWord(spelling: string): string | undefined {
    // In English an accented entry is no word: CAFÉ is not CAFE.
    if (language === 'en' && /[^a-z]/i.test(spelling)) return undefined;
    // Most entries need no folding, and there may be millions.
    const capitals = spelling.toUpperCase();
    if (hasSingleLetters && playable.test(capitals)) return capitals;
    const word = foldWord(tileSet, spelling);
    return playable.test(word) ? word : undefined;
  }
  return { tileSet, toWord, capitalisesNouns: language === 'de' };
}

const { resolve } = createRequire(import.meta.url);

/** Importing a list would keep a second copy of it in memory for good. */
export const readPackageFile = async (name: string): Promise<Buffer> => readFile(resolve(name));

/** The path of a file that a package does not export, but that lies beside its entry point. */
export const pathInPackage = (name: string, file: string): string => join(resolve(name), '..', file);

/** The entries of a file in a language's folder under `assets`, without its comments. None if it has no such file. */
export function readAsset(language: Language, name: string): string[] {
  const path = join(resolve('#assets/en/added-words.txt'), '../..', language, `${name}.txt`);
  return existsSync(path) ? (readFileSync(path, 'utf8').replace(/^#.*/gm, '').match(/\S+/g) ?? []) : [];
}
