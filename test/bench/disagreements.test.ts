import { expect, test } from 'vitest';
import { Disagreements } from '../../bench/disagreements.js';
import { words } from '../support/positions.js';

const gainsWith = (limits, games) => {
  const disagreements = new Disagreements(words, limits);
  return Array.from({ length: games }, (_, game) => disagreements.gainIn(game + 1));
};

test('a champion with no time gains nothing, and one with a little gains', () => {
  expect(new Set(gainsWith({ timeLimitMs: 0 }, 10).flatMap(Object.values))).toEqual(new Set([0]));
  const gains = gainsWith({ timeLimitMs: Infinity, rollouts: 200 }, 12);
  expect(gains.reduce((sum, { late }) => sum + late, 0)).toBeGreaterThan(0);
});
