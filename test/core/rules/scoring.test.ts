import { expect, test } from 'vitest';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { place } from '../../../src/core/rules/placement.js';
import { boardWith, meaningOf } from '../../support/positions.js';

test.each([
  [['8G JOG'], [22]],
  [['8D QUIRK'], [56]],
  [['H4 QUIRK'], [56]],
  [
    ['8G CAT', '8G CATS'],
    [10, 6],
  ],
  [
    ['8G FOR', 'J8 E'],
    [12, 7],
  ],
  [
    ['8G CAT', 'H8 AX', '9H XI'],
    [10, 9, 13],
  ],
  [
    ['8G cAT', 'G8 COW'],
    [4, 6],
  ],
  [
    ['8D QUANT', '8A ALIQUANT', '9G OIDIOID'],
    [48, 51, 69],
  ],
  [['8H [A]X'], [16]],
])('%j score %j', (moves, scores) => {
  let board = EMPTY_BOARD;
  const scored = moves.map((move) => {
    const { kind, reading } = meaningOf(move, `${move.toUpperCase()}?`, board);
    expect(kind).toBe('certain');
    board = place(board, reading.placement);
    return reading.scoring.score;
  });
  expect(scored).toEqual(scores);
});

test('a word that places no tile is refused', () => {
  expect(meaningOf('8G CAT', 'ACT', boardWith('8G CAT'))).toEqual({ refused: 'nothing-new' });
});

test('word premiums multiply', () => {
  expect(meaningOf('1A RETAINED', 'RETINED', boardWith('D1 AX')).reading.scoring.score).toBe(9 * 9 + 50);
});
