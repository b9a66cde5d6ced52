import { appendFileSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { leavesPath, packLeaves } from '../src/engine/leaves.js';
import { loadWordList } from '../src/lexicon/word-list.js';
import { trainLeaves } from './leave-training.js';
import type { Schedule } from './leave-training.js';
import { wholeNumber } from './options.js';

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
  .option('--out <file>', 'where to write the values', leavesPath('en'))
  .parse();
const options = program.opts<Schedule & { out: string }>();

// Better to learn this now than when the work is done.
try {
  appendFileSync(options.out, '');
} catch (error) {
  program.error(`Cannot write the values: ${(error as Error).message}`);
}

const { lexicon } = await loadWordList();
writeFileSync(options.out, packLeaves(trainLeaves(lexicon, options)));
console.log(`Wrote ${options.out}`);
