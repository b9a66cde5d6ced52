import { CATALAN_TILES } from './catalan.js';
import { DUTCH_TILES } from './dutch.js';
import { ENGLISH_TILES } from './english.js';
import { FRENCH_TILES } from './french.js';
import { GERMAN_TILES } from './german.js';
import { ITALIAN_TILES } from './italian.js';
import { NORWEGIAN_TILES } from './norwegian.js';
import { POLISH_TILES } from './polish.js';
import { PORTUGUESE_TILES } from './portuguese.js';
import { halved } from './short-bag.js';
import { SPANISH_TILES } from './spanish.js';
import { SWEDISH_TILES } from './swedish.js';
import type { Language, TileSet } from './tile-set.js';

export const TILE_SETS: Readonly<Record<Language, TileSet>> = {
  en: ENGLISH_TILES,
  es: SPANISH_TILES,
  fr: FRENCH_TILES,
  de: GERMAN_TILES,
  ca: CATALAN_TILES,
  pl: POLISH_TILES,
  nl: DUTCH_TILES,
  it: ITALIAN_TILES,
  pt: PORTUGUESE_TILES,
  sv: SWEDISH_TILES,
  no: NORWEGIAN_TILES,
};

/** The settings that decide a game's tile set. */
export interface TileSettings {
  language: Language;
  length?: 'full' | 'short';
  transposed?: boolean;
}

const variants = new Map<string, TileSet>();

/** The tiles that a game with these settings is played with. Equal settings give the same object. */
export function tileSetOf({ language, length = 'full', transposed = false }: TileSettings): TileSet {
  const key = `${language} ${length} ${transposed}`;
  let tileSet = variants.get(key);
  if (!tileSet) {
    const tiles = length === 'short' ? halved(TILE_SETS[language]) : TILE_SETS[language];
    tileSet = transposed ? { ...tiles, transposed } : tiles;
    variants.set(key, tileSet);
  }
  return tileSet;
}

/** The settings to store for a game that starts now, with the board shown as is the custom in its language. */
export const withCustomaryBoard = <T extends TileSettings>(settings: T): T & TileSettings => ({
  ...settings,
  transposed: TILE_SETS[settings.language].transposesNewGames,
});
