import type { Refusal } from '../rules/refusal.js';
import { without } from '../rules/tiles.js';

export const MAX_TYPED_LENGTH = 100;

/** Undoes what keyboards add: accents, full-width forms, odd spaces, `…` and invisible characters. */
export function fold(text: string): string {
  // Symbols are left alone, or ™ would spell TM.
  return text.replace(/\P{So}+/gu, (run) => run.normalize('NFKD')).replace(/[\p{M}\p{Cf}]/gu, '');
}

/** Quotes of every style, exclamation marks and emoji. The arrows that give a direction are not among them. */
export const DECORATION =
  /(?![➡⬇])[\p{Quotation_Mark}`!¡\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/gu;

/** Folds text, and drops the apostrophe that autocorrect puts in WELL or ITS. */
export const uncorrect = (text: string): string => fold(text).replace(/(?<=\p{L})['’](?=\p{L})/gu, '');

/** One word or list of tiles, without what phones put around it: a full stop, quotes, a dash or an emoji. */
export function tidy(text: string): string {
  const characters = Array.from(uncorrect(text));
  const isMeant = (character: string): boolean =>
    character.search(DECORATION) < 0 && !/[\s.,\p{Dash}]/u.test(character);
  return characters.slice(characters.findIndex(isMeant), characters.findLastIndex(isMeant) + 1).join('');
}

/**
 * Whether lower case is clearly meant to mark blanks, as in `FaRM`, and is not just how people type. Only the
 * letters in `candidates` could be blanks.
 */
export function caseMarksBlanks(word: string, candidates = word): boolean {
  const lowerCase = candidates.replace(/[^a-z]/g, '').length;
  return lowerCase >= 1 && lowerCase <= 2 && /[A-Z]/.test(word.slice(1));
}

/** Reads a list of tiles: `QVV`, `q v v`, `?`, or `all` where that has a meaning. */
export function parseTiles(text: string, all?: string): string | Refusal {
  const typed = tidy(text).toUpperCase();
  if (all !== undefined && typed === 'ALL') return without(typed, all) ? all : { refused: 'all-or-letters' };
  const tiles = typed.replace(/[\s,;`]/g, '');
  return /^[A-Z?]+$/.test(tiles) ? tiles : { refused: 'bad-tiles', text };
}

/** Reads one word to look up, in capitals. Marks for blanks mean nothing here. */
export function parseWord(text: string): string | Refusal {
  const word = tidy(text).replace(/[[\]]/g, '').toUpperCase();
  return /^[A-Z]+$/.test(word) ? word : { refused: 'not-one-word', text };
}
