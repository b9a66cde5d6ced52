import type { EnginePool } from '../../core/engine/pool.js';
import type { Lexicon } from '../../core/lexicon/graph.js';
import type { RuleContext } from '../../core/rules/act.js';
import type { Board } from '../../core/rules/board.js';
import { offBoard } from '../../core/rules/state.js';
import { sortTiles } from '../../core/rules/tiles.js';
import { scored } from '../shared-rack/judge.js';
import type { Deal } from './duplicate.js';
import { drawRack } from './racks.js';

/** A rack that has no play goes back, up to this many times. */
const DRAWS = 10;
const RANDOM_STEPS = 2 ** 32;

/** Draws the racks of duplicate games. */
export class Dealer {
  constructor(
    private readonly engines: EnginePool,
    private readonly random: RuleContext['random'],
  ) {}

  /** A rack that can be played, or nothing if the tiles have run out. */
  async deal(lexicon: Lexicon, board: Board, kept = '', minimum?: number): Promise<Deal | undefined> {
    const { tileSet } = lexicon;
    const random = (): number => this.random(RANDOM_STEPS) / RANDOM_STEPS;
    for (let draw = 0; draw < DRAWS; draw++) {
      const drawn = drawRack(tileSet, offBoard(tileSet, board), draw === 0 ? kept : '', random, minimum);
      if (!drawn) break;
      const rack = sortTiles(tileSet, drawn);
      const top = await this.engines.topPlay(board, rack, lexicon);
      if (top) return { rack, top: scored({ tileSet, board, rack }, top) };
    }
    return undefined;
  }
}
