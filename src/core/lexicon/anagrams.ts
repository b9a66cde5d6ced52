import { SIZE } from '../rules/board.js';
import { alphabetOf, BLANK } from '../tilesets/tile-set.js';
import {
  child,
  endsWord,
  holds,
  type Letter,
  letterOf,
  type Lexicon,
  lowestLetter,
  ROOT,
  turn,
  VOCABULARIES,
  type Vocabulary,
} from './graph.js';

/** The letters that make another word when put in front of one, and behind it. */
export interface Hooks {
  front: string;
  back: string;
}

/** Every word that some of the tiles spell, longest first and then in the alphabet's order. */
export function wordsIn({ tileSet, graph }: Lexicon, tiles: string, vocabulary: Vocabulary): string[] {
  const alphabet = alphabetOf(tileSet);
  const held = countTiles(alphabet, tiles);
  const words: string[] = [];

  // The graph spells each word backwards from its last letter. A real tile is used before a blank, so each comes once.
  function grow(state: number, ending: string): void {
    if (endsWord(graph, state, VOCABULARIES[vocabulary])) words.push(ending);
    for (let letters = graph[state]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestLetter(letters);
      const tile = held[letter] ? letter : 0;
      if (!held[tile]) continue;
      held[tile]--;
      grow(child(graph, state, letter), alphabet.charAt(letter - 1) + ending);
      held[tile]++;
    }
  }
  grow(ROOT, '');

  function inOrder(a: string, b: string): number {
    let index = 0;
    while (index < a.length && a[index] === b[index]) index++;
    return alphabet.indexOf(a.charAt(index)) - alphabet.indexOf(b.charAt(index));
  }
  return words.sort((a, b) => b.length - a.length || inOrder(a, b));
}

export function hooksOf(lexicon: Lexicon, word: string, vocabulary: Vocabulary): Hooks {
  const letters = Array.from(alphabetOf(lexicon.tileSet));
  return {
    front: letters.filter((letter) => holds(lexicon, letter + word, vocabulary)).join(''),
    back: letters.filter((letter) => holds(lexicon, word + letter, vocabulary)).join(''),
  };
}

/** In a pattern, `?` stands for any one tile, and this for any number of tiles, or none. */
export const ANY_TILES = '*';

export interface PatternQuery {
  /** The set's tiles in upper case, with `?` and `*`. */
  pattern: string;
  /** If given, some of these tiles must spell the whole word. `?` is a blank. */
  tiles?: string;
  vocabulary: Vocabulary;
  /** The page: how many matches to pass over, and how many to give. */
  offset: number;
  limit: number;
}

export interface Matches {
  /** In the alphabet's order. */
  words: string[];
  count: number;
  /** The search stopped early, so there are at least `count`. No page goes past that. */
  isCapped: boolean;
}

// Capped, because this search blocks the event loop.
export const MAX_MATCHES = 10_000;
const MAX_STEPS = 4_000_000;

/**
 * The words that fit a pattern. It reads the words forwards, and follows every way to match at once, as a mask with a
 * bit for each count of the pattern's tiles matched so far. So it never backtracks over the pattern.
 */
export function wordsMatching({ tileSet, graph }: Lexicon, query: PatternQuery): Matches {
  const { pattern, tiles, vocabulary, offset, limit } = query;
  const matches: Matches = { words: [], count: 0, isCapped: false };
  if (pattern.replaceAll(ANY_TILES, '').length > SIZE) return matches;
  const alphabet = alphabetOf(tileSet);
  const { advancing, repeating, whole } = compilePattern(alphabet, pattern);
  const held = countTiles(alphabet, tiles ?? BLANK.repeat(SIZE));
  const endings = VOCABULARIES[vocabulary];
  // By state, the ways to match that are known to reach no word from there. This is what makes `*ING` quick.
  const failed = new Uint16Array(graph.length);
  const word: Letter[] = [];
  let steps = 0;

  function record(): void {
    if (matches.count === MAX_MATCHES) matches.isCapped = true;
    else if (matches.count++ >= offset && matches.words.length < limit)
      matches.words.push(word.map((letter) => alphabet.charAt(letter - 1)).join(''));
  }

  /** Whether a match lies ahead, or might with other tiles. */
  function search(state: number, ways: number): boolean {
    let mayMatch = (ways & whole) !== 0 && endsWord(graph, state, endings);
    if (mayMatch) record();
    for (let rest = graph[state]!; rest && !matches.isCapped; rest &= rest - 1) {
      if (++steps > MAX_STEPS) matches.isCapped = true;
      const letter = lowestLetter(rest);
      const next = state === ROOT ? turn(graph, child(graph, state, letter)) : child(graph, state, letter);
      const nextWays = (((ways & advancing[letter]!) << 1) | (ways & repeating)) & ~failed[next]!;
      if (!nextWays) continue;
      const tile = held[letter] ? letter : 0;
      if (!held[tile]) {
        mayMatch = true;
        continue;
      }
      held[tile]--;
      word.push(letter);
      if (search(next, nextWays)) mayMatch = true;
      else failed[next]! |= nextWays;
      word.pop();
      held[tile]++;
    }
    return mayMatch;
  }
  search(ROOT, 1);
  return matches;
}

/** Masks in which bit `n` is the way to match that has passed `n` of the pattern's tiles. */
interface CompiledPattern {
  /** By letter, the ways whose next tile it fits. */
  advancing: Int32Array;
  /** The ways that are at a `*`. */
  repeating: number;
  /** The way that has passed every tile. */
  whole: number;
}

function compilePattern(alphabet: string, pattern: string): CompiledPattern {
  const advancing = new Int32Array(alphabet.length + 1);
  let repeating = 0;
  let way = 1;
  for (const symbol of pattern) {
    if (symbol === ANY_TILES) {
      repeating |= way;
      continue;
    }
    for (const capital of alphabet)
      if (symbol === BLANK || symbol === capital) advancing[letterOf(alphabet, capital)]! |= way;
    way <<= 1;
  }
  return { advancing, repeating, whole: way };
}

/** By letter, with the blanks at 0. */
const countTiles = (alphabet: string, tiles: string): number[] =>
  Array.from(BLANK + alphabet, (tile) => tiles.split(tile).length - 1);
