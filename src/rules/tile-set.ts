export const LANGUAGES = ['en', 'es', 'fr', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * A language's tiles, as plain data. A tile is one character with two cases: on the board, lower case is a blank
 * that stands for that letter. A tile that reads as several characters has a one-character stand-in.
 */
export interface TileSet {
  language: Language;
  /** At most `MAX_LETTERS` capitals in alphabetical order, and then `BLANK`. */
  tiles: Readonly<Record<string, readonly [count: number, value: number]>>;
  /** What each stand-in reads as. */
  spellings: Readonly<Record<string, string>>;
}

/** A blank on a rack or in the bag. */
export const BLANK = '?';
/** The word graph gives each letter a bit of a 32-bit mask, and needs one more. */
export const MAX_LETTERS = 31;

/** Each letter once, in alphabetical order. */
export const alphabetOf = ({ tiles }: TileSet): string => Object.keys(tiles).join('').replace(BLANK, '');

/** The full bag, in alphabetical order with the blanks last. */
export const allTilesOf = ({ tiles }: TileSet): string =>
  Object.entries(tiles)
    .map(([tile, [count]]) => tile.repeat(count))
    .join('');

/** Tiles as people read them: each stand-in is spelled out, in its own case. */
export function spellTiles({ spellings }: TileSet, tiles: string): string {
  let text = tiles;
  for (const [tile, spelling] of Object.entries(spellings))
    text = text.replaceAll(tile, spelling).replaceAll(tile.toLowerCase(), spelling.toLowerCase());
  return text;
}

/**
 * The tiles that spell a written word, in capitals. An accent stays only where the set has that letter, and a
 * tile of several characters is used wherever it fits. What the set lacks is left for the caller to find.
 */
export function foldWord({ tiles, spellings }: TileSet, word: string): string {
  const isLetter = (character: string): boolean => character in tiles && !(character in spellings);
  let folded = word
    .normalize('NFC')
    .toUpperCase()
    .replace(/[^A-Z]/gu, (character) => (isLetter(character) ? character : unaccented(character)));
  for (const [tile, spelling] of Object.entries(spellings)) folded = folded.replaceAll(spelling, tile);
  return folded;
}

/** Unicode does not decompose these. */
const LIGATURES: Readonly<Record<string, string>> = { Œ: 'OE', Æ: 'AE', ẞ: 'SS' };

const unaccented = (character: string): string =>
  LIGATURES[character] ?? character.normalize('NFD').replace(/\p{M}/gu, '');
