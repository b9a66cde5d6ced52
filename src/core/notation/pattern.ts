// The shape of a word, such as `?A?E` or `Q*`.
import { ANY_TILES } from '../lexicon/anagrams.js';
import { SIZE } from '../rules/board.js';
import { requireLetters } from '../rules/legality.js';
import { BLANK, foldWord, type TileSet } from '../tilesets/tile-set.js';
import type { Refusal } from './refusal.js';
import { letterPattern, tidy } from './typing.js';

/** Reads a pattern, as tiles in capitals with `?` for one tile and `*` for any number. */
export function parsePattern(tileSet: TileSet, text: string): string | Refusal | { refused: 'bad-pattern' } {
  const pattern = foldWord(tileSet, tidy(tileSet, text).replace(/[\s\\]/g, '')).replace(/\*+/g, ANY_TILES);
  const isReadable = new RegExp(`^(${letterPattern(tileSet)}|[?*])+$`).test(pattern);
  if (!isReadable || pattern.replaceAll(ANY_TILES, '').length > SIZE) return { refused: 'bad-pattern' };
  return requireLetters(tileSet, fixedTilesOf(pattern)) ?? pattern;
}

export const fixedTilesOf = (pattern: string): string => pattern.replace(/[?*]/g, '');

export const fitsPattern = (pattern: string, word: string): boolean =>
  new RegExp(`^${pattern.replaceAll(BLANK, '.').replaceAll(ANY_TILES, '.*')}$`).test(word);
