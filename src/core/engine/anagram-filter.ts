import {
  ALL_LETTERS,
  child,
  endsWord,
  type Graph,
  type Letter,
  lowestLetter,
  ROOT,
  VOCABULARIES,
} from '../lexicon/graph.js';
import { AS_BLANK, BLANK_TILE } from './alphabet.js';
import { seededRandom } from './random.js';

const random = seededRandom(1);
/** By tile. Some letters' key is the sum of theirs, and so the same in any order. */
export const KEYS = Int32Array.from({ length: AS_BLANK }, (_, tile) =>
  tile === BLANK_TILE ? 0 : random() * 2 ** 32,
);

/** A megabyte, which stays in the processor's cache and is wrong for under 1% of keys. */
const INDEX_BITS = 18;

const indexOf = (key: number): number => key >>> (32 - INDEX_BITS);
const bitsOf = (key: number): number => (1 << key) | (1 << (key >> 5)) | (1 << (key >> 9));

/** A Bloom filter of the words' letters: it tells at once that some letters spell nothing, in any order. */
export class AnagramFilter {
  private readonly cells = new Int32Array(1 << INDEX_BITS);

  constructor(
    graph: Graph,
    private readonly kinds: number,
  ) {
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
        if (this.mayHold(longer)) letters |= 1 << letter;
      } else {
        const others = this.completions(longer, blanks - 1, letter);
        if (others) letters |= others | (1 << letter);
      }
    }
    return letters;
  }

  private mayHold(key: number): boolean {
    return (bitsOf(key) & ~this.cells[indexOf(key)]!) === 0;
  }

  /** The paths that never turn spell each word once. */
  private addWords(graph: Graph, state: number, key: number): void {
    if (endsWord(graph, state, VOCABULARIES.all)) this.cells[indexOf(key)]! |= bitsOf(key);
    for (let rest = graph[state]! & ALL_LETTERS; rest; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      this.addWords(graph, child(graph, state, letter), (key + KEYS[letter]!) | 0);
    }
  }
}
