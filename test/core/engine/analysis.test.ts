import { expect, test } from 'vitest';
import { winChance } from '../../../src/core/engine/win-chance.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { at, boardWith } from '../../support/positions.js';
import { endgameOf, engine, situationOf, thinking, turnsOf } from './positions.js';

const play = (text) => ({ type: 'play', placement: at(text) });
const analyse = (position, options = {}) =>
  engine.analyse(position, { ...thinking(1, 300), count: 3, ...options });

test('a simulation ranks moves, and includes a poor one in its place', () => {
  const include = play('8G AT');
  const { method, exact, moves } = analyse(situationOf(EMPTY_BOARD, 'AEINRST'), { include, rollouts: 1200 });
  expect([method, exact]).toEqual(['simulation', false]);
  expect(moves.map(({ score, isIncluded }) => [score > 60, isIncluded])).toEqual([
    ...Array(3).fill([true, false]),
    [false, true],
  ]);
  const [best, , , included] = moves;
  expect(included).toMatchObject({ action: include, score: 4, kept: 'EINRS' });
  expect(best.gapError).toBe(0);
  expect(best.win - included.win).toBeGreaterThan(2 * included.gapError);
  expect(best.value).toBeGreaterThan(included.value);
});

test('a move that is among the best is included once', () => {
  const { board } = turnsOf(['expert', 'expert'], 1).at(-1).position;
  for (const position of [
    situationOf(EMPTY_BOARD, 'IIIUUUT'),
    situationOf(boardWith('8G CAT'), 'QUIZEAA'),
    endgameOf(board, 'ZA', 'QU'),
  ]) {
    const [best] = analyse(position).moves;
    const { moves } = analyse(position, { include: best.action });
    expect(moves).toHaveLength(3);
    expect(moves.filter(({ isIncluded }) => isIncluded)).toMatchObject([{ action: best.action }]);
  }
});

test('the standard error is as large as the spread between seeds', () => {
  const position = situationOf(boardWith('8G CAT'), 'QUIZEAA');
  const [{ action: include }] = engine.rank(position, 1);
  const runs = Array.from({ length: 30 }, (_, seed) =>
    analyse(position, { seed, rollouts: 60, count: 1, include }).moves.find(({ isIncluded }) => isIncluded),
  );
  const mean = (measure) => runs.reduce((sum, run) => sum + measure(run), 0) / runs.length;
  const centre = mean(({ win }) => win);
  const ratio = Math.sqrt(mean(({ win }) => (win - centre) ** 2) / mean(({ winError }) => winError ** 2));
  expect(ratio).toBeGreaterThan(0.6);
  expect(ratio).toBeLessThan(1.6);
});

test('an endgame is not called exact when its budget runs out, and still has its moves', () => {
  const { board } = turnsOf(['expert', 'expert'], 1).at(-6).position;
  const analysis = analyse(endgameOf(board, 'AEILNUV', 'CDEGIOW'), {
    rollouts: 1,
    include: { type: 'pass' },
  });
  expect(analysis).toMatchObject({ method: 'endgame', exact: false, moves: { length: 4 } });
});

test('an endgame is won, drawn or lost by its value', () => {
  const winAt = (rival) =>
    analyse(endgameOf(boardWith('8G CAT'), 'S', 'V', { scores: [100, rival] })).moves[0];
  // CATS or SCAT scores 6, and the V counts twice.
  expect([113, 114, 115].map(winAt)).toMatchObject([1, 0.5, 0].map((win) => ({ win, value: 14 })));
});

test('an offensive play is ranked only when asked for', () => {
  const position = endgameOf(boardWith('8G FUC'), 'K', 'V');
  const typesWith = (options) => analyse(position, options).moves.map(({ action }) => action.type);
  expect(typesWith({})).toEqual(['pass']);
  expect(typesWith({ vocabulary: 'all' })[0]).toBe('play');
  expect(typesWith({ include: play('8G ...K') })).toEqual(['play', 'pass']);
});

test.each([1, 3, 4])('a game for %i is analysed at every turn', (seats) => {
  for (const { position } of turnsOf(Array(seats).fill('expert'), 2)) {
    const [{ win, value, winError }] = analyse(position, { rollouts: 1, count: 1 }).moves;
    expect([win >= 0, win <= 1, Number.isFinite(value + winError)]).toEqual([true, true, true]);
  }
});

test('the chance of winning grows with the lead and the move, and a lead is safer late', () => {
  expect(winChance(0, 90)).toBeGreaterThan(0.5);
  expect(winChance(-50, 90)).toBeLessThan(0.5);
  expect(winChance(50, 10)).toBeGreaterThan(winChance(50, 90));
  expect(winChance(-5000, 7)).toBeCloseTo(0);
});
