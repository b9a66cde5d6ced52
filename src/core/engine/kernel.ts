import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Lexicon, wordsByLength } from '../lexicon/graph.js';
import { BINGO_BONUS } from '../rules/scoring.js';
import { Alphabet } from './alphabet.js';
import type { Grid } from './grid.js';
import type { MoveList } from './move-list.js';
import { type Rack, type Subset, SUBSETS } from './rack.js';
import { LETTER_MULTIPLIERS, WORD_MULTIPLIERS } from './slots.js';

type Input = 'grid' | 'rack' | 'leaveValues' | 'letterValues' | 'letterMultipliers' | 'wordMultipliers';

/** What `kernel/index.ts` exports. A table is exported as its address. */
interface Exports extends Record<Input | 'moves', { value: number }> {
  memory: { buffer: ArrayBuffer };
  allocate: (bytes: number) => number;
  buildWordMap: (length: number, source: number, count: number) => void;
  useVocabulary: (mask: number) => void;
  list: (rackSize: number, held: Subset) => void;
  best: (rackSize: number, floor: number) => void;
}

// Node's types leave this out.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

let compiled: object | undefined;

/** The WebAssembly that finds moves, with a lexicon's word map in its memory. It keeps nothing between searches. */
export class Kernel {
  private readonly exports: Exports;
  private readonly grid: Int32Array;
  private readonly rack: Uint8Array;
  private readonly leaveValues: Float32Array;
  private readonly rows: Int32Array;
  private found: MoveList | undefined = undefined;

  constructor({ graph, tileSet }: Lexicon) {
    const { kinds, values } = new Alphabet(tileSet);
    compiled ??= new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve('#kernel')));
    const { exports } = new WebAssembly.Instance(compiled, {
      tables: { bingoBonus: BINGO_BONUS },
      'look-ups': { letterCount: kinds - 1 },
      plays: { takeMoves: (count: number) => this.found!.append(this.rows, count) },
    });
    this.exports = exports;

    const words = wordsByLength(graph);
    const source = exports.allocate(Math.max(...words.map(({ length }) => length)));
    words.forEach((bytes, length) => {
      new Uint8Array(exports.memory.buffer).set(bytes, source);
      exports.buildWordMap(length, source, bytes.length / (length + 1));
    });

    // Memory grows no more, so these views of it stay valid.
    const bytesAt = ({ value }: { value: number }): Uint8Array =>
      new Uint8Array(exports.memory.buffer, value);

    bytesAt(exports.letterValues).set(values.subarray(0, kinds));
    bytesAt(exports.letterMultipliers).set(LETTER_MULTIPLIERS);
    bytesAt(exports.wordMultipliers).set(WORD_MULTIPLIERS);
    this.rack = bytesAt(exports.rack);
    this.grid = new Int32Array(exports.memory.buffer, exports.grid.value);
    this.leaveValues = new Float32Array(exports.memory.buffer, exports.leaveValues.value, SUBSETS);
    this.rows = new Int32Array(exports.memory.buffer, exports.moves.value);
  }

  /** Fills `moves` with every play of the `held` tiles. */
  list(grid: Grid, rack: Rack, held: Subset, moves: MoveList): void {
    this.begin(grid, rack, moves);
    this.leaveValues.fill(0);
    this.exports.list(rack.size, held);
  }

  /** Fills `moves` with the one play whose score plus the value of its leave is highest, if that is above `floor`. */
  best(grid: Grid, rack: Rack, leaveValues: Float32Array, floor: number, moves: MoveList): void {
    this.begin(grid, rack, moves);
    this.leaveValues.set(leaveValues);
    this.exports.best(rack.size, floor);
  }

  private begin(grid: Grid, rack: Rack, moves: MoveList): void {
    this.grid.set(grid.searched);
    this.exports.useVocabulary(grid.vocabulary);
    this.rack.set(rack.tiles);
    this.found = moves;
    moves.count = 0;
  }
}
