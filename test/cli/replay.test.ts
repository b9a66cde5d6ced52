import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const RECORD = readFileSync(new URL('../fixtures/record.gcg', import.meta.url), 'utf8');

function replay(files, ...flags) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) if (content) writeFileSync(join(cwd, name), content);
  return run(['replay', ...Object.keys(files), ...flags], { cwd });
}
const reportsIn = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a record saved with other line ends, encodings or spacing replays the same', async () => {
  const files = {
    plain: RECORD,
    crlf: RECORD.replaceAll('\n', '\r\n'),
    cr: RECORD.replaceAll('\n', '\r').trimEnd(),
    bom: `\uFEFF${RECORD}`,
    latin1: Buffer.from(RECORD, 'latin1'),
    utf16le: Buffer.from(`\uFEFF${RECORD}`, 'utf16le'),
    utf16be: Buffer.from(`\uFEFF${RECORD}`, 'utf16le').swap16(),
    spaced: RECORD.replaceAll(' ', ' \t\u00a0').replaceAll('\n', '  \n\n '),
  };
  const result = await replay(files, '--json');
  expect(reportsIn(result)).toEqual(
    Object.keys(files).map((file) => ({ file, plays: 4, totals: [102, 1], mismatches: [] })),
  );
  expect(result.code).toBe(0);
});

test('a file that cannot be read gets its cause, and the rest are still replayed', async () => {
  const result = await replay(
    { big: RECORD.padEnd(1024 * 1024 + 1), absent: undefined, bad: RECORD.replace('D8', 'Z8'), good: RECORD },
    '--json',
  );
  expect(reportsIn(result)).toMatchObject([
    { file: 'big', error: 'Cannot read big: it is over the limit of 1 MB.' },
    { file: 'absent', error: 'Cannot read absent: there is no such file.' },
    { file: 'bad', error: 'Line 6: "Z8" is not a square from A1 to O15.' },
    { file: 'good', totals: [102, 1] },
  ]);
  expect(result.code).toBe(1);
});

test('a wrong score is told in words, and fails the run', async () => {
  expect(await replay({ good: RECORD, slip: RECORD.replace('+56', '+65') })).toEqual({
    code: 1,
    stdout:
      'good: 4 plays, ending on 102 and 1. Every score is right.\nslip: 4 plays, ending on 102 and 1.\n  Line 5: the score is 56, not 65.\n',
    stderr: '',
  });
});

test('a declared encoding is obeyed, and --language overrides the tiles', async () => {
  const record =
    '#character-encoding ISO-8859-1\n#tile-distribution german\n#player1 a\n>a: ÖL 8G ÖL +20 20\n';
  const files = { latin1: Buffer.from(record, 'latin1') };
  expect(reportsIn(await replay(files, '--json'))).toMatchObject([{ totals: [20] }]);
  expect(reportsIn(await replay(files, '--json', '--language', 'sv'))).toMatchObject([{ totals: [10] }]);
});
