import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gunzipSync, gzipSync } from 'node:zlib';
import { RACK_SIZE } from '../rules/tiles.js';
import { kindOf, KINDS, SUBSETS } from './rack.js';

/** What each set of up to six tiles is worth to keep, in steps, at its `indexOfTiles`. */
export type Leaves = Int16Array;

export const STEPS_PER_POINT = 4;

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** How many sets have at most `size` tiles, whether or not the bag could supply them. */
export const setsUpTo = (size: number): number => choose(KINDS + size, size);

// The combinatorial number system: each tile of a sorted set adds a term, by its position and its kind.
const TERMS = Int32Array.from({ length: RACK_SIZE * KINDS }, (_, at) => {
  const position = Math.floor(at / KINDS);
  return choose((at % KINDS) + position, position + 1) + choose(KINDS + position - 1, position);
});

/** Numbers sets of tiles from 0 with no gaps, smaller sets first. `kinds` is in ascending order. */
export function indexOfTiles(kinds: readonly number[]): number {
  let index = 0;
  for (let position = 0; position < kinds.length; position++)
    index += TERMS[position * KINDS + kinds[position]!]!;
  return index;
}

const indexes = new Int32Array(SUBSETS);
const sizes = new Uint8Array(SUBSETS);

/** Fills `values` with the worth of each subset of a rack that is sorted by kind. A full rack has none. */
export function valueSubsets(leaves: Leaves, rack: string, values: Float32Array): void {
  values[0] = 0;
  for (let place = 0; place < rack.length; place++) {
    const kind = kindOf(rack.charAt(place));
    for (let others = 0; others < 1 << place; others++) {
      const subset = others | (1 << place);
      sizes[subset] = sizes[others]! + 1;
      indexes[subset] = indexes[others]! + TERMS[sizes[others]! * KINDS + kind]!;
      values[subset] = sizes[subset] < RACK_SIZE ? leaves[indexes[subset]]! / STEPS_PER_POINT : 0;
    }
  }
}

/** The package's own map finds the file from the sources and from the build alike. */
export const leavesPath = (): string => createRequire(import.meta.url).resolve('#leaves');

export const packLeaves = (leaves: Leaves): Buffer => gzipSync(leaves, { level: 9 });

/** Posting them to a thread shares their memory. */
export function readLeaves(): Leaves {
  const bytes = gunzipSync(readFileSync(leavesPath()));
  const memory = new SharedArrayBuffer(bytes.length);
  new Uint8Array(memory).set(bytes);
  return new Int16Array(memory);
}
