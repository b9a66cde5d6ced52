import * as gaddag from '../lexicon/graph.js';
import type { Graph, Letter } from '../lexicon/graph.js';
import { BLANK_TILE, MAX_KINDS } from './alphabet.js';
import { seededRandom } from './random.js';

const { ALL_LETTERS, child, countWords, endsWord, lowestLetter, maskOf, ROOT, VOCABULARIES } = gaddag;

const random = seededRandom(1);
/** By tile. Some letters' key is the sum of theirs, and so the same in any order. */
export const KEYS = Int32Array.from({ length: MAX_KINDS }, (_, tile) =>
  tile === BLANK_TILE ? 0 : random() * 2 ** 32,
);

/** A megabyte, which stays in the processor's cache. */
const MIN_INDEX_BITS = 18;

const bitsOf = (key: number): number => (1 << key) | (1 << (key >> 5)) | (1 << (key >> 9));

/** A Bloom filter of the words' letters: it tells at once that some letters spell nothing, in any order. */
export class AnagramFilter {
  /** About one for each word, which lets through about 1% of the keys that spell nothing. */
  private readonly cells: Int32Array;
  /** A key's cell is its bits above this one. */
  private readonly shift: number;

  constructor(
    graph: Graph,
    private readonly kinds: number,
  ) {
    const indexBits = Math.max(MIN_INDEX_BITS, Math.round(Math.log2(countWords(graph))));
    this.cells = new Int32Array(1 << indexBits);
    this.shift = 32 - indexBits;
    this.addWords(graph, ROOT, 0);
  }

  /**
   * A mask of the letters, from `first` on, that `blanks` might stand for to make a word with the letters of
   * `key`. It is 0 only if there is no such word.
   */
  completions(key: number, blanks: number, first: Letter = 1): number {
    if (blanks === 0) return this.mayHold(key) ? ALL_LETTERS : 0;
    let letters = 0;
    for (let letter = first; letter < this.kinds; letter++) {
      const longer = (key + KEYS[letter]!) | 0;
      if (blanks === 1) {
        if (this.mayHold(longer)) letters |= maskOf(letter);
      } else {
        const others = this.completions(longer, blanks - 1, letter);
        if (others) letters |= others | maskOf(letter);
      }
    }
    return letters;
  }

  private mayHold(key: number): boolean {
    return (bitsOf(key) & ~this.cells[key >>> this.shift]!) === 0;
  }

  /** The paths that never turn spell each word once. */
  private addWords(graph: Graph, state: number, key: number): void {
    if (endsWord(graph, state, VOCABULARIES.all)) this.cells[key >>> this.shift]! |= bitsOf(key);
    for (let rest = graph[state]!; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      this.addWords(graph, child(graph, state, letter), (key + KEYS[letter]!) | 0);
    }
  }
}
