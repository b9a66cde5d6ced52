import { requireLetters } from '../rules/legality.js';
import { isRefusal } from '../rules/refusal.js';
import { type Rack, without } from '../rules/tiles.js';
import {
  alphabetOf,
  dropAccents,
  foldWord,
  spellTiles,
  splitLigatures,
  type TileSet,
} from '../tilesets/tile-set.js';
import type { Refusal } from './refusal.js';

export const MAX_TYPED_LENGTH = 100;

export interface TypedLetter {
  /** A tile in the case that it was typed in; `EMPTY` for a dot. */
  letter: string;
  /** `[C]` is a blank; `(C)` and `.` are already down. */
  mark?: 'blank' | 'down';
  /** The ß, Œ or Æ that this is half of. Such a tile has no case. */
  ligature?: string;
}

/** Undoes what keyboards add: accents that the tiles lack, full-width forms, odd spaces, `…` and invisible characters. */
function normaliseTyping(tileSet: TileSet, text: string): string {
  // Symbols are left alone, or ™ would spell TM.
  const composed = text.replace(/\p{Cf}/gu, '').replace(/\P{So}+/gu, (run) => run.normalize('NFKC'));
  return dropAccents(tileSet, composed);
}

/** Quotes of every style, exclamation marks and emoji. The arrows that give a direction are not among them. */
export const DECORATION =
  /(?![➡⬇])[\p{Quotation_Mark}`!¡\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/gu;

/** Normalises typed text, and drops the apostrophe that autocorrect puts in WELL or ITS. */
export const cleanTyping = (tileSet: TileSet, text: string): string =>
  normaliseTyping(tileSet, text).replace(/(\p{L})['’](?=\p{L})/gu, '$1');

/** Text without what phones put around it: a full stop, quotes, a dash or an emoji. */
export function trimDecoration(text: string): string {
  const characters = Array.from(text);
  const isContent = (character: string): boolean =>
    character.search(DECORATION) < 0 && !/[\s.,…\p{Dash}\p{Cf}\p{Variation_Selector}]/u.test(character);
  return characters.slice(characters.findIndex(isContent), characters.findLastIndex(isContent) + 1).join('');
}

/** One typed word or list of tiles, cleaned and trimmed. */
export const tidy = (tileSet: TileSet, text: string): string => trimDecoration(cleanTyping(tileSet, text));

/** The tiles that typed letters stand for, each with the same mark. */
export function typedLetters(tileSet: TileSet, text: string, mark?: TypedLetter['mark']): TypedLetter[] {
  return Array.from(text).flatMap((typed) => {
    const tiles = splitLigatures(tileSet, typed);
    return Array.from(tiles, (letter) => ({ letter, mark, ligature: tiles === typed ? undefined : typed }));
  });
}

/**
 * Whether lower case is clearly meant to mark blanks, as in `FaRM`, and is not just how people type. Only the
 * letters in `candidates` could be blanks.
 */
export function caseMarksBlanks({ language }: TileSet, word: TypedLetter[], candidates = word): boolean {
  const lowerCase = candidates.filter(({ letter }) => /\p{Ll}/u.test(letter)).length;
  // Dutch capitalises both letters of an initial IJ.
  const initials = language === 'nl' && word[0]?.letter === 'I' && word[1]?.letter === 'J' ? 2 : 1;
  const hasInnerCapital = word
    .slice(initials)
    .some(({ letter, ligature }) => !ligature && /\p{Lu}/u.test(letter));
  return lowerCase >= 1 && lowerCase <= 2 && hasInnerCapital;
}

/** A pattern for one typed letter, to use without regard to case. It takes A to Z in any set, so that a lacking one can be named. */
export const letterPattern = (tileSet: TileSet): string => `[A-ZßẞŒÆ${alphabetOf(tileSet)}]`;

/** Reads a list of tiles: `QVV`, `q v v` or `?`. `CH` is one tile, unless the rack has only a C and an H; `C H` is two. */
export function parseTiles({ tileSet, rack }: Rack, text: string): string | Refusal {
  const typed = foldWord(tileSet, tidy(tileSet, text)).replace(/[\s,;`]/g, '');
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

/** Reads one or more words to look up, each once. Spaces, commas or semicolons come between them. */
export function parseWords(tileSet: TileSet, text: string): string[] | Refusal {
  const typed = text.split(/[\s,;]+/).filter((each) => tidy(tileSet, each));
  const words = (typed.length > 0 ? typed : [text]).map((each) => parseWord(tileSet, each));
  return (
    words.find((word) => typeof word !== 'string') ?? [
      ...new Set(words.filter((word) => typeof word === 'string')),
    ]
  );
}

/** Reads one word to look up, as tiles in capitals. Marks for blanks mean nothing here. */
export function parseWord(tileSet: TileSet, text: string): string | Refusal {
  const word = foldWord(tileSet, tidy(tileSet, text).replace(/[[\]]/g, ''));
  if (!new RegExp(`^${letterPattern(tileSet)}+$`).test(word)) return { refused: 'not-one-word', text };
  return requireLetters(tileSet, word) ?? word;
}
