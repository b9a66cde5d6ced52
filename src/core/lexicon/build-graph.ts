// Builds a GADDAG in two passes, each a radix sort that makes the states as it returns. The first reads the words
// forwards, and finds what may follow each distinct prefix. The second reads those prefixes backwards, and turns from
// each into what the first pass made. So the work grows with the prefixes, which words share, not with all their letters.
import { InputError } from '../input-error.js';
import { alphabetOf, type TileSet } from '../tilesets/tile-set.js';
import {
  AFTER_ROOT,
  DEAD,
  type Graph,
  type Letter,
  letterOf,
  linkOf,
  maskOf,
  MAX_LENGTH,
  MAX_LETTERS,
  ROOT,
  sharedGraph,
} from './graph.js';

/** Stands before and after each word in the text. */
const BOUNDARY = 0;
/** An entry's value holds a mask of vocabularies in these low bits, and above them the state after a turn. */
const VOCABULARY_BITS = 4;
/** An insertion sort is faster than a counting sort for fewer entries than this. */
const FEW_ENTRIES = 12;

/**
 * The words are in the set's tiles. They are read once, in any order and with any repeats, and no string is kept.
 * `vocabulariesOf` gives a mask of `VOCABULARIES`.
 */
export function buildGraph(
  tileSet: TileSet,
  words: Iterable<string>,
  vocabulariesOf: (word: string) => number,
): Graph {
  const states = new StateStore();
  const prefixes = addSuffixes(states, pack(alphabetOf(tileSet), words, vocabulariesOf));
  pushState(states, prefixes, 0, prefixes.count, 0);
  return states.finish();
}

/** Gives an entry at the first letter of each word. */
function pack(alphabet: string, words: Iterable<string>, vocabulariesOf: (word: string) => number): Entries {
  const entries = new Entries(new Uint8Array(1024), 1);
  let length = 1;
  for (const word of words) {
    entries.add(length, vocabulariesOf(word));
    const text = (entries.text = withRoom(entries.text, length + word.length + 1));
    for (let index = 0; index < word.length; index++) {
      const letter = letterOf(alphabet, word.charAt(index));
      if (!letter) throw new Error(`The word ${word} has a letter that is not one of ${alphabet}.`);
      text[length++] = letter;
    }
    text[length++] = BOUNDARY;
  }
  return entries;
}

/** Stores the states that come after a turn, and gives an entry at the last letter of each distinct prefix. */
function addSuffixes(states: StateStore, words: Entries): Entries {
  const prefixes = new Entries(words.text, -1);
  pushState(states, words, 0, words.count, 0, (place, mask, children, endings) => {
    const first = states.pushed;
    if (mask) states.push(mask, linkOf(children, false, 0));
    prefixes.add(place, (states.store(first) << VOCABULARY_BITS) | endings);
  });
  states.pushed = 0;
  return prefixes;
}

/**
 * Pushes the state of a range of entries whose first `depth` letters agree, and stores all the states below it.
 * `onState` hears of each but the root, with the place of the last letter read.
 */
function pushState(
  states: StateStore,
  entries: Entries,
  from: number,
  to: number,
  depth: number,
  onState?: (place: number, mask: number, children: number, endings: number) => void,
): void {
  if (to - from > 1) entries.sort(from, to, depth);
  const first = states.pushed;
  let start = from;
  let value = 0;
  while (start < to && entries.letterAt(start, depth) === BOUNDARY) value |= entries.valueAt(start++);
  const turned = value >> VOCABULARY_BITS;
  const endings = value ^ (turned << VOCABULARY_BITS);
  if (turned !== DEAD) states.pushCopy(turned);

  let mask = 0;
  for (let end = start; start < to; start = end) {
    const letter = entries.letterAt(end++, depth);
    while (end < to && entries.letterAt(end, depth) === letter) end++;
    mask |= maskOf(letter);
    pushState(states, entries, start, end, depth + 1, onState);
  }
  const children = states.store(first);
  if (depth > 0) onState?.(entries.placeAt(from, depth - 1), mask, children, endings);
  states.push(mask, linkOf(children, turned !== DEAD, endings));
}

/** Places in a text of letters, each with a value. An entry is read from its place to a boundary, by `step`. */
class Entries {
  count = 0;
  private places = new Int32Array(1024);
  private values = new Int32Array(1024);
  // For sorting, by letter.
  private readonly ends = new Int32Array(MAX_LETTERS + 1);
  private readonly free = new Int32Array(MAX_LETTERS + 1);

  constructor(
    public text: Uint8Array<ArrayBuffer>,
    private readonly step: 1 | -1,
  ) {}

