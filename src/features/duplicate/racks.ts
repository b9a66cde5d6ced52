// The duplicate rule for racks: two vowels and two consonants, for as long as the tiles left allow.
import { type Random, shuffled } from '../../core/engine/random.js';
import { RACK_SIZE, without } from '../../core/rules/tiles.js';
import { BLANK, isVowel, type TileSet } from '../../core/tilesets/tile-set.js';

const isConsonant = (tileSet: TileSet, tile: string): boolean => tile !== BLANK && !isVowel(tileSet, tile);

/**
 * Fills up what was `kept` from the other tiles `left`. If that breaks the rule, all of them go back for a new draw.
 * Gives nothing once there is not even one vowel and one consonant. A blank counts as either.
 */
export function drawRack(
  tileSet: TileSet,
  left: string,
  kept: string,
  random: Random,
  minimum = 2,
): string | undefined {
  const each = [minimum, 1].find((count) => minimumOf(tileSet, left, count) !== undefined);
  if (!each) return undefined;
  const fill = (tiles: string): string =>
    (tiles + shuffled(without(left, tiles), random)).slice(0, RACK_SIZE);
  const rack = fill(kept);
  return minimumOf(tileSet, rack, each) ? rack : fill(minimumOf(tileSet, shuffled(left, random), each)!);
}

/** The first so many vowels and consonants, with blanks for those that are lacking. */
function minimumOf(tileSet: TileSet, tiles: string, each: number): string | undefined {
  const first = (test: typeof isVowel): string =>
    Array.from(tiles)
      .filter((tile) => test(tileSet, tile))
      .slice(0, each)
      .join('');
  const minimum = (first(isVowel) + first(isConsonant)).padEnd(2 * each, BLANK);
  return without(minimum, tiles) === '' ? minimum : undefined;
}
