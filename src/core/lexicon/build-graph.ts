import { alphabetOf, MAX_LETTERS, type TileSet } from '../tilesets/tile-set.js';
import { AFTER_ROOT, type Graph, letterOf, linkOf, ROOT, sharedGraph, TURN } from './graph.js';

/** A word's letters take a row of this many bytes, padded with zeros. */
const ROW = 16;
const END = MAX_LETTERS + 1;
const MAX_PROBES = 8;

/** The words are in the set's tiles, 15 at most. `vocabulariesOf` gives a mask of `VOCABULARIES`. */
export function buildGraph(
  tileSet: TileSet,
  words: readonly string[],
  vocabulariesOf: (word: string) => number,
): Graph {
  const alphabet = alphabetOf(tileSet);
  const letters = new Uint8Array(words.length * ROW);
  const vocabularies = Uint32Array.from(words, vocabulariesOf);
  // A path is known by where its first letter lies in `letters`, so millions of them need no strings.
  const paths = new Uint32Array(words.reduce((sum, word) => sum + word.length, 0));
  let count = 0;
  words.forEach((word, row) => {
    for (let index = 0; index < word.length; index++) {
      letters[row * ROW + index] = letterOf(alphabet, word.charAt(index));
      paths[count++] = row * ROW + index;
    }
  });

  function symbolAt(path: number, depth: number): number {
    const first = path % ROW;
    if (depth <= first) return letters[path - depth]!;
    if (depth === first + 1) return letters[path + 1] ? TURN : END;
    return letters[path - first + depth - 1] || END;
  }

  /** Sorts a range of paths by one symbol, in place. */
  function sortPaths(from: number, to: number, depth: number): void {
    const ends = new Array<number>(END + 1).fill(0);
    for (let index = from; index < to; index++) ends[symbolAt(paths[index]!, depth)]!++;
    let end = from;
    const free = ends.map((size, symbol) => (ends[symbol] = end += size) - size);
    for (let symbol = 0; symbol < END; symbol++) {
      while (free[symbol]! < ends[symbol]!) {
        const path = paths[free[symbol]!]!;
        const home = free[symbolAt(path, depth)]!++;
        if (home < free[symbol]!) continue;
        paths[free[symbol]!] = paths[home]!;
        paths[home] = path;
      }
    }
  }

  const states = new StateStore(paths.length);

  /** Adds to `siblings` the state of a range of paths that agree up to `depth`. */
  function addState(siblings: number[], from: number, to: number, depth: number): void {
    if (to - from > 1) sortPaths(from, to, depth);
    const children: number[] = [];
    let mask = 0;
    let endings = 0;
    for (let start = from, end = from; start < to; start = end) {
      const symbol = symbolAt(paths[start]!, depth);
      while (end < to && symbolAt(paths[end]!, depth) === symbol) end++;
      if (symbol === END) {
        endings |= vocabularies[Math.floor(paths[start]! / ROW)]!;
      } else {
        mask |= 1 << symbol;
        addState(children, start, end, depth + 1);
      }
    }
    siblings.push(mask, linkOf(states.intern(children), endings));
  }

  const root: number[] = [];
  addState(root, 0, paths.length, 0);
  return states.finish(root);
}

/** Stores equal runs of states once, which is what minimises the graph. */
class StateStore {
  private numbers = new Int32Array(1024);
  private length = AFTER_ROOT;
  private readonly indexByHash: Uint32Array;

  constructor(expectedRuns: number) {
    this.indexByHash = new Uint32Array(expectedRuns + MAX_PROBES);
  }

  intern(run: number[]): number {
    if (run.length === 0) return 0;
    let hash = 0;
    for (const number of run) hash = Math.imul(hash ^ (hash >>> 15) ^ number, 0x9e3779b1);
    let slot = (hash >>> 1) % (this.indexByHash.length - MAX_PROBES);
    // A crowded table forgets a run, and the graph is only a little larger for it.
    for (const last = slot + MAX_PROBES; slot < last && this.indexByHash[slot]; slot++) {
      const index = this.indexByHash[slot]!;
      if (index + run.length <= this.length && run.every((number, at) => this.numbers[index + at] === number))
        return index;
    }
    return (this.indexByHash[slot] = this.append(run));
  }

  finish(root: number[]): Graph {
    const graph = sharedGraph(this.length);
    graph.set(this.numbers.subarray(0, this.length));
    graph.set(root, ROOT);
    return graph;
  }

  private append(run: number[]): number {
    const index = this.length;
    this.length += run.length;
    if (this.length > this.numbers.length) {
      const larger = new Int32Array(this.numbers.length * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers.set(run, index);
    return index;
  }
}
