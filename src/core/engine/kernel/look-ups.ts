// Looks up selections of tiles together with the tiles already in a span, and tries the words that they spell.
//
// It works in stages, each of which sifts a batch: keys, then words, then words in a span. A stage always writes the
// next item, and counts it only if it passes. With no branch to guess wrong, the processor fetches many at once.

import { addPlays, floor } from './plays';
import { Selection, selectionsOf } from './selections';
import { Span } from './spans';
import { allowed, maskOf, Table } from './tables';
import { KEYS, Word, wordMapOf } from './word-map';

/** How many letters the alphabet has. */
declare const letterCount: i32;

/** A key that passed the filter. */
@unmanaged
class LookUp {
  key!: u32;
  selection!: Selection;
}

/** A word that has such a key. */
@unmanaged
class Match {
  word!: Word;
  selection!: Selection;
}

const BATCH = 256;
/** With room for a blank's letters, and the other selections, beyond a full batch. */
const lookUps = memory.data(2 * BATCH * i32(offsetof<LookUp>()));
const matches = memory.data(BATCH * i32(offsetof<Match>()));
/** The indexes of the matches that pass a span's narrowest place. */
const likely = changetype<Table<i32>>(memory.data(4 * BATCH));

/** The mask of the vocabulary that a word must be in. */
let vocabulary = 0;

function lookUpAt(index: i32): LookUp {
  return changetype<LookUp>(lookUps + index * offsetof<LookUp>());
}

function matchAt(index: i32): Match {
  return changetype<Match>(matches + index * offsetof<Match>());
}

export function useVocabulary(mask: i32): void {
  vocabulary = mask;
}

/** `spans` is a chain of those with the same size and tiles. A selection that cannot beat `floor` in the first is left out. */
export function lookUpAll(spans: Span): void {
  const selections = selectionsOf(spans.size, spans.size == spans.length);
  const map = wordMapOf(spans.length);
  let count = 0;
  for (let index = 0; index < selections.count; index++) {
    const selection = selections.at(index);
    const key = spans.key + selection.key;
    const extra = min(spans.extraPoints, spans.extraTimes * selection.topValue);
    const couldBeat = f32(spans.fixed + spans.multiplier * selection.value + extra) + selection.bonus > floor;
    if (selection.blanks) {
      if (couldBeat) count = addForBlanks(spans, selection, key, selection.blanks, 1, count);
      continue;
    }
    lookUpAt(count).key = key;
    lookUpAt(count).selection = selection;
    count += i32(map.mayHold(key)) & i32(couldBeat);
  }
  if (count) findMatches(spans, count);
}

/** Tries the letters from `first` on for each of `blanks`, and gives the new count of look-ups. */
function addForBlanks(spans: Span, selection: Selection, key: u32, blanks: i32, first: i32, count: i32): i32 {
  if (blanks > 1) {
    for (let letter = first; letter <= letterCount; letter++)
      count = addForBlanks(spans, selection, key + KEYS[letter], blanks - 1, letter, count);
    return count;
  }
  const map = wordMapOf(spans.length);
  for (let letter = first, last = letterCount; letter <= last; letter++) {
    const longer = key + KEYS[letter];
    lookUpAt(count).key = longer;
    lookUpAt(count).selection = selection;
    count += i32(map.mayHold(longer));
  }
  if (count < BATCH) return count;
  findMatches(spans, count);
  return 0;
}

function findMatches(spans: Span, lookUpCount: i32): void {
  const map = wordMapOf(spans.length);
  const wordBytes = offsetof<Word>() + spans.length;
  let count = 0;
  for (let index = 0; index < lookUpCount; index++) {
    const key = lookUpAt(index).key;
    const bucket = map.bucketOf(key);
    for (let at = bucket.start, end = bucket.end; at < end; at += wordBytes) {
      const word = changetype<Word>(at);
      matchAt(count).word = word;
      matchAt(count).selection = lookUpAt(index).selection;
      count += i32(word.key == key) & i32((word.vocabularies & vocabulary) != 0);
      if (count < BATCH) continue;
      tryMatches(spans, count);
      count = 0;
    }
  }
  if (count) tryMatches(spans, count);
}

function tryMatches(spans: Span, matchCount: i32): void {
  for (let span: Span | null = spans; span; span = span.next) {
    const place = span.narrowest;
    const letters = allowed[span.start + place];
    let count = 0;
    for (let index = 0; index < matchCount; index++) {
      likely[count] = index;
      count += (letters >> (i32(matchAt(index).word.letters[place]) - 1)) & 1;
    }
    for (let index = 0; index < count; index++) {
      const match = matchAt(likely[index]);
      if (fits(span, match.word)) addPlays(span, match.selection, match.word);
    }
  }
}

function fits(span: Span, word: Word): bool {
  let barred = 0;
  for (let place = 0; place < span.length; place++)
    barred |= maskOf(word.letters[place]) & ~allowed[span.start + place];
  return !barred;
}
