import { BLANK_TILE, supplyOf, type Tile } from '../src/core/engine/alphabet.js';
import { LeaveIndex } from '../src/core/engine/leave-index.js';
import {
  child,
  endsWord,
  type Lexicon,
  lowestLetter,
  maskOf,
  ROOT,
  VOCABULARIES,
} from '../src/core/lexicon/graph.js';
import { RACK_SIZE } from '../src/core/rules/tiles.js';

export interface Bingos {
  /** Whether the rack is a word by itself. */
  isSeven: boolean;
  /** A mask of the letters with which it makes a word of eight. */
  eights: number;
}

/** Writes `tiles` and one more into `larger`, all in ascending order. */
export function withTile(tiles: Tile[], tile: Tile, larger = [...tiles, tile]): Tile[] {
  let place = tiles.length;
  for (; place > 0 && tiles[place - 1]! > tile; place--) larger[place] = tiles[place - 1]!;
  larger[place] = tile;
  while (place-- > 0) larger[place] = tiles[place]!;
  return larger;
}

/** Gives a look-up of the ways in which a full rack, in ascending order, can be played all at once. */
export function bingosIn({ graph, tileSet }: Lexicon): (rack: Tile[]) => Bingos {
  const index = new LeaveIndex(tileSet);
  const supply = supplyOf(tileSet);
  // Words with a letter that has no tile are too few to matter.
  const letters = [...supply.keys()].filter((tile) => tile !== BLANK_TILE && supply[tile]! > 0);
  const inBag = letters.reduce((mask, letter) => mask | maskOf(letter), 0);
  // By rack.
  const eights = new Int32Array(index.setsUpTo(RACK_SIZE));
  const sevens = new Uint8Array(eights.length);
  const isKnown = new Uint8Array(eights.length);

  function addWords(state: number, tiles: Tile[]): void {
    const isWord = endsWord(graph, state, VOCABULARIES.all);
    if (tiles.length > RACK_SIZE) {
      if (isWord)
        tiles.forEach((tile, place) => (eights[index.of(tiles.toSpliced(place, 1))]! |= maskOf(tile)));
      return;
    }
    if (isWord && tiles.length === RACK_SIZE) sevens[index.of(tiles)] = 1;
    for (let rest = graph[state]! & inBag; rest; rest &= rest - 1)
      addWords(child(graph, state, lowestLetter(rest)), withTile(tiles, lowestLetter(rest)));
  }
  addWords(ROOT, []);

  return function bingosOf(rack): Bingos {
    const at = index.of(rack);
    if (rack[0] === BLANK_TILE && !isKnown[at]) {
      const rest = rack.slice(1);
      isKnown[at] = 1;
      for (const letter of letters) {
        const bingos = bingosOf(withTile(rest, letter));
        eights[at]! |= bingos.eights;
        if (bingos.isSeven) sevens[at] = 1;
      }
    }
    return { isSeven: sevens[at] === 1, eights: eights[at]! };
  };
}
