// Tiles are characters. On a rack or in the bag a blank is `?`; on the board it is the lower case of its letter.
import { alphabetOf, BLANK, spellTiles, type TileSet } from '../tilesets/tile-set.js';

export { BLANK };
export const RACK_SIZE = 7;

/** A player's tiles, with the set that they come from. */
export interface Rack {
  tileSet: TileSet;
  rack: string;
}

export const isBlank = (letter: string): boolean => letter === BLANK || letter !== letter.toUpperCase();

/** The rack tile that a letter on the board came from. */
const tileOf = (letter: string): string => (isBlank(letter) ? BLANK : letter);

export const tilesOf = (letters: string): string => Array.from(letters, tileOf).join('');

export function valueOf(tileSet: TileSet, tiles: string): number {
  let value = 0;
  for (const tile of tiles) value += tileSet.tiles[tile]?.[1] ?? 0;
  return value;
}

/** `tiles` less one copy of each tile in `removed`. One that is not there is ignored. */
export function without(tiles: string, removed: string): string {
  let rest = tiles;
  for (const tile of removed) rest = rest.replace(tile, '');
  return rest;
}

/** Tiles as a rack shows them: `A CH E ?`. */
export const spaced = (tileSet: TileSet, tiles: string): string =>
  spellTiles(tileSet, Array.from(tiles).join(' '));

/** A word on the board as people read it: in capitals, with no sign of its blanks. */
export const spellWord = (tileSet: TileSet, letters: string): string =>
  spellTiles(tileSet, letters.toUpperCase());

/** Alphabetical, with blanks last. */
export function sortTiles(tileSet: TileSet, tiles: string): string {
  const order = alphabetOf(tileSet) + BLANK;
  return Array.from(tiles)
    .sort((a, b) => order.indexOf(a) - order.indexOf(b))
    .join('');
}

/** The tiles in `order` first, as far as the rack has them, and then the rest. */
export function arrange(rack: string, order: string): string {
  const missing = without(order, rack);
  return without(order, missing) + without(rack, order);
}

/** The tiles in a random order, which differs from the given one unless they are all alike. */
export function shuffle(tiles: string, random: (limit: number) => number): string {
  const rest = Array.from(tiles);
  const order = Array.from(tiles, () => rest.splice(random(rest.length), 1).join('')).join('');
  return order === tiles ? order.slice(1) + order.slice(0, 1) : order;
}
