import { requireLetters } from '../rules/legality.js';
import { isRefusal } from '../rules/refusal.js';
import { alphabetOf, dropAccents, joinTiles, spellTiles, splitLigatures } from '../tilesets/tile-set.js';
import type { TileSet } from '../tilesets/tile-set.js';
import { without } from '../rules/tiles.js';
import type { Rack } from '../rules/tiles.js';

export const MAX_TYPED_LENGTH = 100;

/** Undoes what keyboards add: accents that the tiles lack, full-width forms, odd spaces, `…` and invisible characters. */
export function fold(tileSet: TileSet, text: string): string {
  // Symbols are left alone, or ™ would spell TM.
  const composed = text.replace(/\p{Cf}/gu, '').replace(/\P{So}+/gu, (run) => run.normalize('NFKC'));
  return splitLigatures(tileSet, dropAccents(tileSet, composed));
}

/** Quotes of every style, exclamation marks and emoji. The arrows that give a direction are not among them. */
export const DECORATION =
  /(?![➡⬇])[\p{Quotation_Mark}`!¡\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/gu;

/** Folds text, and drops the apostrophe that autocorrect puts in WELL or ITS. */
export const uncorrect = (tileSet: TileSet, text: string): string =>
  fold(tileSet, text).replace(/(?<=\p{L})['’](?=\p{L})/gu, '');

/** One word or list of tiles, without what phones put around it: a full stop, quotes, a dash or an emoji. */
export function tidy(tileSet: TileSet, text: string): string {
  const characters = Array.from(uncorrect(tileSet, text));
  const isMeant = (character: string): boolean =>
    character.search(DECORATION) < 0 && !/[\s.,\p{Dash}]/u.test(character);
  return characters.slice(characters.findIndex(isMeant), characters.findLastIndex(isMeant) + 1).join('');
}

/**
 * Whether lower case is clearly meant to mark blanks, as in `FaRM`, and is not just how people type. Only the
 * letters in `candidates` could be blanks.
 */
export function caseMarksBlanks(word: string, candidates = word): boolean {
  const lowerCase = candidates.replace(/\P{Ll}/gu, '').length;
  return lowerCase >= 1 && lowerCase <= 2 && /\p{Lu}/u.test(word.slice(1));
}

/** A pattern for one typed letter, to use without regard to case. It takes A to Z in any set, so that a lacking one can be named. */
export const letterPattern = (tileSet: TileSet): string => `[A-Z${alphabetOf(tileSet)}]`;

/** Reads a list of tiles: `QVV`, `q v v` or `?`. `CH` is one tile, unless the rack has only a C and an H; `C H` is two. */
export function parseTiles({ tileSet, rack }: Rack, text: string): string | Refusal {
  const typed = joinTiles(tileSet, tidy(tileSet, text).toUpperCase()).replace(/[\s,;`]/g, '');
  if (!new RegExp(`^(${letterPattern(tileSet)}|\\?)+$`).test(typed)) return { refused: 'bad-tiles', text };
  const tiles = Array.from(typed).reduce((before, tile) => {
    const singles = before + spellTiles(tileSet, tile);
    return without(before + tile, rack) && !without(singles, rack) ? singles : before + tile;
  }, '');
  return requireLetters(tileSet, tiles) ?? tiles;
}

/** Reads the tiles to exchange, which may be `all`. */
export function parseExchange(held: Rack, text: string): string | Refusal {
  const tiles = parseTiles(held, text);
  if (isRefusal(tiles) || tidy(held.tileSet, text).toUpperCase() !== 'ALL') return tiles;
  return without(tiles, held.rack) ? held.rack : { refused: 'all-or-letters' };
}

/** Reads one word to look up, as tiles in capitals. Marks for blanks mean nothing here. */
export function parseWord(tileSet: TileSet, text: string): string | Refusal {
  const word = joinTiles(tileSet, tidy(tileSet, text).replace(/[[\]]/g, '').toUpperCase());
  if (!new RegExp(`^${letterPattern(tileSet)}+$`).test(word)) return { refused: 'not-one-word', text };
  return requireLetters(tileSet, word) ?? word;
}
