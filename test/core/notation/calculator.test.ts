import { expect, test } from 'vitest';
import { calculate } from '../../../src/core/notation/calculator.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';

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

test.each([
  ['de', 'GRÖßE', 14],
  ['de', 'FUß', 7],
  ['de', 'MAß', 6],
  ['de', 'Œuvre', 12],
  ['de', 'GRÖße', 13],
  ['de', 'FU[ß]', 5],
  ['fr', 'Œuf', 7],
  ['fr', 'Œil', 4],
  ['fr', 'CœUR', 7],
  ['fr', 'ŒUf', 3],
  ['en', 'Æon', 4],
  ['no', 'BæR', 5],
  ['nl', 'IJs', 7],
  ['nl', 'ĳs', 7],
  ['pl', 'źdźbło', 27],
  ...['col·legi', 'col.legi', 'col-legi', 'coŀlegi', 'Col•legi'].map((word) => ['ca', word, 18]),
])('in %s, %s scores %i', (language, word, score) => {
  expect(calculate(TILE_SETS[language], word)).toMatchObject({ score, ignored: [] });
});

test('a ligature is no blank even where lower case is, and L·L can take a premium', () => {
  expect(calculate(TILE_SETS.de, 'Maß', { lowerCase: 'blank' }).score).toBe(5);
  expect(calculate(TILE_SETS.ca, 'col.legi', { doubleLetter: 'l.l' }).score).toBe(28);
});

test.each([
  ['café', 'café'],
  [" “don't”. ", "don't"],
  ['Œuvre!', 'Œuvre'],
])('%j is repeated as %s', (text, typed) => {
  expect(calculate(ENGLISH_TILES, text).typed).toBe(typed);
});

test.each([
  ['en', 'źdźbło', ['Ź', 'Ł'], ['pl']],
  ['en', 'øl', ['Ø'], ['no']],
  ['es', 'Köln', ['Ö'], ['de', 'sv']],
])('in %s, %s is refused with the language to ask for', (language, word, letters, languages) => {
  expect(calculate(TILE_SETS[language], word)).toEqual({ refused: 'other-language', letters, languages });
});

test.each([
  ['en', 'piñata', 8, ['es']],
  ['en', 'façade', 12, ['ca', 'pt']],
  ['en', 'naïve', 8, undefined],
  ['en', 'canción', 11, undefined],
  ['es', 'pingüino', 11, undefined],
  ['fr', 'façade', 12, undefined],
])('in %s, %s scores %i, and offers %j', (language, word, score, languages) => {
  const result = calculate(TILE_SETS[language], word);
  expect([result.score, result.otherLanguages?.languages]).toEqual([score, languages]);
});
