import { expect, test } from 'vitest';
import { makeMove, makeTyped, parseMove } from '../../../src/core/notation/move.js';
import { fitsOf } from '../../../src/core/notation/reading.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { arrange, shuffle, sortTiles } from '../../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { boardWith, isWord } from '../../support/positions.js';

const fits = (text, rack, board = EMPTY_BOARD) =>
  fitsOf({ tileSet: ENGLISH_TILES, board, rack }, parseMove(ENGLISH_TILES, text), isWord);
const listed = (text, rack, board = EMPTY_BOARD) =>
  fits(text, rack, board).map(
    ({ placement, scoring }) => `${makeMove(ENGLISH_TILES, board, placement)} ${scoring.score}`,
  );

test('a first word fits through the centre either way, best first', () => {
  expect(listed('quirk', 'IKQRU')).toHaveLength(10);
  expect(listed('quirk', 'IKQRU').slice(0, 2)).toEqual(['8D across QUIRK 56', 'H4 down QUIRK 56']);
  expect(listed('quirk down', 'IKQRU')).toHaveLength(5);
});

test('only the word typed is placed, never a longer one around it', () => {
  const board = boardWith('8G CAT');
  expect(listed('cats', 'S', board)).toEqual(['8G across CATS 6']);
  expect(listed('at', 'AT', boardWith('8G SC')).join()).not.toContain('SCAT');
});

test.each([
  ['zzq', 'ZZQ', { refused: 'not-words' }],
  ['quiz', 'IUAB', { refused: 'fits-nowhere', nearest: { refused: 'missing-tiles', tiles: ['Q', 'Z'] } }],
  ['quiz', 'QUIZ', { refused: 'fits-nowhere', nearest: { refused: 'not-words' } }],
])('%s from %s fits nowhere, and says why', (word, rack, refusal) => {
  expect(fits(word, rack, boardWith('8G VLY'))).toMatchObject(refusal);
});

test.each(['cat', 'H8 [c]a.(s)', 'down across', '8G DOWN down'])(
  '%s is spelled back as it was read',
  (text) => {
    expect(parseMove(ENGLISH_TILES, makeTyped(ENGLISH_TILES, parseMove(ENGLISH_TILES, text)))).toEqual(
      parseMove(ENGLISH_TILES, text),
    );
  },
);

test('a rack keeps its order as far as its tiles remain', () => {
  expect(arrange('ABEEGIN', 'INGQE')).toBe('INGEABE');
});

test('a shuffle always changes the order, and never the tiles', () => {
  const order = shuffle('AAB', () => 0);
  expect([order === 'AAB', sortTiles(ENGLISH_TILES, order)]).toEqual([false, 'AAB']);
});
