import { expect, test } from 'vitest';
import { parseMove } from '../../../src/core/notation/move.js';
import { fitsOf } from '../../../src/core/notation/reading.js';
import { spell } from '../../../src/core/rules/placement.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { at, boardWith, isWord, meaningOf } from '../../support/positions.js';

test.each([
  '8G Well.',
  'Well 8G.',
  'Well. 8G',
  '8G. Well',
  'well 8 g.',
  'well G8 across.',
  '8G we’ll',
  '8G — well',
  '8G—well',
  '8–G well',
  '8G „well“',
  '8G well😀',
  'G8 ➡️ well 🇬🇧',
])('%s plays WELL', (typed) => {
  expect(meaningOf(typed, 'ELLWABC')).toMatchObject({
    kind: 'certain',
    reading: { placement: at('8G WELL') },
  });
});

test('a last dot is also a tile, where one makes sense of it', () => {
  const board = boardWith('8G SOD');
  const wordsFor = (typed) => {
    const fits = fitsOf(
      { tileSet: ENGLISH_TILES, board, rack: 'ACTEEEE' },
      parseMove(ENGLISH_TILES, typed),
      isWord,
    );
    return [...new Set(fits.map(({ placement }) => spell(board, placement)))];
  };
  expect(wordsFor('cat.')).toEqual(['CAT', 'CATS']);
  expect(wordsFor('tac.')).toEqual(['TACO']);
  expect(meaningOf('G5 down cat.', 'ACT', board).reading.placement).toEqual(at('G5 CAT.'));
});
