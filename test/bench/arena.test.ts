import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const ARENA = fileURLToPath(new URL('../../dist/bench/arena.js', import.meta.url));
const arena = async (...args) => (await promisify(execFile)(process.execPath, [ARENA, ...args])).stdout;

test('paired bags cancel all luck between equals', async () => {
  expect(await arena('expert', 'expert', '--games', '6')).toMatch(
    /wins: +50.0 ± 0.0 %\n +margin: 0.0 ± 0.0\n/,
  );
});

test('the figures are from the side of the first level', async () => {
  expect(await arena('beginner', 'expert', '--games', '6')).toMatch(/wins: +0.0 .*\n +margin: -\d{3}/);
});
