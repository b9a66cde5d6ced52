// Which language a word is in, going by the letters that only some tile sets have.
import { TILE_SETS } from '../tilesets/index.js';
import { alphabetOf, foldWord, type Language, type TileSet } from '../tilesets/tile-set.js';

/** Letters of a word that are tiles only in other languages, and the languages whose tiles spell the word. */
export interface OtherLanguages {
  letters: string[];
  languages: Language[];
}

/** Letters that loanwords keep, as in `piñata` and `façade`, so that a word with one may still be in any language. */
const LOANWORD_LETTERS = 'ÄÅÆÇÑÖÜ';
/** A tile in Polish, but an ordinary accent in too many languages to point to it. */
const COMMON_ACCENT = 'Ó';

const hasLetter = ({ tiles, spellings }: TileSet, letter: string): boolean =>
  letter in tiles && !(letter in spellings);

export function otherLanguagesOf(tileSet: TileSet, text: string): OtherLanguages | undefined {
  const word = text.normalize().toUpperCase().replace(/\P{L}/gu, '');
  const sets = Object.values(TILE_SETS);
  const native = COMMON_ACCENT + (tileSet.foldedLetters ?? '');
  const letters = [...new Set(word.replace(/[A-Z]/g, ''))].filter(
    (letter) =>
      !hasLetter(tileSet, letter) && !native.includes(letter) && sets.some((set) => hasLetter(set, letter)),
  );
  const fitting = sets.filter(
    (set) =>
      letters.every((letter) => hasLetter(set, letter)) &&
      Array.from(foldWord(set, word)).every((tile) => alphabetOf(set).includes(tile)),
  );
  // A set in which only a blank can be these letters is named only if no other has them.
  const withTiles = fitting.filter(({ tiles }) => letters.every((letter) => tiles[letter]?.[0]));
  const languages = (withTiles.length > 0 ? withTiles : fitting).map(({ language }) => language);
  return letters.length > 0 && languages.length > 0 ? { letters, languages } : undefined;
}

export const mayBeLoanword = ({ letters }: OtherLanguages): boolean =>
  letters.every((letter) => LOANWORD_LETTERS.includes(letter));
