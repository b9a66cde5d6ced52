import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_MATCHES, wordsIn, wordsMatching } from '../../../src/core/lexicon/anagrams.js';
import { AFTER_ROOT, linkOf } from '../../../src/core/lexicon/graph.js';
import { POLISH_TILES } from '../../../src/core/tilesets/polish.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { words } from '../../support/positions.js';
import { lexiconOf } from '../engine/positions.js';

const matching = (pattern, more = {}, lexicon = words.lexicon) =>
  wordsMatching(lexicon, { pattern, vocabulary: 'all', offset: 0, limit: 100, ...more });

test('a pattern finds what a regular expression finds, with or without a rack', () => {
  const property = fc.property(
    fc.uniqueArray(fc.stringMatching(/^[ABŻ]{2,7}$/), { maxLength: 80, size: 'max' }),
    fc.stringMatching(/^[ABŻ?*]{0,4}\*?[ABŻ?*]{0,2}$/),
    fc.option(fc.stringMatching(/^[ABŻ?]{2,7}$/), { nil: undefined, freq: 2 }),
    (list, pattern, tiles) => {
      const lexicon = lexiconOf(list, POLISH_TILES);
      const shape = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      const expected = (tiles ? wordsIn(lexicon, tiles, 'all') : list)
        .filter((word) => shape.test(word))
        .sort();
      expect(matching(pattern, { tiles }, lexicon)).toEqual({
        words: expected,
        count: expected.length,
        isCapped: false,
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a tile of several characters is one tile, in its own place in the alphabet', () => {
  const lexicon = lexiconOf(['DA', 'ĈA', 'CA', 'CAL'], SPANISH_TILES);
  expect(matching('?A', {}, lexicon).words).toEqual(['CA', 'ĈA', 'DA']);
});

test('pages follow on from each other, and each has the whole count', () => {
  const { words: all, count } = matching('?A?E');
  expect(matching('?A?E', { offset: 20, limit: 10 })).toEqual({
    words: all.slice(20, 30),
    count,
    isCapped: false,
  });
  expect(matching('?A?E', { offset: count }).words).toEqual([]);
});

test('a vocabulary leaves out other words', () => {
  expect(matching('SHI?').words).toContain('SHIT');
  expect(matching('SHI?', { vocabulary: 'inoffensive' }).words).not.toContain('SHIT');
});

test('a long list is cut, and says so', () => {
  expect(matching('*', { limit: 1 })).toEqual({ words: ['AA'], count: MAX_MATCHES, isCapped: true });
});

test('a pattern of many stars is searched to the end, and one that no word can fit finds nothing', () => {
  expect(matching('*?*?*?*?*?*?*?*?*?*Q*Q*Q*')).toEqual({ words: [], count: 0, isCapped: false });
  expect(['?'.repeat(16), '?'.repeat(34), 'É*', ''].map((pattern) => matching(pattern).count)).toEqual([
    0, 0, 0, 0,
  ]);
  expect(matching('?'.repeat(15)).count).toBeGreaterThan(1000);
});

test('a search that would go on too long is cut, although it has found nothing', () => {
  // Every letter leads on from every state, and no word ever ends.
  const everyLetter = (1 << 26) - 1;
  const graph = new Int32Array(AFTER_ROOT + 2 * 27).map((_, index) =>
    index % 2 === 0 ? everyLetter : linkOf(AFTER_ROOT, true, 0),
  );
  expect(matching('*', { tiles: 'ABCDEFGHIJ' }, { ...words.lexicon, graph })).toEqual({
    words: [],
    count: 0,
    isCapped: true,
  });
});
