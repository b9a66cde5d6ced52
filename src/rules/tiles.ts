/**
 * Tiles are characters. On a rack or in the bag a blank is `?`; on the board it is the lower case of the letter
 * that it stands for.
 */
export const BLANK = '?';
export const RACK_SIZE = 7;

// prettier-ignore
export const TILE_SET: Readonly<Record<string, readonly [count: number, value: number]>> = {
  A: [9, 1], B: [2, 3], C: [2, 3], D: [4, 2], E: [12, 1], F: [2, 4], G: [3, 2], H: [2, 4], I: [9, 1],
  J: [1, 8], K: [1, 5], L: [4, 1], M: [2, 3], N: [6, 1], O: [8, 1], P: [2, 3], Q: [1, 10], R: [6, 1],
  S: [4, 1], T: [6, 1], U: [4, 1], V: [2, 4], W: [2, 4], X: [1, 8], Y: [2, 4], Z: [1, 10], [BLANK]: [2, 0],
};

export const ALL_TILES: string = Object.entries(TILE_SET)
  .map(([tile, [count]]) => tile.repeat(count))
  .join('');

export const isBlank = (letter: string): boolean => letter === BLANK || letter !== letter.toUpperCase();

/** The rack tile that a letter on the board came from. */
const tileOf = (letter: string): string => (isBlank(letter) ? BLANK : letter);

export const tilesOf = (letters: string): string => Array.from(letters, tileOf).join('');

export function valueOf(tiles: string): number {
  let value = 0;
  for (const tile of tiles) value += TILE_SET[tile]?.[1] ?? 0;
  return value;
}

/** Takes one of `tiles` away for each of `removed`, as far as they are there. */
export function without(tiles: string, removed: string): string {
  let rest = tiles;
  for (const tile of removed) rest = rest.replace(tile, '');
  return rest;
}

/** Tiles as a rack shows them: `A E ?`. */
export const spaced = (tiles: string): string => Array.from(tiles).join(' ');

/** Alphabetical, with blanks last. */
export const sortTiles = (tiles: string): string =>
  Array.from(tiles)
    .sort((a, b) => ALL_TILES.indexOf(a) - ALL_TILES.indexOf(b))
    .join('');

/** The tiles in `order` first, as far as the rack has them, and then the rest. */
export function arrange(rack: string, order: string): string {
  const gone = without(order, rack);
  return without(order, gone) + without(rack, order);
}

/** Another order of the same tiles, if they have one. */
export function shuffle(tiles: string, random: (limit: number) => number): string {
  const rest = Array.from(tiles);
  const order = Array.from(tiles, () => rest.splice(random(rest.length), 1).join('')).join('');
  return order === tiles ? order.slice(1) + order.slice(0, 1) : order;
}
