import { Alphabet, type Tile } from '../src/core/engine/alphabet.js';
import { Evaluator } from '../src/core/engine/evaluator.js';
import { LeaveIndex, type Leaves, STEPS_PER_POINT } from '../src/core/engine/leave-index.js';
import { type Random, seededRandom, shuffle } from '../src/core/engine/random.js';
import type { Lexicon } from '../src/core/lexicon/graph.js';
import { EMPTY_BOARD } from '../src/core/rules/board.js';
import { RACK_SIZE } from '../src/core/rules/tiles.js';
import { allTilesOf } from '../src/core/tilesets/tile-set.js';
import { bingosIn } from './bingos.js';
import { leavesFrom } from './leave-table.js';
import { progress } from './progress.js';
import { RackModel, type Sample } from './rack-model.js';

export interface Schedule {
  rounds: number;
  /** In the last round. Each round plays half as many as the next. */
  games: number;
  seed: number;
}

/** Leaves that every set can hold, to show each round. */
const SHOWN = ['?', 'S', 'E', 'H', 'UU', 'AEINST'];

const ascending = (tiles: Tile[]): Tile[] => tiles.toSorted((a, b) => a - b);

/** Learns leave values by self-play, starting from none. */
export function trainLeaves(lexicon: Lexicon, { rounds, games, seed }: Schedule): Leaves {
  const { tileSet } = lexicon;
  const alphabet = new Alphabet(tileSet);
  const index = new LeaveIndex(tileSet);
  const model = new RackModel(tileSet, bingosIn(lexicon));
  const random = seededRandom(seed);
  let leaves: Leaves = new Int16Array(index.setsUpTo(RACK_SIZE - 1));
  for (let round = 1; round <= rounds; round++) {
    const count = Math.ceil(games / 2 ** (rounds - round));
    const report = progress(`Round ${round} of ${rounds}, games`, count);
    const evaluator = new Evaluator(lexicon, leaves);
    const samples: Sample[] = [];
    for (let game = 1; game <= count; game++) {
      samples.push(...sampleGame(evaluator, alphabet.encode(allTilesOf(tileSet)), random));
      report(game);
    }
    model.fit(samples);
    leaves = leavesFrom(tileSet, (rack) => model.predict(rack));
    const shown = SHOWN.map(
      (tiles) => `${tiles} ${leaves[index.of(ascending(alphabet.encode(tiles)))]! / STEPS_PER_POINT}`,
    );
    console.log(`Round ${round}, ${samples.length} racks: ${shown.join(', ')}`);
  }
  return leaves;
}

/** Plays one game until the bag runs low, which is when leaves stop mattering in the usual way. */
function* sampleGame(evaluator: Evaluator, bag: Tile[], random: Random): Generator<Sample> {
  const grid = evaluator.grid.load(EMPTY_BOARD, 'inoffensive');
  const leaves: (readonly Tile[])[] = [[], []];
  let hasOpened = false;
  shuffle(bag, random);
  for (let seat = 0; bag.length >= 3 * RACK_SIZE; seat = 1 - seat) {
    const rack = [...leaves[seat]!, ...bag.splice(0, RACK_SIZE - leaves[seat]!.length)];
    const { placement, exchanged, kept, equity } = evaluator.bestOnGrid(rack, {
      bagCount: bag.length,
      outBonus: 0,
    });
    // The opening rack comes from no leave, so it is no sample.
    if (hasOpened) yield { rack: ascending(rack), equity };
    leaves[seat] = kept;
    if (placement) grid.make(placement);
    hasOpened ||= placement !== undefined;
    bag.push(...exchanged);
    if (exchanged.length > 0) shuffle(bag, random);
  }
}
