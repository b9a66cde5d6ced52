// Hash tables from some letters, in any order, to the words that they spell. Each length of word has its own, so that
// the short words, which are looked up most, stay in the processor's cache.

import { MAX_KINDS, Table } from './tables';

/** By tile. Some letters' key is the sum of theirs, and so the same in any order. A blank adds nothing. */
export const KEYS = changetype<Table<u32>>(memory.data(4 * MAX_KINDS));
for (let letter: u32 = 1; letter < u32(MAX_KINDS); letter++) {
  // MurmurHash3's finaliser.
  const first = (letter ^ (letter >> 16)) * 0x85ebca6b;
  const second = (first ^ (first >> 13)) * 0xc2b2ae35;
  KEYS[letter] = second ^ (second >> 16);
}

/** Its letters follow it, a byte each. */
@unmanaged
export class Word {
  key!: u32;
  /** The mask of the vocabularies that hold it. */
  vocabularies!: u8;

  get letters(): Table<u8> {
    return changetype<Table<u8>>(changetype<usize>(this) + offsetof<Word>());
  }
}

@unmanaged
export class Bucket {
  /** A Bloom filter of its keys, since most letters spell nothing. */
  filter!: u32;
  /** The address of its first word. */
  start!: usize;

  /** The address after its last word, which is the next bucket's start. */
  get end(): usize {
    return changetype<Bucket>(changetype<usize>(this) + offsetof<Bucket>()).start;
  }
}

@unmanaged
export class WordMap {
  buckets!: usize;
  bucketCount!: u32;

  bucketAt(index: u32): Bucket {
    return changetype<Bucket>(this.buckets + index * offsetof<Bucket>());
  }

  bucketOf(key: u32): Bucket {
    return this.bucketAt(u32((u64(key) * this.bucketCount) >> 32));
  }

  /** False only if no word has this key. It is wrongly true about one time in a hundred. */
  mayHold(key: u32): bool {
    return (bitsOf(key) & ~this.bucketOf(key).filter) == 0;
  }
}

function bitsOf(key: u32): u32 {
  return (1 << key) | (1 << (key >> 5)) | (1 << (key >> 9));
}

const MAX_LENGTH = 15;
const WORDS_A_BUCKET = 2;
const maps = memory.data((MAX_LENGTH + 1) * i32(offsetof<WordMap>()));

export function wordMapOf(length: i32): WordMap {
  return changetype<WordMap>(maps + length * offsetof<WordMap>());
}

/** Gives the address of so many bytes, which are never freed. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

/** Call it once for each length. `source` holds each word as its letters and then its vocabularies. */
export function buildWordMap(length: i32, source: usize, count: i32): void {
  const map = wordMapOf(length);
  const wordBytes = i32(offsetof<Word>()) + length;
  const sourceEnd = source + count * (length + 1);
  map.bucketCount = count / WORDS_A_BUCKET + 1;
  map.buckets = allocate((map.bucketCount + 1) * offsetof<Bucket>());

  // A counting sort: each bucket's `start` is first its size, then its end, and moves back as it is filled.
  for (let at = source; at < sourceEnd; at += length + 1) map.bucketOf(keyOf(at, length)).start += wordBytes;
  let end = allocate(count * wordBytes);
  for (let index: u32 = 0; index <= map.bucketCount; index++) {
    end += map.bucketAt(index).start;
    map.bucketAt(index).start = end;
  }
  for (let at = source; at < sourceEnd; at += length + 1) {
    const key = keyOf(at, length);
    const bucket = map.bucketOf(key);
    bucket.filter |= bitsOf(key);
    bucket.start -= wordBytes;
    const word = changetype<Word>(bucket.start);
    word.key = key;
    word.vocabularies = load<u8>(at + length);
    for (let place = 0; place < length; place++) word.letters[place] = load<u8>(at + place);
  }
}

function keyOf(letters: usize, length: i32): u32 {
  let key: u32 = 0;
  for (let place = 0; place < length; place++) key += KEYS[load<u8>(letters + place)];
  return key;
}
