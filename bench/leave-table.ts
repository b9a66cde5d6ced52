import { supplyOf, type Tile } from '../src/core/engine/alphabet.js';
import { LeaveIndex, type Leaves, STEPS_PER_POINT } from '../src/core/engine/leave-index.js';
import { RACK_SIZE } from '../src/core/rules/tiles.js';
import { allTilesOf, type TileSet } from '../src/core/tilesets/tile-set.js';
import { withTile } from './bingos.js';

/** A leave is worth the mean equity of the racks that it draws to, less the mean of all racks. */
export function leavesFrom(tileSet: TileSet, equityOf: (rack: Tile[]) => number): Leaves {
  const left = supplyOf(tileSet);
  const total = allTilesOf(tileSet).length;
  const index = new LeaveIndex(tileSet);
  const means = new Float32Array(index.setsUpTo(RACK_SIZE)).fill(NaN);

  function meanFrom(tiles: Tile[]): number {
    const at = index.of(tiles);
    if (Number.isNaN(means[at]))
      means[at] = tiles.length === RACK_SIZE ? equityOf(tiles) : afterDrawing(tiles);
    return means[at]!;
  }

  function afterDrawing(tiles: Tile[]): number {
    const larger = [...tiles, 0];
    let sum = 0;
    for (let tile = 0; tile < left.length; tile++) {
      const copies = left[tile]!;
      if (copies === 0) continue;
      left[tile] = copies - 1;
      sum += copies * meanFrom(withTile(tiles, tile, larger));
      left[tile] = copies;
    }
    return sum / (total - tiles.length);
  }

  const overall = meanFrom([]);
  // A leave that the bag cannot supply is never reached, and its NaN is stored as 0.
  return Int16Array.from(means.subarray(0, index.setsUpTo(RACK_SIZE - 1)), (mean) =>
    Math.round((mean - overall) * STEPS_PER_POINT),
  );
}
