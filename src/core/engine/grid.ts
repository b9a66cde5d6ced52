import * as gaddag from '../lexicon/graph.js';
import type { Graph, Lexicon, Vocabulary } from '../lexicon/graph.js';
import { type Board, CENTRE, DIRECTIONS, EMPTY, EMPTY_BOARD, SIZE } from '../rules/board.js';
import type { Placement } from '../rules/placement.js';
import { Alphabet, AS_BLANK, type Tile } from './alphabet.js';
import * as layout from './slots.js';
import type { Slot } from './slots.js';

const { ALL_LETTERS, child, endsWord, follow, lowestLetter, maskOf, ROOT, turn, VOCABULARIES } = gaddag;
const { directionOf, isBorder, slotOf, SLOTS, SQUARES, CROSS_SLOTS } = layout;

/** A placement in numbers: the tiles go on the empty slots from `start`, where the main word begins. */
export interface EncodedPlacement {
  start: Slot;
  tiles: readonly Tile[];
}

const NO_CROSS_WORD = -1;
const TABLES = 9;
/** Above any of `VOCABULARIES`. */
const VOCABULARY_MASKS = 16;

/** A board laid out for searching, with what each empty slot allows. A move updates only what it touches. */
export class Grid {
  /** The tables below are parts of this, so that one copy saves them all. */
  private readonly memory = new Int32Array(TABLES * SLOTS);
  /** The letter on each slot, or 0. */
  readonly letters = this.table(0);
  readonly values = this.table(1);
  /** A mask of the letters that a word may have on a slot: its own, or those in both `crossChecks` and `leftExtensions`. */
  readonly allowed = this.table(2);
  /** The value of the tiles that a new tile would join in the other direction, or `NO_CROSS_WORD`. */
  readonly crossValues = this.table(3);
  /** Set on each tile, and where a new tile would make a cross-word or open the game. Every play covers one. */
  readonly contacts = this.table(4);
  /** At the first tile of a run, the letters that come next in some word that begins with the run. */
  private readonly rightExtensions = this.table(5);
  /** The tables above, which are all that the kernel reads. */
  readonly searched = this.memory.subarray(0, 6 * SLOTS);
  /** At the last tile of a run, the graph's state after reading the run backwards. */
  private readonly states = this.table(6);
  /** The letters that make a word with the tiles in the other direction. */
  private readonly crossChecks = this.table(7);
  /** The letters that, in some word, come before the run that follows. */
  private readonly leftExtensions = this.table(8);

  private readonly graph: Graph;
  readonly alphabet: Alphabet;
  /** One of `VOCABULARIES`. Every word that a play makes must be in it. */
  vocabulary = 0;
  /** A cache for `hooksOf`, of keys and their letters in pairs. A state is an even number. */
  private readonly hooks = new Int32Array(2 ** 13);
  private board: Board = '';
  /** The empty grid, and then the grid before each move made. */
  private readonly saved: Int32Array[];
  private made = 0;

  constructor({ graph, tileSet }: Lexicon) {
    this.graph = graph;
    this.alphabet = new Alphabet(tileSet);
    this.crossValues.fill(NO_CROSS_WORD);
    for (let slot = 0; slot < SLOTS; slot++)
      this.allowed[slot] =
        this.crossChecks[slot] =
        this.leftExtensions[slot] =
          isBorder(slot) ? 0 : ALL_LETTERS;
    this.saved = [this.memory.slice()];
  }

  load(board: Board, vocabulary: Vocabulary): this {
    if (board === this.board && VOCABULARIES[vocabulary] === this.vocabulary && this.made === 0) return this;
    const { letters } = this;
    this.board = board;
    this.vocabulary = VOCABULARIES[vocabulary];
    this.made = 0;
    this.memory.set(this.saved[0]!);
    if (board === EMPTY_BOARD)
      for (const direction of DIRECTIONS) this.contacts[slotOf(CENTRE, direction)] = 1;
    for (let square = 0; square < SIZE * SIZE; square++) {
      const tile = this.alphabet.tileAt(board, square);
      if (tile) this.put(slotOf(square, 'across'), tile);
    }
    // From the left, so that a gap between two runs is last worked out when both have been read.
    for (let slot = 1; slot < SLOTS; slot++) if (letters[slot] && !letters[slot + 1]) this.updateRun(slot);
    return this;
  }

  make({ start, tiles }: EncodedPlacement): void {
    (this.saved[++this.made] ??= new Int32Array(this.memory.length)).set(this.memory);
    let slot = start;
    for (const tile of tiles) {
      while (this.letters[slot]) slot++;
      this.put(slot, tile);
      this.updateRun(CROSS_SLOTS[slot]!);
    }
    this.updateRun(start);
  }

