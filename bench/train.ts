import { appendFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { Evaluator } from '../src/engine/evaluator.js';
import { MoveGenerator } from '../src/engine/move-generator.js';
import { indexOfTiles, leavesPath, packLeaves, setsUpTo, STEPS_PER_POINT } from '../src/engine/leaves.js';
import type { Leaves } from '../src/engine/leaves.js';
import { seededRandom, shuffled } from '../src/engine/random.js';
import { EMPTY_BOARD } from '../src/rules/board.js';
import { place } from '../src/rules/placement.js';
import { ALL_TILES, RACK_SIZE } from '../src/rules/tiles.js';
import { readWords } from '../src/lexicon/read-words.js';
import { loadWordList } from '../src/lexicon/word-list.js';
import { bingosIn, kindsOf } from './bingos.js';
import { leavesFrom } from './leave-table.js';
import { wholeNumber } from './options.js';
import { progress } from './progress.js';
import { RackModel } from './rack-model.js';
import type { Sample } from './rack-model.js';

const SHOWN = ['?', 'S', 'Z', 'E', 'Q', 'QU', 'UU', 'ING', 'AEINST'];

const program = new Command('train')
  .description('learn leave values by self-play, starting from none')
  .option('--rounds <count>', 'how many times to play and refit', wholeNumber, 6)
  .option(
    '--games <count>',
    'games in the last round; each round plays half as many as the next',
    wholeNumber,
    32_000,
  )
  .option('--seed <number>', 'fixes every bag', wholeNumber, 1)
  .option('--out <file>', 'where to write the values', leavesPath())
  .parse();
const options = program.opts<{ rounds: number; games: number; seed: number; out: string }>();

// Better to learn this now than when the work is done.
try {
  appendFileSync(options.out, '');
} catch (error) {
  program.error(`Cannot write the values: ${(error as Error).message}`);
}

const random = seededRandom(options.seed);
const finder = new MoveGenerator((await loadWordList()).graph);
const model = new RackModel(bingosIn((await readWords()).words));

/** Plays one game until the bag runs low, which is when leaves stop mattering in the usual way. */
function* sampleGame(evaluator: Evaluator): Generator<Sample> {
  let board = EMPTY_BOARD;
  let bag = shuffled(ALL_TILES, random);
  const leaves = ['', ''];
  for (let turn = 0; bag.length >= 3 * RACK_SIZE; turn++) {
    const drawn = RACK_SIZE - leaves[turn % 2]!.length;
    const rack = leaves[turn % 2]! + bag.slice(0, drawn);
    bag = bag.slice(drawn);
    const { action, kept, equity } = evaluator.best(
      { board, rack, bagCount: bag.length, outBonus: 0 },
      'polite',
    );
    // Nobody brings a leave to the empty board.
    if (board !== EMPTY_BOARD) yield { rack: kindsOf(rack), equity };
    leaves[turn % 2] = kept;
    if (action.type === 'play') board = place(board, action.placement);
    if (action.type === 'exchange') bag = shuffled(bag + action.tiles, random);
  }
}

let leaves: Leaves = new Int16Array(setsUpTo(RACK_SIZE - 1));
for (let round = 1; round <= options.rounds; round++) {
  const games = Math.ceil(options.games / 2 ** (options.rounds - round));
  const report = progress(`Round ${round} of ${options.rounds}, games`, games);
  const evaluator = new Evaluator(finder, leaves);
  const samples: Sample[] = [];
  for (let game = 1; game <= games; game++) {
    samples.push(...sampleGame(evaluator));
    report(game);
  }
  model.fit(samples);
  leaves = leavesFrom((rack) => model.predict(rack));
  const shown = SHOWN.map((tiles) => `${tiles} ${leaves[indexOfTiles(kindsOf(tiles))]! / STEPS_PER_POINT}`);
  console.log(`Round ${round}, ${samples.length} racks: ${shown.join(', ')}`);
}
writeFileSync(options.out, packLeaves(leaves));
console.log(`Wrote ${options.out}`);
