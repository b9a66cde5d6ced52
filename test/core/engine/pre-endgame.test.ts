import { expect, test } from 'vitest';
import { laidLetters, place } from '../../../src/core/rules/placement.js';
import { tilesOf, without } from '../../../src/core/rules/tiles.js';
import { endgameOf, engine, situationOf, thinking, turnsOf } from './positions.js';

test('with one in the bag, champion makes the play that wins against the most draws', () => {
  const { board } = turnsOf(['expert', 'expert'], 5).at(-1).position;
  const [rack, unseen] = ['AGOV', 'EQUW'];
  /** By how much a candidate gains after each draw, if both then play perfectly. */
  const gainsOf = ({ action: { placement }, score }) =>
    Array.from(unseen, (drawn) => {
      const kept = without(rack, tilesOf(laidLetters(placement)));
      const next = endgameOf(place(board, placement), without(unseen, drawn), kept + drawn);
      return (
        score - engine.analyse(next, { ...thinking(1, Infinity), count: 1, vocabulary: 'all' }).moves[0].value
      );
    });
  const level = situationOf(board, rack, { unseen, bagCount: 1, rackSizes: [4, 3] });
  const candidates = engine.rank(level, 24).map((candidate) => ({ ...candidate, gains: gainsOf(candidate) }));
  let expertLoss = 0;
  for (const behind of [5.5, 15.5, 25.5]) {
    const position = { ...level, scores: [0, behind] };
    const winsOf = ({ gains }) => gains.filter((gain) => gain > behind).length;
    const winsBy = (player) => {
      const action = engine.choose(position, player, thinking(1, 2000));
      return winsOf(
        candidates.find((candidate) => JSON.stringify(candidate.action) === JSON.stringify(action)),
      );
    };
    const most = Math.max(...candidates.map(winsOf));
    expect(winsBy('champion')).toBe(most);
    expertLoss += most - winsBy('expert');
  }
  expect(expertLoss).toBeGreaterThan(0);
});
