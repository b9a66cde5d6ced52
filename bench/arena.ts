import { Argument, Command } from 'commander';
import { Engine } from '../src/core/engine/engine.js';
import { Evaluator } from '../src/core/engine/evaluator.js';
import { readLeaves } from '../src/core/engine/leaves.js';
import { loadWordList } from '../src/core/lexicon/word-list.js';
import { type Level, LEVELS } from '../src/core/rules/choices.js';
import { LANGUAGE_OPTION, wholeNumber, type WordOptions, WORDS_OPTION } from './options.js';
import { progress } from './progress.js';
import { playGame, type Strategy } from './self-play.js';
import { estimateOf, meanOf } from './statistics.js';

/** `greedy` always takes the top score. */
type Entrant = Level | 'greedy';
const ENTRANTS = [...LEVELS, 'greedy'];

const program = new Command('arena')
  .description('play two levels against each other, each bag twice with the seats swapped')
  .addArgument(new Argument('[first]').choices(ENTRANTS).default('expert'))
  .addArgument(new Argument('[second]').choices(ENTRANTS).default('greedy'))
  .option('--games <count>', 'how many games', wholeNumber, 4000)
  .option('--rollouts <count>', 'how many champion may play for a move', wholeNumber, 500)
  .option('--seed <number>', 'the first bag', wholeNumber, 1)
  .addOption(LANGUAGE_OPTION)
  .addOption(WORDS_OPTION)
  .parse();
const entrants = program.processedArgs as [Entrant, Entrant];
const options = program.opts<WordOptions & { games: number; rollouts: number; seed: number }>();

const words = await loadWordList(options.language, options.words);
const engine = new Engine(words.lexicon);
const withoutLeaves = new Evaluator(words.lexicon, readLeaves(words.lexicon.tileSet.language).fill(0));

function strategyOf(entrant: Entrant): Strategy {
  if (entrant !== 'greedy') {
    return (position, seed) =>
      engine.choose(position, entrant, { seed, timeLimitMs: Infinity, rollouts: options.rollouts });
  }
  // With a tile in the bag there is no bonus for going out, and an exchange is worth 0, so any play beats it.
  return ({ board, rack }) =>
    withoutLeaves.best({ board, rack, bagCount: 1, outBonus: 0 }, 'inoffensive').action;
}

const strategies = entrants.map(strategyOf);
const pairCount = Math.max(2, Math.ceil(options.games / 2));
const report = progress('Games', 2 * pairCount);
const pairs = Array.from({ length: pairCount }, (_, index) => {
  const seed = options.seed + index;
  const pair = [
    playGame(words.lexicon.tileSet, strategies, seed, words.has),
    playGame(words.lexicon.tileSet, strategies.toReversed(), seed, words.has).reverse(),
  ];
  report(2 * (index + 1));
  return pair;
});

/** A mean and its standard error. The two games of a pair are not independent, so a pair is one sample. */
function estimate(measure: (first: number, second: number) => number): string {
  const { mean, error } = estimateOf(
    pairs.map((pair) => meanOf(pair.map(([first = 0, second = 0]) => measure(first, second)))),
  );
  return `${mean.toFixed(1)} ± ${error.toFixed(1)}`;
}

console.log(
  `${entrants.join(' against ')}, ${2 * pairCount} games (± one standard error; a draw is half a win)`,
);
console.log(`  wins:   ${estimate((first, second) => 50 + 50 * Math.sign(first - second))} %`);
console.log(`  margin: ${estimate((first, second) => first - second)}`);
console.log(`  scores: ${estimate((first) => first)} to ${estimate((_, second) => second)}`);
