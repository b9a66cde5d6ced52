import { EMPTY } from '../rules/board.js';
import { laidSquares } from '../rules/placement.js';
import type { Play } from '../rules/game.js';
import { RACK_SIZE } from '../rules/tiles.js';
import { AS_BLANK, BLANK_TILE } from './alphabet.js';
import type { Tile } from './alphabet.js';
import type { Budget } from './budget.js';
import type { Evaluator } from './evaluator.js';
import { rivalsOf } from './position.js';
import type { Position } from './position.js';
import { shuffle } from './random.js';
import type { Random } from './random.js';
import type { Deal } from './rollout.js';

/** A rack is e times less likely for every so many points of equity that the last play would have given up with it. */
const TOLERANCE = 3;
/** A play that no rack explains, such as a beginner's, then says little. */
const MAX_TRIES = 10;
/** A try takes about this share of the time of a rollout. */
const TRY_COST = 1 / 2;

/**
 * Guesses the hidden tiles, and sets the grid for playing them out. The last player's rack is inferred by rejection
 * sampling: the tiles kept are likelier the better they would have made that play.
 */
export class Dealer {
  private readonly rack: Tile[];
  private readonly unseen: Tile[];
  private readonly lastPlay?: Play;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly position: Position,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    const { grid, alphabet } = evaluator;
    this.rack = alphabet.encode(position.rack);
    this.unseen = alphabet.encode(position.unseen);
    this.lastPlay = tellingPlay(position);
    const taken = this.lastPlay ? laidSquares(this.lastPlay.placement) : [];
    grid.load(
      Array.from(position.board, (tile, square) => (taken.includes(square) ? EMPTY : tile)).join(''),
      'all',
    );
    if (this.lastPlay) grid.make(grid.layingOf(this.lastPlay.placement));
  }

  deal(): Deal {
    const { rackSizes, bagCount } = this.position;
    const tiles = shuffle(this.unseen, this.random);
    for (let tries = 1; this.lastPlay && tries < MAX_TRIES && !this.explains(this.lastPlay); tries++)
      shuffle(tiles, this.random);
    // The last player's rack comes from the front, where `explains` looked.
    let dealt = 0;
    const rivals = rivalsOf(this.position)
      .reverse()
      .map((seat) => tiles.slice(dealt, (dealt += rackSizes[seat] ?? 0)));
    return { racks: [this.rack, ...rivals.reverse()], bag: tiles.slice(dealt, dealt + bagCount) };
  }

  /** Accepts or rejects the first unseen tiles as those that the play kept. */
  private explains({ placement, score }: Play): boolean {
    const { evaluator } = this;
    const laying = evaluator.grid.layingOf(placement);
    const played = laying.tiles.map((tile) => (tile < AS_BLANK ? tile : BLANK_TILE));
    const kept = this.unseen.slice(0, RACK_SIZE - played.length);
    const stage = { bagCount: this.position.bagCount + played.length, outBonus: 0 };
    evaluator.grid.unmake();
    const loss =
      evaluator.bestOnGrid([...kept, ...played], stage).equity -
      score -
      evaluator.worthOfKeeping(kept, stage);
    evaluator.grid.make(laying);
    this.budget.spend(TRY_COST);
    return this.random() < Math.exp(-loss / TOLERANCE);
  }
}

/** The play just made, if it says something of a rack: its player kept tiles, and has drawn back up to seven. */
function tellingPlay(position: Position): Play | undefined {
  const last = position.events?.at(-1);
  if (last?.type !== 'play' || last.seat !== rivalsOf(position).at(-1) || position.bagCount === 0)
    return undefined;
  return laidSquares(last.placement).length < RACK_SIZE ? last : undefined;
}
