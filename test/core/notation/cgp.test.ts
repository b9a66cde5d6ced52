import { expect, test } from 'vitest';
import { parseCgp } from '../../../src/core/notation/cgp.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { boardWith } from '../../support/positions.js';

const rows = (eighth) => `15/15/15/15/15/15/15/${eighth}/15/15/15/15/15/15/15`;

test('reads the mover’s view', () => {
  const position = parseCgp(ENGLISH_TILES, `${rows('3KRoNE7')} CEIRST?/ -4/28 3`);
  expect(position).toMatchObject({
    board: boardWith('8D KRoNE'),
    rack: 'CEIRST?',
    scores: [-4, 28],
    scoreless: [1, 0, 1],
    bagCount: 81,
    rackSizes: [7, 7],
  });
  expect(position.unseen).not.toMatch(/[K?]/);
});

test('the opponent’s rack, operations, case and spacing change nothing', () => {
  expect(parseCgp(ENGLISH_TILES, `\uFEFF ${rows('15')}\tabc/ZZZ  0/0 0 lex CSW21;\r`)).toEqual(
    parseCgp(ENGLISH_TILES, `${rows('15')} ABC/ 0/0 0`),
  );
});

test.each([
  ['hello', 'four parts'],
  ['15/15 A/ 0/0 0', 'needs 15 rows, and has 2'],
  [`${rows('14')} A/ 0/0 0`, 'Row 8 has fewer'],
  [`${rows('99999999999999999999')} A/ 0/0 0`, 'Row 8 has more'],
  [`${rows('7É7')} A/ 0/0 0`, 'Row 8 holds "É"'],
  [`${rows('15')} A1/ 0/0 0`, 'racks should look like'],
  [`${rows('15')} ABCDEFGH/ 0/0 0`, 'more than 7 tiles'],
  [`${rows('6ab7')} A?/ 0/0 0`, 'more blanks'],
  [`${rows('6ZA7')} Z/ 0/0 0`, 'more Z tiles'],
  [`${rows('15')} A/ 0 0`, 'scores should look like'],
  [`${rows('15')} A/ 0/0 x`, 'whole number'],
  ['1'.repeat(3000), 'over 2000 characters'],
])('refuses bad line %#', (line, cause) => {
  expect(() => parseCgp(ENGLISH_TILES, line)).toThrow(cause);
});

test.each([
  ['lex FRA24;', 'must be fr'],
  ['lex RD28;', 'must be de'],
  ['lex CSW21; ld polish;', 'must be pl'],
  ['ld english_super;', 'only these tiles are known'],
])('a line with %s is not read as English', (operations, cause) => {
  expect(() => parseCgp(ENGLISH_TILES, `${rows('15')} KIWI/ 0/0 0 ${operations}`)).toThrow(cause);
});

test('Catalan’s long tiles are read with or without brackets', () => {
  const position = parseCgp(TILE_SETS.ca, `${rows('6A[ny]S6')} QUL·LLU/ 0/0 0 lex DISC2;`);
  expect(position).toMatchObject({ board: boardWith('8G AňS'), rack: 'ɊĿLU' });
});
