export const LANGUAGES = ['en', 'es', 'fr', 'de', 'ca', 'pl', 'nl', 'it', 'pt', 'sv', 'no'] as const;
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
  /** The letters that a written capital counts as, where that is more than dropping its accent. */
  ligatures?: Readonly<Record<string, string>>;
  /** The name of the set in English, which GCG and CGP write in lower case. */
  distribution: string;
  /** How the names of official word lists begin, for a record that names only its list. */
  lexicons: readonly string[];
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
export const foldWord = (tileSet: TileSet, word: string): string =>
  joinTiles(tileSet, foldLetters(tileSet, word.normalize('NFC').toUpperCase()));

/** Drops the accents that the set's letters lack, and parts ligatures. The text must be composed, and keeps its case. */
export function foldLetters({ tiles, spellings, ligatures = {} }: TileSet, text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const capital = character.toUpperCase();
    if (capital in tiles && !(capital in spellings)) return character;
    const letters = ligatures[character] ?? ligatures[capital]?.toLowerCase();
    return letters ?? character.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC');
  });
}

/** The reverse of `spellTiles`. A tile takes the case of its first character. */
export function joinTiles({ spellings }: TileSet, text: string): string {
  let tiles = text;
  for (const [tile, spelling] of Object.entries(spellings)) {
    tiles = tiles.replace(new RegExp(spelling, 'gi'), (found) =>
      found.startsWith(spelling.charAt(0)) ? tile : tile.toLowerCase(),
    );
  }
  return tiles;
}
