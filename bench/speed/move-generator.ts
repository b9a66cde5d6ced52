import { Engine } from '../../src/core/engine/engine.js';
import { Evaluator } from '../../src/core/engine/evaluator.js';
import { readLeaves } from '../../src/core/engine/leaves.js';
import type { Position } from '../../src/core/engine/position.js';
import { seededRandom, shuffle } from '../../src/core/engine/random.js';
import { rollOut } from '../../src/core/engine/rollout.js';
import { InputError } from '../../src/core/input-error.js';
import { loadWordList } from '../../src/core/lexicon/word-list.js';
import { parseCgp } from '../../src/core/notation/cgp.js';
import { EMPTY_BOARD } from '../../src/core/rules/board.js';
import { RACK_SIZE } from '../../src/core/rules/tiles.js';
import { viewOf } from '../../src/core/rules/view.js';
import { MEGABYTE, readTextFile } from '../../src/core/text-file.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { allTilesOf, type TileSet } from '../../src/core/tilesets/tile-set.js';
import { selfPlayPositions } from './positions.js';

const PASSES = 5;
const GAMES = 200;

/** Times self-play, and the generator and hints on the positions in a CGP file or else on those of seeded games. */
export async function benchGenerator(options: { positions?: string; words?: string }): Promise<void> {
  const words = await loadWordList('en', options.words);
  const engine = new Engine(words.lexicon);
  const positions = options.positions
    ? readPositions(options.positions)
    : (await selfPlayPositions()).map(({ game, seat }) => viewOf(game, seat));

  const { tileSet } = words.lexicon;
  const evaluator = new Evaluator(words.lexicon, readLeaves(tileSet.language));
  const { generator } = evaluator;
  const listAll = (): number =>
    positions.reduce((sum, { board, rack }) => sum + generator.find(board, rack).count, 0);
  const moves = listAll();
  const each = medianMilliseconds(listAll) / positions.length;
  const game = medianMilliseconds(() => playGames(evaluator, tileSet)) / GAMES;
  console.log(`Generator: ${moves} moves in ${positions.length} positions, with ${words.name}`);
  console.log(`  all moves: ${each.toFixed(3)} ms a position (CPU time, median of ${PASSES} passes)`);
  console.log(`  static self-play: ${game.toFixed(2)} ms a game (the same, of ${GAMES} games)`);

  const withBlanks = positions.filter(({ rack }) => rack.replace(/[^?]/g, '').length === 2);
  if (withBlanks.length === 0) return;
  const slowest = Math.max(...withBlanks.map((position) => cpuMilliseconds(() => engine.hints(position))));
  console.log(`  hints with two blanks: ${slowest.toFixed(0)} ms at worst, of ${withBlanks.length}`);
}

function playGames(evaluator: Evaluator, tileSet: TileSet): void {
  const random = seededRandom(1);
  evaluator.grid.load(EMPTY_BOARD, 'all');
  for (let game = 0; game < GAMES; game++) {
    const bag = shuffle(evaluator.alphabet.encode(allTilesOf(tileSet)), random);
    rollOut(evaluator, { racks: [bag.splice(0, RACK_SIZE), bag.splice(0, RACK_SIZE)], bag }, Infinity);
  }
}

const medianMilliseconds = (work: () => unknown): number =>
  Array.from({ length: PASSES }, () => cpuMilliseconds(work)).sort((a, b) => a - b)[PASSES >> 1]!;

function readPositions(file: string): Position[] {
  const lines = readTextFile(file, 64 * MEGABYTE).split('\n');
  const positions = lines.filter((line) => line.trim() !== '').map((line) => parseCgp(ENGLISH_TILES, line));
  if (positions.length === 0) throw new InputError(`${file} holds no positions.`);
  return positions;
}

function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