  add(place: number, value: number): void {
    this.places = withRoom(this.places, this.count + 1);
    this.values = withRoom(this.values, this.count + 1);
    this.places[this.count] = place;
    this.values[this.count++] = value;
  }

  placeAt(index: number, depth: number): number {
    return this.places[index]! + depth * this.step;
  }

  letterAt(index: number, depth: number): Letter {
    return this.text[this.placeAt(index, depth)]!;
  }

  valueAt(index: number): number {
    return this.values[index]!;
  }

  /** Sorts a range in place by the letter at one depth. */
  sort(from: number, to: number, depth: number): void {
    if (to - from < FEW_ENTRIES) {
      for (let next = from + 1; next < to; next++) {
        const letter = this.letterAt(next, depth);
        for (let at = next; at > from && this.letterAt(at - 1, depth) > letter; at--) this.swap(at - 1, at);
      }
      return;
    }
    const { ends, free } = this;
    ends.fill(0);
    for (let index = from; index < to; index++) ends[this.letterAt(index, depth)]!++;
    for (let letter = 0, end = from; letter <= MAX_LETTERS; letter++) {
      free[letter] = end;
      ends[letter] = end += ends[letter]!;
    }
    for (let letter = 0; letter < MAX_LETTERS; letter++) {
      while (free[letter]! < ends[letter]!) {
        const index = free[letter]!;
        this.swap(index, free[this.letterAt(index, depth)]!++);
      }
    }
  }

  private swap(one: number, other: number): void {
    const { places, values } = this;
    const place = places[one]!;
    const value = values[one]!;
    places[one] = places[other]!;
    values[one] = values[other]!;
    places[other] = place;
    values[other] = value;
  }
}

/** Collects sibling states on a stack, and stores equal runs of them once, which is what minimises the graph. */
class StateStore {
  /** How many numbers are on the stack. */
  pushed = 0;
  private stack = new Int32Array(1024);
  private numbers = new Int32Array(1024);
  private length = AFTER_ROOT;
  /** A hash table with linear probing. A slot is two numbers: a run's index, or 0, and its hash. */
  private slots = new Int32Array(1024);
  private runs = 0;

  push(mask: number, link: number): void {
    this.stack = withRoom(this.stack, this.pushed + 2);
    this.stack[this.pushed++] = mask;
    this.stack[this.pushed++] = link;
  }

  pushCopy(state: number): void {
    this.push(this.numbers[state]!, this.numbers[state + 1]!);
  }

  /** Pops the run from `first` up, and gives its index in the graph. An empty run is `DEAD`. */
  store(first: number): number {
    if (first === this.pushed) return DEAD;
    const { stack, slots } = this;
    let hash = 0;
    for (let at = first; at < this.pushed; at++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ stack[at]!, 0x9e3779b1);
    let slot = slotOf(slots, hash);
    while (slots[slot] && !(slots[slot + 1] === hash && this.isAt(slots[slot]!, first)))
      slot = nextSlot(slots, slot);
    const index = slots[slot] || this.append(first, slot, hash);
    this.pushed = first;
    return index;
  }

  /** The state left on the stack is the root. */
  finish(): Graph {
    const graph = sharedGraph(this.length);
    graph.set(this.numbers.subarray(0, this.length));
    graph.set(this.stack.subarray(0, this.pushed), ROOT);
    return graph;
  }

  private isAt(index: number, first: number): boolean {
    const { numbers, stack, pushed } = this;
    if (index + pushed - first > this.length) return false;
    for (let at = first; at < pushed; at++) if (numbers[index + at - first] !== stack[at]) return false;
    return true;
  }

  private append(first: number, slot: number, hash: number): number {
    const index = this.length;
    const length = index + this.pushed - first;
    if (length >= MAX_LENGTH)
      throw new InputError('The word list is too large: its graph would pass 256 MiB.');
    this.numbers = withRoom(this.numbers, length);
    for (let at = first; at < this.pushed; at++) this.numbers[this.length++] = this.stack[at]!;
    this.slots[slot] = index;
    this.slots[slot + 1] = hash;
    // The table stays under two thirds full.
    if (3 * ++this.runs > this.slots.length) this.rehash();
    return index;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from]) continue;
      let slot = slotOf(slots, old[from + 1]!);
      while (slots[slot]) slot = nextSlot(slots, slot);
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }
}

/** By the hash's high bits, which are the best mixed. The table's length is a power of two. */
const slotOf = (slots: Int32Array, hash: number): number => (hash >>> (Math.clz32(slots.length) + 1)) & ~1;
const nextSlot = (slots: Int32Array, slot: number): number => (slot + 2) & (slots.length - 1);

/** The array if it has room for `length` items, or else a copy with room for twice as many. */
function withRoom<Items extends Uint8Array | Int32Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(2 * length);
  larger.set(items);
  return larger;
}
