// Tiles as GCG and CGP write them: lower case for a blank, and `[CH]` for a tile of several characters.
import { TILE_SETS } from '../tilesets/index.js';
import { alphabetOf, joinTiles, spellTiles, type TileSet } from '../tilesets/tile-set.js';

/** Whether single tiles could be taken for a longer one, as C and H for CH. Catalan has no lone Q, Y or dot. */
const needsBrackets = ({ tiles, spellings }: TileSet): boolean =>
  Object.values(spellings).some((spelling) => Array.from(spelling).every((letter) => letter in tiles));

/** Tiles with brackets around each one of several characters. */
export function makeRecorded({ spellings }: TileSet, tiles: string): string {
  return Array.from(tiles, (tile) => {
    const spelling = spellings[tile] ?? spellings[tile.toUpperCase()]?.toLowerCase();
    return spelling ? `[${spelling}]` : tile;
  }).join('');
}

/** Tiles as Macondo writes them in GCG, with brackets only in a set that needs them. */
export const makeGcgTiles = (tileSet: TileSet, tiles: string): string =>
  (needsBrackets(tileSet) ? makeRecorded : spellTiles)(tileSet, tiles);

/** A rack may have a C beside an H, so only brackets make them one tile. */
export function parseRecordedRack(tileSet: TileSet, text: string): string {
  const tiles = text.replace(/\[([\p{L}·]{2,})\]/gu, (written, spelling: string) => {
    const tile = joinTiles(tileSet, spelling);
    return tile.length === 1 ? tile : written;
  });
  return needsBrackets(tileSet) ? tiles : joinTiles(tileSet, tiles);
}

/** On the board two single tiles never spell CH, so its brackets may be left out. */
export const parseRecordedWord = (tileSet: TileSet, text: string): string =>
  joinTiles(tileSet, parseRecordedRack(tileSet, text));

/** The first character that is neither one of the set's letters, in either case, nor among `others`. */
export function strayIn(tileSet: TileSet, tiles: string, others: string): string | undefined {
  const alphabet = alphabetOf(tileSet);
  const allowed = alphabet + alphabet.toLowerCase() + others;
  return Array.from(tiles).find((tile) => !allowed.includes(tile));
}

/** The names of the sets, for an error to list. */
export const DISTRIBUTIONS = Object.values(TILE_SETS)
  .map(({ distribution }) => distribution)
  .join(', ');

/** The set that a record calls `english`, say. */
export const tileSetNamed = (name: string): TileSet | undefined =>
  Object.values(TILE_SETS).find(({ distribution }) => distribution.toLowerCase() === name.toLowerCase());

/** The set that an official word list such as `FRA24` is for. */
export function tileSetOfLexicon(name: string): TileSet | undefined {
  const family = /^[A-Z]*/.exec(name.toUpperCase())?.[0] ?? '';
  return Object.values(TILE_SETS).find(({ lexicons }) => lexicons.includes(family)) ?? tileSetNamed(family);
}
