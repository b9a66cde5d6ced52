import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { makeCsv, makeTsh } from '../../../src/features/tournament/export.js';

const game = (players, scores, type = 'played', winner = Number(scores[1] > scores[0])) => ({
  players,
  result: { type, scores, winner },
});
const named = (...names) => names.map((name, id) => ({ id: `${id}`, name, rating: 0 }));

test('a tsh file has opponents, scores, firsts, and those who have left', () => {
  const players = named('Ann Ash', 'Bob Birch', 'Cat Cedar', 'Dan Deal');
  Object.assign(players[0], { rating: 1500 });
  Object.assign(players[3], { withdrawn: true });
  const rounds = [
    [game([0, 2], [420, 380]), game([3, 1], [350, 401])],
    [game([1, 0], [390, 365]), { players: [2], result: { type: 'bye' } }],
  ];
  expect(makeTsh({ players, rounds }).split('\n')).toEqual([
    'Ann Ash 1500 3 2; 420 365; p12 1 2',
    'Bob Birch 0 4 1; 401 390; p12 2 1',
    'Cat Cedar 0 1 0; 380 50; p12 2 0',
    'Dan Deal 0 2 0; 350 -50; p12 1 0; off -50',
    '',
  ]);
});

test('in tsh a forfeit has no opponent, a resignation has its spread, and an open game has no score', () => {
  const rounds = [
    [{ players: [0, 1], result: { type: 'forfeit', losers: [0] } }],
    [game([0, 1], [200, 180], 'resigned', 1)],
    [{ players: [1, 0] }],
  ];
  expect(makeTsh({ players: named('Ann', 'Bob'), rounds })).toBe(
    'Ann 0 0 2 2; -50 200; p12 0 1 2\nBob 0 0 1 1; 50 250; p12 0 2 1\n',
  );
});

test('every name is one that tsh reads, and no two are alike', () => {
  const players = named('a; 9 9', '#1', 'Zoë Łoś', '李', 'X', 'Ann', 'ann', 'two\nlines');
  const names = makeTsh({ players, rounds: [] })
    .trim()
    .split('\n')
    .map((line) => line.split(' 0;')[0]);
  expect(names).toEqual(['a N9 N9', 'N1', 'Zoë os', 'Player P4', 'X P5', 'Ann', 'ann P7', 'two lines']);
});

test('in the CSV a name is never a formula or another field, and a spread is a number', () => {
  const players = named('=SUM(A1)', 'a,"b";=1\nc', ' @x', '-1');
  const rows = parse(makeCsv({ players, rounds: [[game([0, 1], [300, 400]), { players: [2, 3] }]] }), {
    bom: true,
  });
  expect(rows.slice(1)).toEqual([
    ['1', '1', "'=SUM(A1)", 'a,"b";\'=1 c', '300', '400', 'played', '0', '1', '-100', '100'],
    ['1', '2', " '@x", "'-1", '', '', 'playing', '', '', '', ''],
  ]);
});
