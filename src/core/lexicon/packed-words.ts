import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { alphabetOf, type TileSet } from '../tilesets/tile-set.js';

/**
 * A list's words and nothing else, small enough to store. Stored games depend on this format and on how the id is
 * made, so neither may change.
 */
export interface PackedWords {
  /** A hash of the language and the words, whatever order or file they came in. */
  id: string;
  size: number;
  /**
   * The sorted words, one a line, gzipped, in base 64. A line starts with a hexadecimal digit, which is how many
   * tiles the word shares with the one before, and has only the rest: `0CAT`, `3S`, `1OW`.
   */
  data: string;
}

const ID_LENGTH = 24;
const HEAD_LENGTH = 5;
/** Ten letters are the most that one number holds exactly. */
const TAIL_LENGTH = 10;

/** The words are in the set's tiles, 15 at most, in any order and perhaps repeated. */
export function packWords(tileSet: TileSet, words: Iterable<string>): PackedWords {
  const chunks: Buffer[] = [];
  let size = 0;
  let previous = '';
  for (const group of sortedGroups(tileSet, words)) {
    let lines = '';
    for (const word of group) {
      if (word === previous) continue;
      let shared = 0;
      while (word[shared] === previous[shared]) shared++;
      lines += `${shared.toString(16)}${word.slice(shared)}\n`;
      previous = word;
      size++;
    }
    chunks.push(Buffer.from(lines));
  }
  const text = Buffer.concat(chunks);
  return { id: idOf(tileSet, text), size, data: gzipSync(text).toString('base64') };
}

/** The words in order, one at a time. Throws if they are not the ones that the id stands for. */
export function* unpackWords(tileSet: TileSet, { id, data }: Omit<PackedWords, 'size'>): Generator<string> {
  const bytes = gunzipSync(Buffer.from(data, 'base64'));
  if (idOf(tileSet, bytes) !== id) throw new Error(`The words of list ${id} are damaged.`);
  const text = bytes.toString();
  let word = '';
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start);
    word = word.slice(0, parseInt(text.charAt(start), 16)) + text.slice(start + 1, end);
    yield word;
    start = end + 1;
  }
}

const idOf = ({ language }: TileSet, text: Buffer): string =>
  createHash('sha256').update(language).update(text).digest('hex').slice(0, ID_LENGTH);

/**
 * Sorts words by code point, and gives them in groups that start alike. Millions of strings would take hundreds of
 * megabytes, so a word waits as one number, its tail, in the array for its first letters.
 */
function* sortedGroups(tileSet: TileSet, words: Iterable<string>): Generator<string[]> {
  const letters = ['', ...[...alphabetOf(tileSet)].sort()];
  const digits = new Map(letters.map((letter, digit) => [letter, digit]));
  const base = letters.length;

  function encode(word: string, from: number, length: number): number {
    let number = 0;
    for (let index = from; index < from + length; index++)
      number = number * base + digits.get(word.charAt(index))!;
    return number;
  }
  function decode(number: number): string {
    let text = '';
    for (let rest = number; rest > 0;) {
      const higher = Math.floor(rest / base);
      text = letters[rest - higher * base]! + text;
      rest = higher;
    }
    return text;
  }

  const tailsByHead = new Map<number, number[]>();
  for (const word of words) {
    const head = encode(word, 0, HEAD_LENGTH);
    const tails = tailsByHead.get(head) ?? [];
    if (tails.length === 0) tailsByHead.set(head, tails);
    tails.push(encode(word, HEAD_LENGTH, TAIL_LENGTH));
  }
  for (const head of Float64Array.from(tailsByHead.keys()).sort()) {
    const start = decode(head);
    yield tailsByHead
      .get(head)!
      .sort((a, b) => a - b)
      .map((tail) => start + decode(tail));
  }
}
