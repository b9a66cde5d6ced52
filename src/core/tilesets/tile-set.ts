import { memoize } from '../memoize.js';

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
  vowels: string;
  /** Letters that this language writes and folds away, though another set has tiles for them. */
  foldedLetters?: string;
  /** What each stand-in reads as. */
  spellings: Readonly<Record<string, string>>;
  /** An exchange needs only as many tiles in the bag as are exchanged, not a full rack. */
  exchangesFromSmallBag?: true;
  /** The language's custom is to letter the rows and number the columns. */
  transposesNewGames?: true;
  /** This game is shown in that way: see `rules/orientation.ts`. Only `tileSetOf` sets it. */
  transposed?: true;
  /** The name of the set in English, which GCG and CGP write in lower case. */
  distribution: string;
  /** The names of official word lists without their editions, for a record that names only its list. */
  lexicons: readonly string[];
}

/** A blank on a rack or in the bag. */
export const BLANK = '?';
/** The word graph gives each letter a bit of a 32-bit mask. */
export const MAX_LETTERS = 32;

/** Each letter once, in alphabetical order. */
export const alphabetOf = memoize(({ tiles }: TileSet): string =>
  Object.keys(tiles).join('').replace(BLANK, ''),
);

/** A blank is not one. */
export const isVowel = ({ vowels }: TileSet, tile: string): boolean => vowels.includes(tile);

/** The full bag, in alphabetical order with the blanks last. */
export const allTilesOf = memoize(({ tiles }: TileSet): string =>
  Object.entries(tiles)
    .map(([tile, [count]]) => tile.repeat(count))
    .join(''),
);

/** Tiles as people read them: each stand-in is spelled out, in its own case. */
export function spellTiles({ spellings }: TileSet, tiles: string): string {
  let text = tiles;
  for (const [tile, spelling] of Object.entries(spellings))
    text = text.replaceAll(tile, spelling).replaceAll(tile.toLowerCase(), spelling.toLowerCase());
  return text;
}

/** Letters that are written as one and played as two, unless the set has a tile for them. */
const LIGATURES: Readonly<Record<string, string>> = { ß: 'SS', ẞ: 'SS', Œ: 'OE', œ: 'OE', Æ: 'AE', æ: 'AE' };
/** Letters that Unicode does not split into plain ones and their accents. */
// prettier-ignore
const PLAIN_FORMS: Readonly<Record<string, string>> = {
  Ø: 'O', ø: 'o', Ł: 'L', ł: 'l', Đ: 'D', đ: 'd', Ɋ: 'Q', ɋ: 'q', Ĳ: 'IJ', ĳ: 'ij', Ŀ: 'L·', ŀ: 'l·',
};
const ANY_LIGATURE = /[ßẞŒœÆæ]/g;
/** L·L as people type it. Before LL, a hyphen joins two words, as in `pèl-llarg`. */
const TYPED_MIDDLE_DOT = /(l)(?:[.•∙⋅‧・]|[-‐‑–](?!ll))(?=l)/gi;

/**
 * The tiles that spell a written word, in capitals. An accent stays only where the set has that letter, and a
 * tile of several characters is used wherever it fits. What the set lacks is left for the caller to find.
 */
export function foldWord(tileSet: TileSet, word: string): string {
  const capitals = word.toUpperCase();
  const isPlain = capitals.search(patternsOf(tileSet).foreign) < 0;
  const letters = isPlain ? capitals : splitLigatures(tileSet, dropAccents(tileSet, capitals.normalize()));
  return joinTiles(tileSet, withMiddleDots(tileSet, letters));
}

/** Drops the accents that the set's letters lack. The text must be composed, and keeps its case. */
export function dropAccents(tileSet: TileSet, text: string): string {
  return text.replace(
    patternsOf(tileSet).foreign,
    (character) => PLAIN_FORMS[character] ?? character.normalize('NFD').replace(/\p{M}/gu, '').normalize(),
  );
}

/** Spells ß, Œ and Æ as the two tiles that they stand for, in capitals. */
export const splitLigatures = ({ tiles }: TileSet, text: string): string =>
  text.replace(ANY_LIGATURE, (letter) =>
    letter.toUpperCase() in tiles ? letter : (LIGATURES[letter] ?? letter),
  );

/** Where L·L is a tile, writes `l.l`, `l-l` and `l•l` with its middle dot. */
export const withMiddleDots = ({ spellings }: TileSet, text: string): string =>
  'Ŀ' in spellings ? text.replace(TYPED_MIDDLE_DOT, '$1·') : text;

/** The reverse of `spellTiles`. A tile takes the case of its first character. */
export function joinTiles(tileSet: TileSet, text: string): string {
  let tiles = text;
  for (const { tile, spelling, pattern } of patternsOf(tileSet).longTiles)
    tiles = tiles.replace(pattern, (found) => (found[0] === spelling[0] ? tile : tile.toLowerCase()));
  return tiles;
}

interface Patterns {
  /** Any character that is neither ASCII nor one of the set's written letters. */
  foreign: RegExp;
  longTiles: { tile: string; spelling: string; pattern: RegExp }[];
}

const compiled = new WeakMap<TileSet, Patterns>();

/** Compiled once for each set, because a word list has millions of words to fold. */
function patternsOf(tileSet: TileSet): Patterns {
  let patterns = compiled.get(tileSet);
  if (!patterns) {
    const { spellings } = tileSet;
    const letters = Array.from(alphabetOf(tileSet))
      .filter((letter) => !(letter in spellings))
      .join('');
    patterns = {
      foreign: new RegExp(`[^ -~${letters}${letters.toLowerCase()}]`, 'gu'),
      longTiles: Object.entries(spellings).map(([tile, spelling]) => ({
        tile,
        spelling,
        pattern: new RegExp(spelling, 'gi'),
      })),
    };
    compiled.set(tileSet, patterns);
  }
  return patterns;
}
