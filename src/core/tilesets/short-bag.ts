import { BLANK, isVowel, type TileSet } from './tile-set.js';

/**
 * Half of a set's vowels, consonants and blanks, for a short game. Odd counts are rounded up and down in turn, in
 * order of value, so that the mean value changes little. A letter left with no tile can still be played by a blank.
 */
export function halved(full: TileSet): TileSet {
  const tiles = { ...full.tiles };
  const counted = new Map<string, number>();
  for (const [tile, [count, value]] of Object.entries(tiles).sort(([, a], [, b]) => a[1] - b[1])) {
    const kind = tile === BLANK ? 'blank' : isVowel(full, tile) ? 'vowel' : 'consonant';
    const before = counted.get(kind) ?? 0;
    counted.set(kind, before + count);
    tiles[tile] = [Math.ceil((before + count) / 2) - Math.ceil(before / 2), value];
  }
  return { ...full, tiles };
}
