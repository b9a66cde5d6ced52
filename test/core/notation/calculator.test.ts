import { expect, test } from 'vitest';
import { calculate } from '../../../src/core/notation/calculator.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';

test.each([
  ['HELLO', {}, 8],
  ['ZOO', {}, 12],
  ['KNOWN', {}, 12],
  ['FARM', {}, 9],
  ['cabbage', {}, 14],
  ['PET', {}, 5],
  ['FaRM', {}, 8],
  ['farm', { lowerCase: 'blank' }, 0],
  ['FaRM', { lowerCase: 'tile' }, 9],
  ['OxyphenButazone', {}, 41],
  ['Qi', {}, 11],
  ['QUIZ', { tripleLetter: 'Z', wordMultiplier: 2 }, 84],
  ['QU?Z', {}, 21],
  ['QUI[Z]', {}, 12],
  ['café', {}, 9],
  ['ＣＡＴ', {}, 5],
  ['cat™', {}, 5],
  ['123', {}, 0],
  ['HELLO', { doubleLetter: '1,4' }, 13],
  ['JAZZ', { doubleLetter: 'z', tripleLetter: '3' }, 59],
  ['it’s', { doubleLetter: '3' }, 4],
  ['RETAINS', { bingo: true, wordMultiplier: 9 }, 113],
])('%s with %o scores %i', (word, bonuses, score) => {
  expect(calculate(ENGLISH_TILES, word, bonuses).score).toBe(score);
});

test('lists what is no tile, once each', () => {
  expect(calculate(ENGLISH_TILES, 'a-b-c#').ignored).toEqual(['-', '#']);
});

test.each([
  ['CAT', { doubleLetter: '4' }, 'bad-bonus'],
  ['CAT', { doubleLetter: '0' }, 'bad-bonus'],
  ['CAT', { doubleLetter: 'Z' }, 'bad-bonus'],
  ['CAT', { doubleLetter: '1', tripleLetter: 'C' }, 'bad-bonus'],
  ['CAT', { bingo: true }, 'short-bingo'],
  ['A'.repeat(101), {}, 'too-long'],
])('%s with %o is refused', (word, bonuses, refused) => {
  expect(calculate(ENGLISH_TILES, word, bonuses)).toMatchObject({ refused });
});
