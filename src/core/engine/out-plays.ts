import type { Grid } from './grid.js';
import type { MoveList } from './move-list.js';
import { CROSS_SLOTS, type Slot, SLOTS } from './slots.js';

/** Each takes a bit of a mask. */
const TRACKED = 31;

/**
 * The best plays with which the rival could go out, and the squares on which each depends. A move that touches none
 * of a play's squares leaves it playable, which bounds the move's value with no search.
 */
export class OutPlays {
  /** From the highest down. */
  private scores: number[] = [];
  /** A mask of the plays that a tile on each slot could block. */
  private readonly blocks = new Int32Array(SLOTS);

  constructor(private readonly grid: Grid) {}

  /** `moves` are the rival's, of `size` tiles at most. */
  load(moves: MoveList, size: number): void {
    const outs = [];
    for (let index = 0; index < moves.count; index++) if (moves.kept(index) === 0) outs.push(index);
    const best = outs.sort((a, b) => moves.score(b) - moves.score(a)).slice(0, TRACKED);
    this.scores = best.map((index) => moves.score(index));
    this.blocks.fill(0);
    best.forEach((index, rank) => this.mark(moves.start(index), size, 1 << rank));
  }

  /** The score of the best that is still playable after `size` tiles are laid from `start`. */
  after(start: Slot, size: number): number | undefined {
    let playable = (1 << this.scores.length) - 1;
    for (let laid = 0, slot = start; playable && laid < size; laid++, slot++) {
      slot = this.grid.skipTiles(slot, 1);
      playable &= ~this.blocks[slot]!;
    }
    return playable ? this.scores[31 - Math.clz32(playable & -playable)] : undefined;
  }

  /** A play depends on its own squares, and on those at the ends of each word that it makes. */
  private mark(start: Slot, size: number, bit: number): void {
    const { grid, blocks } = this;
    const markSquare = (slot: Slot): void => {
      blocks[slot]! |= bit;
      blocks[CROSS_SLOTS[slot]!]! |= bit;
    };
    let slot = grid.skipTiles(start, 1);
    for (let laid = 0; laid < size; laid++, slot = grid.skipTiles(slot + 1, 1)) {
      markSquare(slot);
      markSquare(grid.skipTiles(CROSS_SLOTS[slot]! - 1, -1));
      markSquare(grid.skipTiles(CROSS_SLOTS[slot]! + 1, 1));
    }
    markSquare(start - 1);
    markSquare(slot);
  }
}
