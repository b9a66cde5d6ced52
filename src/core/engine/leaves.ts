import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { TILE_SETS } from '../tilesets/index.js';
import type { Language } from '../tilesets/tile-set.js';
import { estimateLeaves } from './leave-estimate.js';
import { type Leaves, sharedLeaves } from './leave-index.js';

/** The package's own map finds the folder from the sources and from the build alike. */
export const leavesPath = (language: Language): string =>
  join(dirname(createRequire(import.meta.url).resolve('#leaves')), `${language}.gz`);

export const packLeaves = (leaves: Leaves): Buffer => gzipSync(leaves, { level: 9 });

/** The language's trained values, or an estimate if it has none. */
export function readLeaves(language: Language): Leaves {
  const path = leavesPath(language);
  if (!existsSync(path)) return estimateLeaves(TILE_SETS[language]);
  const bytes = gunzipSync(readFileSync(path));
  const leaves = sharedLeaves(bytes.length / Int16Array.BYTES_PER_ELEMENT);
  new Uint8Array(leaves.buffer).set(bytes);
  return leaves;
}
