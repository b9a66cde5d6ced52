import { indexOfTiles, setsUpTo } from '../src/engine/leaves.js';
import { BLANK_KIND, kindOf, KINDS } from '../src/engine/rack.js';
import { RACK_SIZE } from '../src/rules/tiles.js';

/** Set if the rack is a word by itself. Each higher bit is a letter with which it makes a word of eight. */
export const SEVEN = 1;
const KNOWN = 1 << KINDS;

export const kindsOf = (tiles: string): number[] => Array.from(tiles, kindOf).sort((a, b) => a - b);

export function withKind(kinds: number[], kind: number): number[] {
  const larger = [...kinds, kind];
  for (let at = kinds.length; at > 0 && larger[at - 1]! > kind; at--)
    [larger[at], larger[at - 1]] = [larger[at - 1]!, kind];
  return larger;
}

/** Gives a look-up of the ways in which a full rack, as sorted kinds, can be played all at once. */
export function bingosIn(words: Iterable<string>): (rack: number[]) => number {
  const table = new Int32Array(setsUpTo(RACK_SIZE));
  for (const word of words) {
    if (word.length === RACK_SIZE) table[indexOfTiles(kindsOf(word))]! |= SEVEN;
    if (word.length !== RACK_SIZE + 1) continue;
    const kinds = kindsOf(word);
    kinds.forEach((kind, at) => (table[indexOfTiles(kinds.toSpliced(at, 1))]! |= 1 << kind));
  }

  return function bingosOf(rack): number {
    const index = indexOfTiles(rack);
    if (rack[0] === BLANK_KIND && !table[index]) {
      const rest = rack.slice(1);
      table[index] = KNOWN;
      for (let kind = 1; kind < KINDS; kind++) table[index] |= bingosOf(withKind(rest, kind));
    }
    return table[index]! & ~KNOWN;
  };
}
