// Turns a word that fits a span into moves, one for each way to use the blanks, and keeps all or only the best.

import { held, places, Selection } from './selections';
import { Span } from './spans';
import * as tables from './tables';
import {
  AS_BLANK,
  BLANK_TILE,
  crossValues,
  leaveValues,
  letterMultipliers,
  letters,
  letterValues,
  NO_CROSS_WORD,
  RACK_SIZE,
  wordMultipliers,
} from './tables';
import { Word } from './word-map';

/** Hands the caller the first `count` of `moves`. */
declare function takeMoves(count: i32): void;

/** A row of `MoveList`. */
@unmanaged
class Move {
  score!: i32;
  start!: u16;
  kept!: u8;
  size!: u8;
  /** A byte each, from the low end. */
  tiles!: u64;
}

const CAPACITY = 1024;
export const moves = memory.data(CAPACITY * i32(offsetof<Move>()));
let count = 0;
let keepsAll: bool = true;
/** The equity that a move must beat to be kept. */
export let floor: f32 = 0;

export function beginMoves(all: bool, lowest: f32): void {
  count = 0;
  keepsAll = all;
  floor = lowest;
}

export function endMoves(): void {
  takeMoves(count);
  count = 0;
}

/** `word` must fit the span. Keys can collide, so it gives no move unless the selection does spell it. */
export function addPlays(span: Span, selection: Selection, word: Word): void {
  const bonus = span.size == RACK_SIZE ? tables.bingoBonus : 0;
  lay(span, word, held ^ selection.subset, selection.subset, 0, 0, span.fixed + bonus);
}

/** Lays the tiles of `left` from this place in the word on, branching wherever a blank could stand in. */
function lay(span: Span, word: Word, kept: i32, left: i32, place: i32, tiles: u64, score: i32): void {
  for (; left; place++) {
    const slot = span.start + place;
    if (letters[slot]) continue;
    const letter = i32(word.letters[place]);
    const shift = 8 * (span.size - popcnt(left));
    const own = left & places[letter];
    const blanks = left & places[BLANK_TILE];
    if (blanks && popcnt(own) < timesLaid(span, word, place))
      lay(
        span,
        word,
        kept,
        left ^ (blanks & -blanks),
        place + 1,
        tiles | (u64(letter + AS_BLANK) << shift),
        score,
      );
    if (!own) return;
    const times = span.multiplier + (crossValues[slot] == NO_CROSS_WORD ? 0 : wordMultipliers[slot]);
    score += times * letterMultipliers[slot] * letterValues[letter];
    tiles |= u64(letter) << shift;
    left ^= own & -own;
  }
  keep(span, kept, tiles, score);
}

/** How many new tiles, from this place on, have its letter. */
function timesLaid(span: Span, word: Word, place: i32): i32 {
  let times = 0;
  for (let other = place; other < span.length; other++)
    times += i32(word.letters[other] == word.letters[place]) & i32(!letters[span.start + other]);
  return times;
}

function keep(span: Span, kept: i32, tiles: u64, score: i32): void {
  if (!keepsAll) {
    const equity = f32(score) + leaveValues[kept];
    if (equity <= floor) return;
    floor = equity;
    count = 0;
  }
  const move = changetype<Move>(moves + count++ * offsetof<Move>());
  move.score = score;
  move.start = u16(span.start);
  move.kept = u8(kept);
  move.size = u8(span.size);
  move.tiles = tiles;
  if (count == CAPACITY) endMoves();
}
