import { CENTRE, EMPTY, EMPTY_BOARD, letterMultiplierAt, SIZE, wordMultiplierAt } from '../rules/board.js';
import type { Board, Direction, Square } from '../rules/board.js';
import { valueOf } from '../rules/tiles.js';
import { ALL_LETTERS, child, follow, letterOf, lowestLetter, ROOT, TURN } from '../lexicon/graph.js';
import type { Graph } from '../lexicon/graph.js';

/**
 * The rows and then the columns lie end to end, with a border slot between them. So each square has two
 * slots, and one search from left to right covers both directions.
 */
export type Slot = number;

const LINE = SIZE + 1;
export const FIRST_DOWN: Slot = SIZE * LINE;
export const SLOTS = 2 * FIRST_DOWN + 1;

export const directionOf = (slot: Slot): Direction => (slot < FIRST_DOWN ? 'across' : 'down');

const acrossSlot = (square: Square): Slot => Math.floor(square / SIZE) * LINE + (square % SIZE) + 1;
const downSlot = (square: Square): Slot =>
  FIRST_DOWN + (square % SIZE) * LINE + Math.floor(square / SIZE) + 1;

export const SQUARES = new Uint8Array(SLOTS);
export const LETTER_MULTIPLIERS = new Uint8Array(SLOTS);
export const WORD_MULTIPLIERS = new Uint8Array(SLOTS);
/** The same square's slot in the other direction. */
const TWINS = new Uint16Array(SLOTS);
/** Any letter on a square, and none on a border. */
const UNRESTRICTED = new Int32Array(SLOTS);

for (let square = 0; square < SIZE * SIZE; square++) {
  for (const slot of [acrossSlot(square), downSlot(square)]) {
    SQUARES[slot] = square;
    LETTER_MULTIPLIERS[slot] = letterMultiplierAt(square);
    WORD_MULTIPLIERS[slot] = wordMultiplierAt(square);
    TWINS[slot] = acrossSlot(square) + downSlot(square) - slot;
    UNRESTRICTED[slot] = ALL_LETTERS;
  }
}

/** By character code. */
export const TILE_VALUES = Uint8Array.from({ length: 128 }, (_, code) => valueOf(String.fromCharCode(code)));
export const NO_CROSS_WORD = -1;

const EMPTY_CODE = EMPTY.charCodeAt(0);

/** A board, laid out for the finder, with what each empty square allows. */
export class Grid {
  /** The letter on each slot, or 0. */
  readonly letters = new Uint8Array(SLOTS);
  readonly values = new Uint8Array(SLOTS);
  /** A mask of the letters that an empty slot can take. */
  readonly allowed = new Int32Array(SLOTS);
  /** The value of the tiles that a new tile would join in the other direction, or `NO_CROSS_WORD`. */
  readonly crossValues = new Int16Array(SLOTS);
  /** Every play covers one: the last tile of a run, or an empty slot that touches tiles only from the side. */
  readonly anchors: Slot[] = [];
  private board: Board = '';
  private vocabulary = 0;

  constructor(private readonly graph: Graph) {}

  /** Cross-words must be in `vocabulary`, one of `VOCABULARIES`. */
  load(board: Board, vocabulary: number): void {
    if (board === this.board && vocabulary === this.vocabulary) return;
    this.board = board;
    this.vocabulary = vocabulary;
    const { letters, values, crossValues, anchors } = this;
    for (let square = 0; square < SIZE * SIZE; square++) {
      const code = board.charCodeAt(square);
      const slot = acrossSlot(square);
      letters[slot] = letters[TWINS[slot]!] = code === EMPTY_CODE ? 0 : letterOf(code);
      values[slot] = values[TWINS[slot]!] = TILE_VALUES[code]!;
    }

    this.allowed.set(UNRESTRICTED);
    crossValues.fill(NO_CROSS_WORD);
    for (let slot = 1; slot < SLOTS - 1; slot++) {
      if (!letters[slot] && (letters[slot - 1] || letters[slot + 1]) && slot % LINE) this.restrict(slot);
    }

    anchors.length = 0;
    if (board === EMPTY_BOARD) anchors.push(acrossSlot(CENTRE), downSlot(CENTRE));
    for (let slot = 1; slot < SLOTS - 1; slot++) {
      if (letters[slot + 1]) continue;
      if (letters[slot] || (crossValues[slot] !== NO_CROSS_WORD && !letters[slot - 1])) anchors.push(slot);
    }
  }

  /** The state after reading the tiles from `slot` back to the start of their run. */
  readBack(slot: Slot, from = ROOT): number {
    let state = from;
    for (let at = slot; this.letters[at]; at--) state = follow(this.graph, state, this.letters[at]!);
    return state;
  }

  /** Works out what the tiles on either side of an empty slot demand of it. */
  private restrict(slot: Slot): void {
    const { graph, letters, values } = this;
    let value = 0;
    let end = slot;
    for (let at = slot - 1; letters[at]; at--) value += values[at]!;
    while (letters[end + 1]) value += values[++end]!;

    const precedes = end > slot;
    const state = precedes ? this.readBack(end) : follow(graph, this.readBack(slot - 1), TURN);
    let fitting = 0;
    for (let rest = graph[state]! & ALL_LETTERS; rest; rest &= rest - 1) {
      const next = child(graph, state, lowestLetter(rest));
      if (graph[precedes ? this.readBack(slot - 1, next) : next]! & this.vocabulary) fitting |= rest & -rest;
    }
    this.allowed[TWINS[slot]!]! &= fitting;
    this.crossValues[TWINS[slot]!] = value;
    // Along the line too, a letter that comes before these tiles in no word is not worth trying.
    if (precedes) this.allowed[slot]! &= graph[state]!;
  }
}
