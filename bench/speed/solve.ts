import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../src/core/input-error.js';
import { percentile, show } from './figures.js';

const MAIN = fileURLToPath(new URL('../../src/cli/main.js', import.meta.url));
const RUNS = 5;

/** Times the whole of `tripleword solve` over a file, from launch until its output has been read from a pipe. */
export function benchSolve({ positions, words }: { positions?: string; words?: string }): void {
  if (!positions) return console.log('Solve: skipped, as it needs --positions');
  const input = readFileSync(positions);
  console.log(`Solve, the median of ${RUNS} runs`);
  for (const top of ['10', 'all']) {
    const command = [MAIN, 'solve', '--top', top, ...(words ? ['--words', words] : [])];
    const times = Array.from({ length: RUNS }, () => {
      const started = performance.now();
      const { status, stderr } = spawnSync(process.execPath, command, { input, maxBuffer: Infinity });
      if (status !== 0) throw new InputError(stderr.toString());
      return performance.now() - started;
    });
    show(`--top ${top}`, percentile(times, 50), 'ms');
  }
}
