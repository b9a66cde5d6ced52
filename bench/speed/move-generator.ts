import { Engine } from '../../src/engine/engine.js';
import { MoveGenerator } from '../../src/engine/move-generator.js';
import type { Position } from '../../src/engine/position.js';
import { parseCgp } from '../../src/notation/cgp.js';
import { view } from '../../src/rules/view.js';
import { InputError } from '../../src/input-error.js';
import { MEGABYTE, readTextFile } from '../../src/text-file.js';
import { loadWordList } from '../../src/lexicon/word-list.js';
import { selfPlayPositions } from './positions.js';

const PASSES = 5;

/** Times the finder and hints, on the positions in a CGP file or else on those of seeded games. */
export async function benchFinder(options: { positions?: string; words?: string }): Promise<void> {
  const words = await loadWordList(options.words);
  const engine = new Engine(words.lexicon);
  const positions = options.positions
    ? readPositions(options.positions)
    : (await selfPlayPositions()).map(({ game, seat }) => view(game, seat));

  const generator = new MoveGenerator(words.lexicon);
  const listAll = (): number =>
    positions.reduce((sum, { board, rack }) => sum + generator.find(board, rack).count, 0);
  const moves = listAll();
  const passes = Array.from({ length: PASSES }, () => cpuMilliseconds(listAll)).sort((a, b) => a - b);
  const each = passes[PASSES >> 1]! / positions.length;
  console.log(`Finder: ${moves} moves in ${positions.length} positions, with ${words.name}`);
  console.log(`  all moves: ${each.toFixed(3)} ms a position (CPU time, median of ${PASSES} passes)`);

  const withBlanks = positions.filter(({ rack }) => rack.replace(/[^?]/g, '').length === 2);
  if (withBlanks.length === 0) return;
  const slowest = Math.max(...withBlanks.map((position) => cpuMilliseconds(() => engine.hints(position))));
  console.log(`  hints with two blanks: ${slowest.toFixed(0)} ms at worst, of ${withBlanks.length}`);
}

function readPositions(file: string): Position[] {
  const lines = readTextFile(file, 64 * MEGABYTE).split('\n');
  const positions = lines.filter((line) => line.trim() !== '').map(parseCgp);
  if (positions.length === 0) throw new InputError(`${file} holds no positions.`);
  return positions;
}

function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
