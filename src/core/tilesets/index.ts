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

const SHORT_SETS = Object.fromEntries(
  Object.values(TILE_SETS).map((full) => [full.language, halved(full)]),
) as typeof TILE_SETS;

/** The tiles that a game with these settings is played with. */
export const tileSetOf = ({ language, length }: { language: Language; length?: 'full' | 'short' }): TileSet =>
  (length === 'short' ? SHORT_SETS : TILE_SETS)[language];
