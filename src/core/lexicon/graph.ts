import { alphabetOf, type TileSet } from '../tilesets/tile-set.js';

/**
 * A minimised GADDAG. It spells each word once for each of its letters: backwards from that letter to the
 * first, then `TURN` and the rest, if any. So a word can grow outwards from any square.
 *
 * A state is two numbers. The first is a mask of the letters that may follow, so a search can test all letters
 * at once, and sees a dead end without visiting it. The second is the index of the states that those letters
 * lead to, side by side in order, above a mask of the vocabularies in which a word ends here.
 */
export type Graph = Int32Array;

/** All that a search needs. Posting it to a thread shares the graph's memory. */
export interface Lexicon {
  /** A hash of its words. What is built from a lexicon, or stored for one, is keyed by this. */
  id: string;
  tileSet: TileSet;
  graph: Graph;
}

// V8 folds a private constant into the code, but loads an exported or imported one on every use. So these stay private,
// and the searches copy what they import into constants of their own, which makes them a seventh faster.
const STATE_SIZE = 2;
const VOCABULARY_BITS = 4;

/** Leads nowhere and ends no word. */
export const DEAD = 0;
export const ROOT = STATE_SIZE;
/** Where the other states begin. */
export const AFTER_ROOT = ROOT + STATE_SIZE;

/** A letter's place in its alphabet, from 1, which leaves 0 for the change of direction. */
export type Letter = number;
export const TURN = 0;
export const ALL_LETTERS = ~(1 << TURN);
/** 0 if the alphabet lacks it. */
export const letterOf = (alphabet: string, capital: string): Letter => alphabet.indexOf(capital) + 1;
export const lowestLetter = (letters: number): Letter => 31 - Math.clz32(letters & -letters);

/** Each vocabulary is a part of the one before. */
export const VOCABULARIES = { all: 1, inoffensive: 2, familiar: 4, common: 8 } as const;
export type Vocabulary = keyof typeof VOCABULARIES;

/** A state's second number. */
export const linkOf = (children: number, vocabularies: number): number =>
  (children << VOCABULARY_BITS) | vocabularies;

/** The state after a letter that is known to lead somewhere. */
export function child(graph: Graph, state: number, letter: Letter): number {
  return (graph[state + 1]! >> VOCABULARY_BITS) + STATE_SIZE * countBits(graph[state]! & ~(-1 << letter));
}

export function follow(graph: Graph, state: number, letter: Letter): number {
  return graph[state]! & (1 << letter) ? child(graph, state, letter) : DEAD;
}

/** `vocabulary` is one of `VOCABULARIES`. */
export const endsWord = (graph: Graph, state: number, vocabulary: number): boolean =>
  (graph[state + 1]! & vocabulary) !== 0;

/** `word` is in the set's tiles, in upper case. */
export function holds({ tileSet, graph }: Lexicon, word: string, vocabulary: Vocabulary): boolean {
  const alphabet = alphabetOf(tileSet);
  let state = ROOT;
  for (let index = word.length - 1; index >= 0; index--) {
    const letter = letterOf(alphabet, word.charAt(index));
    state = letter ? follow(graph, state, letter) : DEAD;
  }
  return endsWord(graph, state, VOCABULARIES[vocabulary]);
}

export const sharedGraph = (length: number): Graph =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
