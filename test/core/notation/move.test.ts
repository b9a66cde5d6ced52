import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeMove, parseMove } from '../../../src/core/notation/move.js';
import { interpret } from '../../../src/core/notation/reading.js';
import { parseExchange } from '../../../src/core/notation/typing.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { place } from '../../../src/core/rules/placement.js';
import { isRefusal } from '../../../src/core/rules/refusal.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { at, boardWith, isWord, meaningOf } from '../../support/positions.js';

const certain = (move) => ({ kind: 'certain', reading: { placement: at(move) } });

describe('forms of one move', () => {
  test.each([
    ...[
      '8G CAT',
      'cat 8g',
      'Cat 8G',
      '8g, cat',
      '  8G   CAT ',
      '8-G cat',
      '８Ｇ ＣＡＴ',
      '8G\u00a0CAT',
      '8 g cat',
    ],
    ...['G8 across CAT', 'cat g8 a', 'cat at g8 across', 'G8 right cat', 'G8 → cat', 'G8➡️cat', '8g h cat'],
    ...['at 8g cat', 'g 8 across cat', '8G across CAT · 10 points', '`8G CAT`'],
  ])('%s is CAT across', (text) => {
    expect(meaningOf(text, 'ACT')).toMatchObject(certain('8G CAT'));
  });

  test.each(['H7 CAT', '7H down cat', 'cat 7h d', '7h v cat', 'cat vertical 7h', '7H ↓ cat'])(
    '%s is CAT down',
    (text) => {
      expect(meaningOf(text, 'ACT')).toMatchObject(certain('H7 CAT'));
    },
  );

  test.each(['8G CATS', '8G ...S', '8G …S', '8G (CAT)S', '8J S', '8G catS', '8G Cats', 'J8 down S'])(
    '%s extends CAT',
    (text) => {
      expect(meaningOf(text, 'S?', boardWith('8G CAT'))).toMatchObject(certain('8G ...S'));
    },
  );

  test.each(['8G [C]AT', '8G cAT', '8g [c]at'])('%s holds a blank', (text) => {
    expect(meaningOf(text, 'ACT?')).toMatchObject(certain('8G cAT'));
  });

  test.each([
    ['8G DOWN', '8G DOWN'],
    ['8G ACROSS', '8G ACROSS'],
    ['8G AT', '8G AT'],
    ['at 8g', '8G AT'],
    ['at g8 across', '8G AT'],
    ['down at 8g', '8G DOWN'],
    ['8G → down', '8G DOWN'],
    ['8H RIGHT down', 'H8 RIGHT'],
  ])('%s plays a word that could be a direction', (text, move) => {
    expect(meaningOf(text, move.split(' ')[1])).toMatchObject(certain(move));
  });

  test('the square and direction may come separately', () => {
    expect(parseMove(ENGLISH_TILES, 'cat', 'g8', 'across')).toEqual(
      parseMove(ENGLISH_TILES, 'g8 across cat'),
    );
    expect(parseMove(ENGLISH_TILES, 'g8 down cat', '', 'across')).toEqual({ refused: 'two-directions' });
  });
});

describe('lower case', () => {
  test.each([
    ['8G FaRM', 'AFMR?', '8G FaRM'],
    ['8G PREYINg', 'EINPRY?', '8G PREYINg'],
    ['8G Qi', 'IQ?', '8G QI'],
    ['8G cat', 'ACT?', '8G CAT'],
    ['8G FaRM', 'AFMR', '8G FARM'],
  ])('%s from %s is %s', (text, rack, move) => {
    expect(meaningOf(text, rack)).toMatchObject(certain(move));
  });
});

