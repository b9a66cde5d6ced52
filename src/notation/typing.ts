import type { Refusal } from '../rules/refusal.js';
import { without } from '../rules/tiles.js';

export const MAX_TYPED_LENGTH = 100;

/** Undoes what keyboards add: accents, full-width forms, odd spaces, `…` and invisible characters. */
export function fold(text: string): string {
  // Symbols are left alone, or ™ would spell TM.
  return text.replace(/\P{So}+/gu, (run) => run.normalize('NFKD')).replace(/[\p{M}\p{Cf}]/gu, '');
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
  const typed = fold(text).trim().toUpperCase();
  if (all !== undefined && typed === 'ALL') return without(typed, all) ? all : { refused: 'all-or-letters' };
  const tiles = typed.replace(/[\s,;`]/g, '');
  return /^[A-Z?]+$/.test(tiles) ? tiles : { refused: 'bad-tiles', text };
}

/** Reads one word to look up, in capitals. Marks for blanks mean nothing here. */
export function parseWord(text: string): string | Refusal {
  const word = fold(text).trim().replace(/[[\]]/g, '').toUpperCase();
  return /^[A-Z]+$/.test(word) ? word : { refused: 'not-one-word', text };
}
