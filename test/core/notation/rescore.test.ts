import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { rescore } from '../../../src/core/notation/rescore.js';

const RECORD = readFileSync(new URL('../../fixtures/record.gcg', import.meta.url), 'utf8');
const replayed = (from, to) => {
  expect(RECORD).toContain(from);
  return rescore(parseGcg(RECORD.replace(from, to)));
};

test.each([
  ['spelled-out tiles', 'D8 .aT', 'D8 QaT'],
  ['tiles in parentheses', '8D .....S ', '8D (QUIRK)S '],
  ['a lower-case square, padding and cross-words', 'D8 .aT +11 11', '  d8\t.aT    +11  11  KO, EX'],
  ['a withdrawal shown only in the total', '-- -23', '-- +0'],
  ['an exchange as a count', '-IIUV', '-4'],
  ['a pass with no rack', 'QT - ', '- '],
  ['a challenge with no rack', 'AEEMNOV (', '('],
  ['a challenge with an unknown rack', 'AEEMNOV (', 'UNKNOWN ('],
  ['a penalty with two signs and no rack', 'QT (time) -10', '(time) +-10'],
  ['an unknown pragma', '#description', '#style'],
  ['a decomposed accent', '>zoë', '>zoe\u0308'],
])('a record with %s reads the same', (_, from, to) => {
  expect(replayed(from, to)).toEqual({ plays: 4, totals: [102, 1], mismatches: [] });
});

test('tiles that their holder loses are gained once', () => {
  const ending = '(QT) +11 91\n>two: QT (QT) -11 0\n>two: QT (time) -10 -10';
  expect(replayed(RECORD.slice(RECORD.indexOf('(QT)')), ending)).toMatchObject({
    totals: [91, -10],
    mismatches: [],
  });
});

test.each([
  ['+56 56', '+55 56', { line: 5, field: 'score', recorded: 55, computed: 56 }],
  ['+56 56', '+56 65', { line: 5, field: 'total', recorded: 65, computed: 56 }],
  ['+22 102', '+11 91', { line: 15, field: 'score', recorded: 11, computed: 22 }],
])('%s written as %s is one mismatch', (from, to, mismatch) => {
  expect(replayed(from, to)).toEqual({ plays: 4, totals: [102, 1], mismatches: [mismatch] });
});

test('a wrong score is not reported again in the totals that carry it', () => {
  const record = '#player1 a A\n>a: 8G JOG +20 20\n>a: 8G ...S +12 32';
  expect(rescore(parseGcg(record)).mismatches).toEqual([
    { line: 2, field: 'score', recorded: 20, computed: 22 },
  ]);
});

test.each([
  ['>two: ?', '>three: ?', 'Line 6: no #player line names "three"'],
  ['>two: ?', 'two: ?', /Line 6: .* is neither/],
  ['>two: ?', '#note a slip\n>two ?', /Line 7: .* is neither/],
  ['D8 .aT', 'D16 .aT', 'Line 6: "D16" is not a square'],
  ['D8 .aT', 'D8 .ñT', 'Line 6: ".ñT" is not a word of English tiles'],
  ['D8 .aT', 'D8 CaT', 'Line 6: the play needs D8, which holds Q'],
  ['D8 .aT', 'A1 .aT', 'Line 6: the play runs through A1, which is empty'],
  ['D8 .aT', 'A1 aT', 'Line 6: the play touches no tile'],
  ['D8 .aT', 'D7 A.AAAAAAA', 'Line 6: the play lays more tiles than a rack holds'],
  ['8D QUIRK', '8M QUIRK', 'Line 5: the play runs off the board'],
  ['8D QUIRK', '1A QUIRK', 'Line 5: the play opens the game'],
  ['+11 11', '+11', 'Line 6: an event must end with its score and the total'],
  ['>zoë: AEEMNSV --', '>two: AEEMNSV --', 'Line 10: this player has no play to withdraw'],
  ['#player2 two', '#player2 zoë', 'Line 3: two players are called "zoë"'],
  ['#player2', '#player1', 'Line 3: #player1 is named twice'],
  ['#player2', '#player3', 'needs a #player2 line'],
  ['#description', '#tile-distribution', /Line 4: .* only these can be scored/],
  [RECORD, '', 'needs a #player1 line'],
])('bad record %#: the line and the cause are named', (from, to, message) => {
  expect(() => replayed(from, to)).toThrow(message);
});
