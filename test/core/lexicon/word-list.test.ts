import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { loadWordList } from '../../../src/core/lexicon/word-list.js';
import { MEGABYTE } from '../../../src/core/text-file.js';
import { scratchFile } from '../../support/scratch.js';

test('the built-in list has what players expect, and no junk', async () => {
  const { words } = await readWords('en');
  const listed = (candidates: string) =>
    candidates
      .split(' ')
      .filter((word) => words.has(word))
      .join(' ');
  const expected = 'QI ZA OK EW ZEN EMOJI SELFIE PAWN HELL';
  expect(listed(expected)).toBe(expected);
  expect(listed('AO SJ UA UK A')).toBe('');
  expect([...words].filter((word) => word.length === 2)).toHaveLength(127);
  expect([...words].filter((word) => !/^[A-Z]{2,15}$/.test(word))).toEqual([]);
});

test('a file replaces the built-in list', async () => {
  const list = await loadWordList('en', scratchFile('club.txt', '# ours\r\ncat\r\nuk\r\ncat\r\n'));
  expect(list).toMatchObject({ name: 'club.txt', size: 2, skippedLines: 1 });
  expect(['CAT', 'UK', 'OK'].map(list.has)).toEqual([true, true, false]);
});

test.each([
  [' \n', 'is empty'],
  ['# nothing yet\n123', 'has no line that starts with a word'],
])('refuses a file of %j', async (content, cause) => {
  await expect(loadWordList('en', scratchFile('words.txt', content))).rejects.toThrow(cause);
});

test('refuses a file over 64 MB', async () => {
  const path = scratchFile('words.txt', 'cat\n');
  truncateSync(path, 64 * MEGABYTE + 1);
  await expect(loadWordList('en', path)).rejects.toThrow('over the limit of 64 MB');
});

test('tells what was skipped each time, cached or not, and nothing of a clean file', async () => {
  const notices = [];
  const path = scratchFile('club.txt', 'ant\nbee\nyo-yo\nOslo\n');
  for (const file of [path, path, scratchFile('clean.txt', 'ant\nbee\n')])
    await loadWordList('en', file, (notice) => notices.push(notice));
  const notice = expect.stringContaining('Words taken: 3. Lines skipped: 1. Names and acronyms');
  expect(notices).toEqual([notice, notice]);
});

test('warns of names though no line is skipped', async () => {
  const notices = [];
  await loadWordList('en', scratchFile('club.txt', 'ant\nbee\nOslo\n'), (notice) => notices.push(notice));
  expect(notices).toEqual([expect.stringContaining('such as Oslo')]);
});
