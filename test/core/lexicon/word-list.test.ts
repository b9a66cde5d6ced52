import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { loadWordList } from '../../../src/core/lexicon/word-list.js';
import { MEGABYTE } from '../../../src/core/text-file.js';
import { scratchFile, scratchFolder } from '../../support/scratch.js';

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
  const list = await loadWordList('en', scratchFile('club.txt', '# ours\r\ncat\r\nuk\r\ncat\r\n'), () => {});
  expect(list).toMatchObject({ language: 'en', name: 'club' });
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
  const notice = `Read ${path}. Words taken: 2. Lines skipped: 2, of which 1 with no plain word (first at line 3); 1 with a name or acronym (first at line 4).`;
  expect(notices).toEqual([notice, notice]);
});

test('an id depends on the language and the words alone, and never changes', async () => {
  const idOf = async (language, text) =>
    (await loadWordList(language, scratchFile('a.txt', text), () => {})).id;
  expect(await idOf('en', 'cat\ncats\ncow')).toBe('6361c80aaadbff5d1675d5a9');
  expect(await idOf('en', '# ours\r\nCOW\r\nCATS\r\nCAT\r\nCOW')).toBe('6361c80aaadbff5d1675d5a9');
  expect(await idOf('en', 'cat\ncats')).not.toBe('6361c80aaadbff5d1675d5a9');
  expect(await idOf('nl', 'cat\ncats\ncow')).not.toBe('6361c80aaadbff5d1675d5a9');
});

test('a list with no everyday words counts all as common, so that every level can play', async () => {
  expect((await loadWordList('en', scratchFile('rare.txt', 'cwm\nqat'))).isCommon('CWM')).toBe(true);
});

/** A list, and a cache of its own that holds it. */
async function cachedList() {
  const home = scratchFolder();
  vi.stubEnv('XDG_CACHE_HOME', home);
  const file = scratchFile('words.txt', 'cwm\nqat\n');
  const list = await loadWordList('en', file);
  const cached = () => readdirSync(join(home, 'tripleword')).map((name) => join(home, 'tripleword', name));
  return { file, list, cached };
}

// Other systems keep caches in a fixed place.
const cacheTest = test.runIf(process.platform === 'linux');

cacheTest('a second load reads the cache, and a changed list does not', async () => {
  const { file, list, cached } = await cachedList();
  const inodes = () => cached().map((path) => statSync(path).ino);
  const before = inodes();
  expect((await loadWordList('en', file)).graph).toEqual(list.graph);
  expect(inodes()).toEqual(before);

  writeFileSync(file, 'cwm\nzax\n');
  const together = await Promise.all([1, 2, 3].map(() => loadWordList('en', file)));
  expect(together.map(({ has }) => ['CWM', 'QAT', 'ZAX'].filter(has))).toEqual(Array(3).fill(['CWM', 'ZAX']));
  expect(cached()).toHaveLength(2 * before.length);
});

cacheTest.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, -8)],
  ['lengthened', (bytes) => Buffer.concat([bytes, Buffer.alloc(4)])],
  ['altered', (bytes) => bytes.map((byte, index) => (index === 50 ? byte ^ 1 : byte))],
])('a cache that was %s is made again', async (_, damage) => {
  const { file, list, cached } = await cachedList();
  const sound = cached().map((path) => readFileSync(path));
  for (const path of cached()) writeFileSync(path, damage(readFileSync(path)));
  expect((await loadWordList('en', file)).graph).toEqual(list.graph);
  expect(cached().map((path) => readFileSync(path))).toEqual(sound);
});

cacheTest('a cache that cannot be written is done without', async () => {
  const file = scratchFile('words.txt', 'cwm\n');
  vi.stubEnv('XDG_CACHE_HOME', file);
  expect((await loadWordList('en', file)).has('CWM')).toBe(true);
});
