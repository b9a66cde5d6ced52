import { countBits } from '../lexicon/graph.js';
import type { MoveGenerator } from './move-generator.js';
import { type Move, MoveList } from './move-list.js';
import { OutPlays } from './out-plays.js';
import { type Rack, type Subset, SUBSETS } from './rack.js';

/** A move, and the most that it can gain on the rival. */
export interface BoundedMove {
  move: Move;
  upperBound: number;
}

const NONE = -(2 ** 15);

/** One side's moves at a node of the endgame, the best estimate first. It is reused for each node at its ply. */
export class EndgameMoves {
  /** The caller lists the plays here. The pass takes the index after the last. */
  readonly plays: MoveList;
  private readonly replies: MoveList;
  private readonly outPlays: OutPlays;
  /** For each subset, the first one with the same tiles. */
  private readonly firstEqual: Uint8Array;
  /** The top score of the plays that use just these tiles. */
  private readonly topScores = new Int16Array(SUBSETS);
  private readonly upperBounds: number[] = [];
  private readonly estimates: number[] = [];
  private held: Subset = 0;

  constructor(
    private readonly generator: MoveGenerator,
    private readonly rack: Rack,
    private readonly rivalRack: Rack,
  ) {
    this.plays = new MoveList(generator.grid);
    this.replies = new MoveList(generator.grid);
    this.outPlays = new OutPlays(generator.grid);
    this.firstEqual = Uint8Array.from(
      { length: rack.whole + 1 },
      (_, subset) => rack.whole ^ rack.without(rack.tilesIn(subset)),
    );
  }

  /** The highest-scoring play that goes out. */
  bestOut(): Move | undefined {
    const { plays } = this;
    let best = -1;
    for (let index = 0; index < plays.count; index++)
      if (plays.kept(index) === 0 && (best < 0 || plays.score(index) > plays.score(best))) best = index;
    return best < 0 ? undefined : plays.move(best);
  }

  /** Estimates each move from the rival's replies, and from whether the tiles kept could go out next turn. */
  order(held: Subset, rivalHeld: Subset, passEnds: boolean): void {
    const { plays, replies, outPlays, rack, topScores, firstEqual, upperBounds, estimates } = this;
    const rivalValue = this.rivalRack.values[rivalHeld]!;
    this.held = held;
    this.generator.list(this.rivalRack, rivalHeld, replies);
    outPlays.load(replies, countBits(rivalHeld));
    let topReply = 0;
    for (let index = 0; index < replies.count; index++) topReply = Math.max(topReply, replies.score(index));
    topScores.fill(NONE);
    for (let index = 0; index < plays.count; index++) {
      const used = firstEqual[held ^ plays.kept(index)]!;
      topScores[used] = Math.max(topScores[used]!, plays.score(index));
    }

    for (let index = 0; index <= plays.count; index++) {
      const isPass = index === plays.count;
      const [score, kept] = isPass ? [0, held] : [plays.score(index), plays.kept(index)];
      const out = outPlays.after(isPass ? 0 : plays.start(index), countBits(held ^ kept));
      const keptValue = rack.values[kept]!;
      let upperBound = out === undefined ? Infinity : score - out - 2 * keptValue;
      if (kept === 0) upperBound = score + 2 * rivalValue;
      if (isPass && passEnds) upperBound = rivalValue - keptValue;
      const next = isPass ? NONE : topScores[firstEqual[kept]!]!;
      upperBounds[index] = upperBound;
      estimates[index] =
        upperBound < Infinity
          ? upperBound
          : score - topReply + (next === NONE ? -keptValue : next + rivalValue);
    }
  }

  /** Takes the remaining move with the best estimate, of those that could gain more than `floor`. Few nodes need more than one. */
  take(floor: number): BoundedMove | undefined {
    const { plays, upperBounds, estimates } = this;
    let best = -1;
    for (let index = 0, highest = -Infinity; index <= plays.count; index++)
      if (estimates[index]! > highest && upperBounds[index]! > floor) highest = estimates[(best = index)]!;
    if (best < 0) return undefined;
    estimates[best] = -Infinity;
    return this.boundedMoveAt(best);
  }

  /** Every move, the best estimate first. */
  all(): BoundedMove[] {
    const { plays, estimates } = this;
    return Array.from({ length: plays.count + 1 }, (_, index) => index)
      .sort((a, b) => estimates[b]! - estimates[a]!)
      .map((index) => this.boundedMoveAt(index));
  }

  /** The most that any move not taken could gain. */
  upperBoundOfRest(): number {
    let highest = -Infinity;
    for (let index = 0; index <= this.plays.count; index++)
      if (this.estimates[index]! > -Infinity) highest = Math.max(highest, this.upperBounds[index]!);
    return highest;
  }

  private boundedMoveAt(index: number): BoundedMove {
    const { plays } = this;
    const move = index < plays.count ? plays.move(index) : { start: 0, tiles: [], score: 0, kept: this.held };
    return { move, upperBound: this.upperBounds[index]! };
  }
}
