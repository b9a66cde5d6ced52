import { indexOfTiles, setsUpTo, STEPS_PER_POINT } from '../src/engine/leaves.js';
import type { Leaves } from '../src/engine/leaves.js';
import { KINDS } from '../src/engine/rack.js';
import { ALL_TILES, RACK_SIZE } from '../src/rules/tiles.js';
import { withKind } from './bingos.js';
import { SUPPLY } from './rack-model.js';

/** A leave is worth the mean equity of the racks that it draws to, less the mean of all racks. */
export function leavesFrom(equityOf: (rack: number[]) => number): Leaves {
  const means = new Float32Array(setsUpTo(RACK_SIZE)).fill(NaN);
  const left = SUPPLY.slice();

  function meanFrom(tiles: number[]): number {
    const index = indexOfTiles(tiles);
    if (Number.isNaN(means[index]))
      means[index] = tiles.length === RACK_SIZE ? equityOf(tiles) : afterDrawing(tiles);
    return means[index]!;
  }

  function afterDrawing(tiles: number[]): number {
    let sum = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const copies = left[kind]!;
      if (copies === 0) continue;
      left[kind] = copies - 1;
      sum += copies * meanFrom(withKind(tiles, kind));
      left[kind] = copies;
    }
    return sum / (ALL_TILES.length - tiles.length);
  }

  const overall = meanFrom([]);
  // A leave that the bag cannot supply is never reached, and its NaN is stored as 0.
  return Int16Array.from(means.subarray(0, setsUpTo(RACK_SIZE - 1)), (mean) =>
    Math.round((mean - overall) * STEPS_PER_POINT),
  );
}