describe('questions', () => {
  test('an unmarked blank goes where the play scores most, and is confirmed', () => {
    expect(meaningOf('8D FLUFF', 'FFLU?AB')).toMatchObject({
      kind: 'guessed-blank',
      reading: { placement: at('8D FLUFf'), scoring: { score: 28 } },
    });
  });

  test('the other direction is offered if only it is legal', () => {
    expect(meaningOf('G8 CAT', 'ACT')).toMatchObject({
      kind: 'other-direction',
      reading: { placement: at('8G CAT') },
    });
  });

  test('only a column-first square is asked about', () => {
    expect(meaningOf('H8 CAT', 'ACT').kind).toBe('either-direction');
    expect(meaningOf('8H CAT', 'ACT').kind).toBe('certain');
  });
});

test.each([
  ['', 'no-word'],
  ['8G', 'no-word'],
  ['8G ?AT', 'unnamed-blank'],
  ['16A CAT', 'bad-square'],
  ['P8 CAT', 'bad-square'],
  ['8G 9G CAT', 'two-squares'],
  ['8G CAT DOG', 'several-words'],
  ['8G C[AT', 'bad-letters'],
  ['8G c4t', 'bad-letters'],
  ['8N CAT', 'off-board'],
  ['1A CAT', 'off-centre'],
  ['8H A', 'one-letter'],
  ['8G C.T', 'gap'],
  ['8G (C)AT', 'gap'],
  ['8G COT', 'missing-tiles'],
  ['8G [C]AT', 'missing-tiles'],
  ['8G TCA', 'not-words'],
  ['G8 TCA', 'not-words'],
  ['G8 down CAT', 'off-centre'],
])('"%s" is refused as %s', (text, refused) => {
  expect(meaningOf(text, 'ACT')).toMatchObject({ refused });
});

test.each([
  ['1A CAT', { refused: 'detached' }],
  ['8G across COT', { refused: 'occupied', held: 'A' }],
  ['9G CAT', { refused: 'not-words', words: ['CC', 'TT'] }],
])('"%s" is refused beside CAT', (text, refusal) => {
  expect(meaningOf(text, 'ACOT', boardWith('8G CAT'))).toMatchObject(refusal);
});

test.each(['H8 CAT', '8H DOWN', 'H8 ACROSS', 'H8 RIGHT', '8H AT', '8H cAt', '8H qi'])(
  '%s is spelled with one reading',
  (move) => {
    const rack = move.split(' ')[1].replace(/[a-z]/g, '?');
    expect(meaningOf(makeMove(ENGLISH_TILES, EMPTY_BOARD, at(move)), rack)).toMatchObject(certain(move));
  },
);

test.each([
  ['QVV', 'QVV'],
  ['q v, v', 'QVV'],
  ['？', '?'],
  ['a l l', 'ALL'],
  [' All ', 'ABC'],
  ['q1', { refused: 'bad-tiles', text: 'q1' }],
])('the tiles "%s" are %o', (text, tiles) => {
  expect(parseExchange({ tileSet: ENGLISH_TILES, rack: 'ABC' }, text)).toEqual(tiles);
});

test('ALL is asked about when the rack can spell it', () => {
  expect(parseExchange({ tileSet: ENGLISH_TILES, rack: 'ABLLMNO' }, 'all')).toEqual({
    refused: 'all-or-letters',
  });
});

test('any text is refused or read as a play that adds tiles, and never throws', () => {
  const board = boardWith('8G CAT', 'H8 .X');
  const piece = fc.constantFrom(
    ...'8G H8 J8 9H 15O o15 0 at a down ↓ s S xi I cats . ( ) [ ] [s] ? - , ·'.split(' '),
    ' ',
    ' ',
    ' ',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 120 }),
    fc.array(piece, { maxLength: 7 }).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(text, (typed) => {
      const move = parseMove(ENGLISH_TILES, typed);
      const meaning =
        isRefusal(move) || !move.start
          ? undefined
          : interpret({ tileSet: ENGLISH_TILES, board, rack: 'AISX?' }, move, move.start, isWord);
      if (!meaning || isRefusal(meaning)) return;
      expect(place(board, (meaning.reading ?? meaning.down).placement)).not.toBe(board);
    }),
    { seed: 1, numRuns: 20_000 },
  );
});
