import { expect, test } from 'vitest';
import { valueOf } from '../../../src/core/rules/tiles.js';
import { TILE_SETS, tileSetOf } from '../../../src/core/tilesets/index.js';
import { allTilesOf, alphabetOf, isVowel, LANGUAGES } from '../../../src/core/tilesets/tile-set.js';

test.each(LANGUAGES)(
  'the short bag in %s has half of the vowels, consonants, blanks and points',
  (language) => {
    const [full, short] = [TILE_SETS[language], tileSetOf({ language, length: 'short' })];
    const kinds = [
      (tile) => isVowel(full, tile),
      (tile) => tile === '?',
      (tile) => tile !== '?' && !isVowel(full, tile),
    ];
    const counts = (set) => kinds.map((isKind) => [...allTilesOf(set)].filter(isKind).length);
    const meanValue = (set) => valueOf(set, allTilesOf(set)) / allTilesOf(set).length;
    expect(counts(short)).toEqual(counts(full).map((count) => Math.ceil(count / 2)));
    expect(Math.abs(meanValue(short) / meanValue(full) - 1)).toBeLessThan(0.07);
  },
);

test.each([
  ['en', 'AEIOU'],
  ['de', 'AÄEIOÖUÜ'],
  ['ca', 'AEIOU'],
  ['pl', 'AĄEĘIOÓUY'],
  ['sv', 'AEIOUYÅÄÖÆÜ'],
  ['no', 'AEIOUYÜÆÄØÖÅ'],
])('the vowels in %s are %s', (language, vowels) => {
  const set = TILE_SETS[language];
  expect([...alphabetOf(set), '?'].filter((tile) => isVowel(set, tile)).join('')).toBe(vowels);
});

// A stored game's bag is worked out from its settings, so these must never change.
test.each([
  ['en', 'AAAAABCDDEEEEEEFGGHIIIIJLLMNNNOOOOPQRRRSSTTTUUVWY?'],
  ['es', 'AAAAAABCCĈDDDEEEEEEGHIIIJLLMNNNÑOOOOOPRRSSSTTUUVX?'],
  ['fr', 'AAAAABCDEEEEEEEFGHIIIILLLMMNNNOOOPQRRRSSSTTTUUUVWY?'],
  ['de', 'AAABCDDEEEEEEEFGGHHIIIKLMMNNNNNOOPQRRRSSSTTTUUUÜVW?'],
])('the short bag in %s is as stored games expect', (language, bag) => {
  expect(allTilesOf(tileSetOf({ language, length: 'short' }))).toBe(bag);
});
