/**
 * A minimised GADDAG. It spells each word once for each of its letters: backwards from that letter to the
 * first, then `TURN` and the rest, if any. So a word can grow outwards from any square.
 *
 * A state is two numbers: a mask of the letters that may follow and the vocabularies in which a word ends
 * there, and the index of the states that those letters lead to, side by side in order. A search can thus
 * test all letters at once, and sees a dead end without visiting it.
 */
export type Graph = Uint32Array;

export const STATE_SIZE = 2;
/** Leads nowhere and ends no word. */
export const DEAD = 0;
export const ROOT = STATE_SIZE;

/** Letters are numbered from 1, which leaves 0 for the change of direction. */
export const TURN = 0;
export const ALL_LETTERS = (1 << 27) - 2;
/** The number of a letter in either case, from its character code. */
export const letterOf = (code: number): number => code & 31;
export const lowestLetter = (letters: number): number => 31 - Math.clz32(letters & -letters);

/** Each vocabulary is a part of the one before. */
export const VOCABULARIES = { all: 1 << 27, polite: 1 << 28, familiar: 1 << 29, common: 1 << 30 } as const;
export type Vocabulary = keyof typeof VOCABULARIES;

/** The state after a letter that is known to lead somewhere. */
export function child(graph: Graph, state: number, letter: number): number {
  return (graph[state + 1]! + STATE_SIZE * countBits(graph[state]! & ((1 << letter) - 1))) | 0;
}

export function follow(graph: Graph, state: number, letter: number): number {
  return graph[state]! & (1 << letter) ? child(graph, state, letter) : DEAD;
}

/** `word` is in upper case. */
export function holds(graph: Graph, word: string, vocabulary: Vocabulary): boolean {
  if (!/^[A-Z]+$/.test(word)) return false;
  let state = ROOT;
  for (let index = word.length - 1; index >= 0; index--) {
    state = follow(graph, state, letterOf(word.charCodeAt(index)));
  }
  return (graph[state]! & VOCABULARIES[vocabulary]) !== 0;
}

export const sharedGraph = (length: number): Graph =>
  new Uint32Array(new SharedArrayBuffer(length * Uint32Array.BYTES_PER_ELEMENT));

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
