// The duplicate rule for racks: two vowels and two consonants, for as long as the tiles left allow.
import { type Random, shuffled } from '../../core/engine/random.js';
import { RACK_SIZE, without } from '../../core/rules/tiles.js';
import { BLANK } from '../../core/tilesets/tile-set.js';

/** With any accent, so that it holds for every tile set. Y counts as a consonant. */
const isVowel = (tile: string): boolean => /^[AEIOU]/.test(tile.normalize('NFD'));
const isConsonant = (tile: string): boolean => tile !== BLANK && !isVowel(tile);

/**
 * Fills up what was `kept` from the other tiles `left`. If that breaks the rule, all of them go back for a new draw.
 * Gives nothing once there is not even one vowel and one consonant. A blank counts as either.
 */
export function drawRack(left: string, kept: string, random: Random): string | undefined {
  const each = [2, 1].find((count) => minimumOf(left, count) !== undefined);
  if (!each) return undefined;
  const fill = (tiles: string): string =>
    (tiles + shuffled(without(left, tiles), random)).slice(0, RACK_SIZE);
  const rack = fill(kept);
  return minimumOf(rack, each) ? rack : fill(minimumOf(shuffled(left, random), each)!);
}

/** The first so many vowels and consonants, with blanks for those that are lacking. */
function minimumOf(tiles: string, each: number): string | undefined {
  const first = (test: (tile: string) => boolean): string =>
    Array.from(tiles).filter(test).slice(0, each).join('');
  const minimum = (first(isVowel) + first(isConsonant)).padEnd(2 * each, BLANK);
  return without(minimum, tiles) === '' ? minimum : undefined;
}
