import type { Settings } from '../rules/game.js';
import { halved } from '../rules/short-bag.js';
import type { Language, TileSet } from '../rules/tile-set.js';
import { GERMAN_TILES } from './de/tiles.js';
import { ENGLISH_TILES } from './en/tiles.js';
import { SPANISH_TILES } from './es/tiles.js';
import { FRENCH_TILES } from './fr/tiles.js';

export const TILE_SETS: Readonly<Record<Language, TileSet>> = {
  en: ENGLISH_TILES,
  es: SPANISH_TILES,
  fr: FRENCH_TILES,
  de: GERMAN_TILES,
};

const SHORT_SETS = Object.fromEntries(
  Object.values(TILE_SETS).map((full) => [full.language, halved(full)]),
) as typeof TILE_SETS;

/** The tiles that a game with these settings is played with. */
export const tileSetOf = ({ language, length }: Pick<Settings, 'language' | 'length'>): TileSet =>
  (length === 'short' ? SHORT_SETS : TILE_SETS)[language];
