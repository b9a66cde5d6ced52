import { SIZE } from '../rules/board.js';
import { alphabetOf, type TileSet } from '../tilesets/tile-set.js';

/**
 * A minimised GADDAG. It spells each word once for each of its letters: backwards from that letter to the
 * first, then a turn and the rest, if any. So a word can grow outwards from any square.
 *
 * A state is two numbers. The first is a mask of the letters that may follow, so a search can test all letters
 * at once, and sees a dead end without visiting it. The second is its link. From the low end, that holds a mask of the
 * vocabularies in which a word ends here, a flag for a turn, and the index of the states that the letters lead to.
 * Those lie side by side in order, and the state after the turn lies just before them.
 */
export type Graph = Int32Array;

/** Names the layout above. A stored graph of another layout must be built again. */
export const GRAPH_LAYOUT = 'gaddag 5';

/** All that a search needs. Posting it to a thread shares the graph's memory. */
export interface Lexicon {
  /** A hash of its words. What is built from a lexicon, or stored for one, is keyed by this. */
  id: string;
  tileSet: TileSet;
  graph: Graph;
}

// V8 folds a private constant into the code, but loads an exported or imported one on every use. So these stay private,
// and the grid copies what it imports into constants of its own.
const STATE_SIZE = 2;
const TURNS = 1 << 4;
const FLAG_BITS = 5;

/** Leads nowhere and ends no word. */
export const DEAD = 0;
export const ROOT = STATE_SIZE;
/** Where the other states begin. */
export const AFTER_ROOT = ROOT + STATE_SIZE;

/** A link has room for indexes below this. */
export const MAX_LENGTH = 2 ** (31 - FLAG_BITS);

/** A letter's place in its alphabet, from 1, which leaves 0 for none. */
export type Letter = number;
/** Each letter has a bit of a 32-bit mask. */
export const MAX_LETTERS = 32;
export const ALL_LETTERS = -1;
/** 0 if the alphabet lacks it. */
export const letterOf = (alphabet: string, capital: string): Letter => alphabet.indexOf(capital) + 1;
export const maskOf = (letter: Letter): number => 1 << (letter - 1);
export const lowestLetter = (letters: number): Letter => 32 - Math.clz32(letters & -letters);

/** Each vocabulary is a part of the one before. */
export const VOCABULARIES = { all: 1, inoffensive: 2, familiar: 4, common: 8 } as const;
export type Vocabulary = keyof typeof VOCABULARIES;

/** A state's second number. If it `turns`, the state after the turn is the first of its `children`. */
export const linkOf = (children: number, turns: boolean, vocabularies: number): number =>
  (turns ? ((children + STATE_SIZE) << FLAG_BITS) | TURNS : children << FLAG_BITS) | vocabularies;

/** The state after a letter that is known to lead somewhere. */
export function child(graph: Graph, state: number, letter: Letter): number {
  const earlier = graph[state]! & ~(-1 << (letter - 1));
  return (graph[state + 1]! >> FLAG_BITS) + STATE_SIZE * countBits(earlier);
}

export function follow(graph: Graph, state: number, letter: Letter): number {
  return graph[state]! & (1 << (letter - 1)) ? child(graph, state, letter) : DEAD;
}

/** The state that reads on forwards, once the start of a word has been read backwards. */
export function turn(graph: Graph, state: number): number {
  const link = graph[state + 1]!;
  return link & TURNS ? (link >> FLAG_BITS) - STATE_SIZE : DEAD;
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

/** How many distinct words the graph holds. */
export function countWords(graph: Graph, vocabulary: Vocabulary = 'all'): number {
  const mask = VOCABULARIES[vocabulary];
  const counts = new Int32Array(graph.length / STATE_SIZE).fill(-1);
  // The paths that never turn spell each word once.
  function countFrom(state: number): number {
    if (counts[state / STATE_SIZE]! >= 0) return counts[state / STATE_SIZE]!;
    let count = endsWord(graph, state, mask) ? 1 : 0;
    for (let rest = graph[state]!; rest; rest &= rest - 1)
      count += countFrom(child(graph, state, lowestLetter(rest)));
    return (counts[state / STATE_SIZE] = count);
  }
  return countFrom(ROOT);
}

/** For each length from 0, its words end to end: a byte for each letter, and then one for the word's vocabularies. */
export function wordsByLength(graph: Graph): Uint8Array[] {
  const lists = Array.from({ length: SIZE + 1 }, () => ({ bytes: new Uint8Array(0), used: 0 }));
  const backwards = new Uint8Array(SIZE);
  function addFrom(state: number, length: number): void {
    const link = graph[state + 1]!;
    if (link & VOCABULARIES.all) {
      const list = lists[length]!;
      if (list.used === list.bytes.length) {
        const full = list.bytes;
        (list.bytes = new Uint8Array(2 * full.length + length + 1)).set(full);
      }
      for (let place = length - 1; place >= 0; place--) list.bytes[list.used++] = backwards[place]!;
      list.bytes[list.used++] = link & (TURNS - 1);
    }
    for (let rest = graph[state]!, next = link >> FLAG_BITS; rest; rest &= rest - 1, next += STATE_SIZE) {
      backwards[length] = lowestLetter(rest);
      addFrom(next, length + 1);
    }
  }
  addFrom(ROOT, 0);
  return lists.map(({ bytes, used }) => bytes.subarray(0, used));
}

export const sharedGraph = (length: number): Graph =>
  new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
