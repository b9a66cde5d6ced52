// Tiles as GCG and CGP write them: lower case for a blank, and `[CH]` for a tile of several characters.
import { TILE_SETS } from '../tilesets/index.js';
import { alphabetOf, joinTiles, type TileSet } from '../tilesets/tile-set.js';

/** Quackle misreads an event with no rack, and writes this in its place. */
export const NO_RACK = 'UNKNOWN';

export function makeRecorded({ spellings }: TileSet, tiles: string): string {
  return Array.from(tiles, (tile) => {
    const spelling = spellings[tile] ?? spellings[tile.toUpperCase()]?.toLowerCase();
    return spelling ? `[${spelling}]` : tile;
  }).join('');
}

/** A rack may have a C beside an H, so only brackets make them one tile. */
export function parseRecordedRack(tileSet: TileSet, text: string): string {
  return text.replace(/\[(\p{L}{2,})\]/gu, (written, spelling: string) => {
    const tile = joinTiles(tileSet, spelling);
    return tile.length === 1 ? tile : written;
  });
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

/** The set that a record calls `english`, say. */
export const tileSetNamed = (name: string): TileSet | undefined =>
  Object.values(TILE_SETS).find(({ distribution }) => distribution.toLowerCase() === name.toLowerCase());
