import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { buildGraph } from '../../../src/core/lexicon/build-graph.js';
import { isOffensive } from '../../../src/core/lexicon/english/offensive.js';
import { countWords, holds, MAX_LETTERS, VOCABULARIES } from '../../../src/core/lexicon/graph.js';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { loadWordList } from '../../../src/core/lexicon/word-list.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { POLISH_TILES } from '../../../src/core/tilesets/polish.js';
import { alphabetOf } from '../../../src/core/tilesets/tile-set.js';
import { words } from '../../support/positions.js';
import { scratchFile, scratchFolder } from '../../support/scratch.js';

const those = (text, test) => text.split(' ').filter(test).join(' ');

afterEach(() => vi.unstubAllEnvs());

test('a graph holds its words and no others, with the first and the last of 32 letters', () => {
  const someWords = fc.uniqueArray(fc.stringMatching(/^[AŹŻ]{2,15}$/), { maxLength: 60, size: 'max' });
  const property = fc.property(someWords, someWords, (list, others) => {
    const graph = buildGraph(POLISH_TILES, list, () => VOCABULARIES.all);
    const tried = [...list, ...others].flatMap((word) => [word, word.slice(1), word.slice(0, -1)]);
    expect(tried.filter((word) => holds({ tileSet: POLISH_TILES, graph }, word, 'all'))).toEqual(
      tried.filter((word) => list.includes(word)),
    );
    expect(countWords(graph)).toBe(list.length);
  });
  fc.assert(property, { seed: 1 });
});

test('words are read once, and their order and repeats make no difference', () => {
  const vocabulariesOf = (word) => VOCABULARIES.all | (word.length === 3 ? VOCABULARIES.common : 0);
  const graph = buildGraph(ENGLISH_TILES, ['CATS', 'AT', 'CAT', 'AT', 'CATS'].values(), vocabulariesOf);
  expect(graph).toEqual(buildGraph(ENGLISH_TILES, ['AT', 'CAT', 'CATS'], vocabulariesOf));
  expect([countWords(graph), countWords(graph, 'common')]).toEqual([3, 1]);
});

test('a word with a letter that the set lacks is named', () => {
  expect(() => buildGraph(POLISH_TILES, ['QUIZ'], () => VOCABULARIES.all)).toThrow('The word QUIZ has');
});

test('every tile set fits in a mask', () => {
  expect(Math.max(...Object.values(TILE_SETS).map((tileSet) => alphabetOf(tileSet).length))).toBe(
    MAX_LETTERS,
  );
});

test('the built-in graph is shared, and holds the whole list but nothing that only looks like a word', async () => {
  expect(words.graph.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect([...(await readWords('en')).words].filter((word) => !words.has(word))).toEqual([]);
  expect(['', 'cat', 'C@AT', 'C!T', 'CÁT'].filter(words.has)).toEqual([]);
});

test('common words are everyday and inoffensive', () => {
  expect(those('CAT COLOUR COLOR JUMPED QAT ZA CWM SHIT', words.isCommon)).toBe('CAT COLOUR COLOR JUMPED');
});

test('offensive words include inflections, but not their look-alikes', () => {
  const offensive = 'SHIT BULLSHITTING WANKERS BITCHES SLUTTIER RAPED DAGOES BUGGERING';
  expect(those(`${offensive} ASSESS SPICED PUDDING SNIGGER SWANK MISHIT TESTED LESS`, isOffensive)).toBe(
    offensive,
  );
});

test('slurs that the rated list lacks are offensive, and everyday words in it are not', () => {
  const slurs = 'MULATTAS QUADROON OFAYS GRINGA SHEMALE POOFTAHS PAPIST SLUTTISH DYKIER';
  const everyday = 'CUNNING GABLES LOOSER WELFARE CHUNKY TANGS JIGGED SPITS WHIZZED HOED BUNGED';
  expect(those(`${slurs} ${everyday}`, isOffensive)).toBe(slurs);
});

/** A list, and a cache of its own that holds it. */
async function cachedList() {
  const home = scratchFolder();
  vi.stubEnv('XDG_CACHE_HOME', home);
  const file = scratchFile('words.txt', '# ours\ncwm\nqat\n');
  const list = await loadWordList('en', file);
  const folder = join(home, 'tripleword');
  return {
    file,
    list,
    folder,
    entry: join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('graph')),
    ),
  };
}

// Other systems keep caches in a fixed place.
const cacheTest = test.runIf(process.platform === 'linux');

cacheTest('a second load reads the cache, and a changed list does not', async () => {
  const { file, list, folder, entry } = await cachedList();
  const { ino } = statSync(entry);
  expect(await loadWordList('en', file)).toMatchObject({ graph: list.graph, id: list.id });
  expect(statSync(entry).ino).toBe(ino);

  writeFileSync(file, 'cwm\nzax\n');
  const together = await Promise.all([
    loadWordList('en', file),
    loadWordList('en', file),
    loadWordList('en', file),
  ]);
  expect(together.map(({ has }) => those('CWM QAT ZAX', has))).toEqual(Array(3).fill('CWM ZAX'));
  expect(readdirSync(folder).filter((name) => name.endsWith('graph'))).toHaveLength(2);
});

cacheTest.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, -8)],
  ['lengthened', (bytes) => Buffer.concat([bytes, Buffer.alloc(4)])],
  ['altered', (bytes) => bytes.map((byte, index) => (index === 50 ? byte ^ 1 : byte))],
])('a cache that was %s is made again', async (_, damage) => {
  const { file, list, entry } = await cachedList();
  const sound = readFileSync(entry);
  writeFileSync(entry, damage(sound));
  expect((await loadWordList('en', file)).graph).toEqual(list.graph);
  expect(readFileSync(entry)).toEqual(sound);
});

cacheTest('a cache that cannot be written is done without', async () => {
  const file = scratchFile('words.txt', 'cwm\n');
  vi.stubEnv('XDG_CACHE_HOME', file);
  expect((await loadWordList('en', file)).has('CWM')).toBe(true);
});

cacheTest('a list with no everyday words counts all as common, so that every level can play', async () => {
  expect((await cachedList()).list.isCommon('CWM')).toBe(true);
});
