import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { launch, run } from '../support/cli.js';
import { scratchFile } from '../support/scratch.js';

const position = (eighth, rack) => `15/15/15/15/15/15/15/${eighth}/15/15/15/15/15/15/15 ${rack}/ 0/28 0\n`;
const KRONE = position('3KRONE7', 'CEIRSTU');

async function answers(args, input, options = {}) {
  const { code, stdout } = await run(['solve', ...args], { input, ...options });
  expect(code).toBe(0);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('answers each line as it comes, with the top ten, and goes on after a bad one', async () => {
  const { child, printed, finished } = launch(['solve']);
  child.stdin.write('nonsense\n');
  await printed(/^\{"error":"A position has four parts.*\n/);
  child.stdin.end(`\r\n${KRONE}`);
  const { moves } = JSON.parse((await finished).stdout.split('\n')[1]);
  expect(moves).toHaveLength(10);
  expect(moves).toContainEqual({ move: 'E5 REC.UITS', score: 90 });
});

test('--words replaces the list, and --top all leaves nothing out', async () => {
  const file = scratchFile('words.txt', 'turd\nturds\n');
  const options = { env: { XDG_CACHE_HOME: dirname(file) } };
  expect(await answers(['--words', file, '--top', 'all'], position('6TURD5', 'S?'), options)).toEqual([
    {
      count: 2,
      moves: [
        { move: '8G ....S', score: 6 },
        { move: '8G ....s', score: 5 },
      ],
    },
  ]);
});

test('--level answers with a play, an exchange or a pass', async () => {
  const [play, exchange, pass] = await answers(
    ['--level', 'expert'],
    KRONE + position('15', 'QVV') + position('15', ''),
  );
  expect(play.score).toBe(90);
  expect(exchange).toEqual({ move: '-QVV', score: 0 });
  expect(pass).toEqual({ move: '-', score: 0 });
});

test.each([
  [['--top', 'many'], '--top takes a whole number'],
  [['--level', 'wizard'], 'beginner'],
  [['--words', 'missing.txt'], 'no such file'],
])('refuses %j in one line', async (args, cause) => {
  const { code, stderr } = await run(['solve', ...args]);
  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('--analyse simulates while there is a bag, and says how sure it is', async () => {
  const options = { env: { XDG_CACHE_HOME: dirname(scratchFile('x', '')) } };
  const args = ['--analyse', '--words', scratchFile('words.txt', 'turd\nturds\n'), '--top', '1'];
  const [{ method, exact, moves }] = await answers(args, position('6TURD5', 'S'), options);
  expect({ method, exact }).toEqual({ method: 'simulation', exact: false });
  expect(moves).toEqual([
    {
      move: expect.any(String),
      score: expect.any(Number),
      value: expect.any(Number),
      win: expect.any(Number),
      error: expect.any(Number),
    },
  ]);
});

const kiwi = (operations) => position('15', 'KIWIUUU').replace('\n', ` ${operations}\n`);

test('answers each line in the language that it names, or says what to pass', async () => {
  const lines = ['lex FRA24;', '', 'ld german;', 'lex SLV26;'].map(kiwi);
  expect(await answers(['--top', '1'], lines.join(''))).toMatchObject([
    { moves: [{ score: 44 }] },
    { moves: [{ score: 22 }] },
    { error: expect.stringContaining('Pass --language de and --words') },
    { error: expect.stringContaining('"SLV26" is not known. Pass it with --language') },
  ]);
}, 60_000);

test.each([[['--language', 'en']], [['--words', 'words.txt']]])('%j refuses a French line', async (args) => {
  const cwd = dirname(scratchFile('words.txt', 'kiwi\n'));
  const env = args[0] === '--words' ? { XDG_CACHE_HOME: cwd } : {};
  expect(await answers(args, kiwi('lex FRA24;') + kiwi('lex MINE;'), { cwd, env })).toMatchObject([
    { error: expect.stringContaining('Pass --language fr') },
    { count: expect.any(Number) },
  ]);
});
