import { Alphabet, BLANK_TILE, type Tile } from '../src/core/engine/alphabet.js';
import { LeaveIndex } from '../src/core/engine/leaves.js';
import {
  ALL_LETTERS,
  child,
  endsWord,
  type Lexicon,
  lowestLetter,
  ROOT,
  VOCABULARIES,
} from '../src/core/lexicon/graph.js';
import { RACK_SIZE } from '../src/core/rules/tiles.js';

/** Set if the rack is a word by itself. Each higher bit is a letter with which it makes a word of eight. */
export const SEVEN = 1;

/** Writes `tiles` and one more into `larger`, all in ascending order. */
export function withTile(tiles: Tile[], tile: Tile, larger = [...tiles, tile]): Tile[] {
  let place = tiles.length;
  for (; place > 0 && tiles[place - 1]! > tile; place--) larger[place] = tiles[place - 1]!;
  larger[place] = tile;
  while (place-- > 0) larger[place] = tiles[place]!;
  return larger;
}

/** Gives a look-up of the ways in which a full rack, in ascending order, can be played all at once. */
export function bingosIn({ graph, tileSet }: Lexicon): (rack: Tile[]) => number {
  const index = new LeaveIndex(new Alphabet(tileSet).kinds);
  const table = new Int32Array(index.setsUpTo(RACK_SIZE));
  const isKnown = new Uint8Array(table.length);

  function addWords(state: number, tiles: Tile[]): void {
    const isWord = endsWord(graph, state, VOCABULARIES.all);
    if (tiles.length > RACK_SIZE) {
      if (isWord) tiles.forEach((tile, place) => (table[index.of(tiles.toSpliced(place, 1))]! |= 1 << tile));
      return;
    }
    if (isWord && tiles.length === RACK_SIZE) table[index.of(tiles)]! |= SEVEN;
    for (let rest = graph[state]! & ALL_LETTERS; rest; rest &= rest - 1)
      addWords(child(graph, state, lowestLetter(rest)), withTile(tiles, lowestLetter(rest)));
  }
  addWords(ROOT, []);

  return function bingosOf(rack): number {
    const at = index.of(rack);
    if (rack[0] === BLANK_TILE && !isKnown[at]) {
      const rest = rack.slice(1);
      isKnown[at] = 1;
      for (let letter = 1; letter < index.kinds; letter++) table[at]! |= bingosOf(withTile(rest, letter));
    }
    return table[at]!;
  };
}
