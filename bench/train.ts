import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { leavesPath, packLeaves } from '../src/core/engine/leaves.js';
import { loadWordList } from '../src/core/lexicon/word-list.js';
import { type Schedule, trainLeaves } from './leave-training.js';
import { LANGUAGE_OPTION, wholeNumber, type WordOptions, WORDS_OPTION } from './options.js';
import { fitWinModel } from './win-training.js';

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
  .option('--out <file>', "where to write the values, if not to the language's own file")
  .option('--wins', 'fit the chance of winning to that many games instead, and print it')
  .addOption(LANGUAGE_OPTION)
  .addOption(WORDS_OPTION)
  .parse();
const options = program.opts<WordOptions & Schedule & { out?: string; wins?: boolean }>();

const words = await loadWordList(options.language, options.words);

if (options.wins) {
  console.log(fitWinModel(words, options.games, options.seed));
} else {
  const { out = leavesPath(options.language) } = options;
  // Better to learn this now than when the work is done.
  try {
    accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
  } catch (error) {
    program.error(`Cannot write the values: ${(error as Error).message}`);
  }
  writeFileSync(out, packLeaves(trainLeaves(words.lexicon, options)));
  console.log(`Wrote ${out}`);
}