  /** Takes back the last `count` moves. */
  unmake(count = 1): void {
    if (count === 0) return;
    this.made -= count;
    this.memory.set(this.saved[this.made + 1]!);
  }

  decodePlacement({ start, tiles }: EncodedPlacement): Placement {
    let letters = '';
    for (let slot = start, laid = 0; laid < tiles.length || this.letters[slot]; slot++)
      letters += this.letters[slot] ? EMPTY : this.alphabet.decode([tiles[laid++]!]);
    return { square: SQUARES[start]!, direction: directionOf(start), letters };
  }

  encodePlacement({ square, direction, letters }: Placement): EncodedPlacement {
    return { start: slotOf(square, direction), tiles: this.alphabet.encode(letters.replaceAll(EMPTY, '')) };
  }

  /** The first slot from `slot` on, by `step`, that holds no tile. */
  skipTiles(slot: Slot, step: 1 | -1): Slot {
    let at = slot;
    while (this.letters[at]) at += step;
    return at;
  }

  private table(index: number): Int32Array {
    return this.memory.subarray(index * SLOTS, (index + 1) * SLOTS);
  }

  private put(slot: Slot, tile: Tile): void {
    const crossSlot = CROSS_SLOTS[slot]!;
    this.letters[slot] = this.letters[crossSlot] = tile % AS_BLANK;
    this.allowed[slot] = this.allowed[crossSlot] = maskOf(tile % AS_BLANK);
    this.values[slot] = this.values[crossSlot] = this.alphabet.values[tile]!;
    this.contacts[slot] = this.contacts[crossSlot] = 1;
  }

  /** Reads the run of tiles through `slot`, and updates the letters allowed on the slots at its ends. */
  private updateRun(slot: Slot): void {
    const before = this.skipTiles(slot, -1);
    const after = this.skipTiles(slot, 1);
    const state = (this.states[after - 1] = this.readBack(after - 1, ROOT));
    this.rightExtensions[before + 1] = this.graph[turn(this.graph, state)]!;
    if (!isBorder(before)) {
      this.leftExtensions[before] = this.graph[state]!;
      this.allowed[before] = this.crossChecks[before]! & this.leftExtensions[before];
      this.updateCrossCheck(before);
    }
    if (!isBorder(after)) this.updateCrossCheck(after);
  }

  /** Finds the letters that make a word of an empty slot and the tiles on either side of it. */
  private updateCrossCheck(slot: Slot): void {
    const { graph, letters, values, states } = this;
    let value = 0;
    let end = slot;
    for (let at = slot - 1; letters[at]; at--) value += values[at]!;
    while (letters[end + 1]) value += values[++end]!;

    const precedes = end > slot;
    const state = precedes ? states[end]! : turn(graph, states[slot - 1]!);
    const fitting = precedes && letters[slot - 1] ? this.lettersBetween(slot, state) : this.hooksOf(state);
    const crossSlot = CROSS_SLOTS[slot]!;
    this.crossChecks[crossSlot] = fitting;
    this.allowed[crossSlot] = fitting & this.leftExtensions[crossSlot]!;
    this.crossValues[crossSlot] = value;
    this.contacts[crossSlot] = 1;
  }

  /** The letters that lead on from `state` to the end of a word. Most squares ask this of a few states. */
  private hooksOf(state: number): number {
    const { graph, hooks, vocabulary } = this;
    const key = state * VOCABULARY_MASKS + vocabulary;
    const at = state % hooks.length;
    if (hooks[at] !== key) {
      hooks[at] = key;
      hooks[at + 1] = 0;
      for (let rest = graph[state]!; rest; rest &= rest - 1)
        if (endsWord(graph, child(graph, state, lowestLetter(rest)), vocabulary))
          hooks[at + 1]! |= rest & -rest;
    }
    return hooks[at + 1]!;
  }

  /** The letters that join the run before `slot` to the one after it, which led to `state`. */
  private lettersBetween(slot: Slot, state: number): number {
    const { graph } = this;
    let fitting = 0;
    for (let rest = graph[state]!; rest; rest &= rest - 1) {
      const next = this.readBack(slot - 1, child(graph, state, lowestLetter(rest)));
      if (endsWord(graph, next, this.vocabulary)) fitting |= rest & -rest;
    }
    return fitting;
  }

  /** The state after reading the tiles from `slot` back to the start of their run. */
  private readBack(slot: Slot, from: number): number {
    let state = from;
    for (let at = slot; this.letters[at]; at--) state = follow(this.graph, state, this.letters[at]!);
    return state;
  }
}
