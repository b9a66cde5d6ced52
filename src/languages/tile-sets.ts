import type { Settings } from '../rules/game.js';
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

/** The tiles that a game with these settings is played with. */
export const tileSetOf = ({ language }: Pick<Settings, 'language'>): TileSet => TILE_SETS[language];
