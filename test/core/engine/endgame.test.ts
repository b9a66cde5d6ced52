import { expect, test } from 'vitest';
import { MoveGenerator } from '../../../src/core/engine/move-generator.js';
import { laidLetters, place } from '../../../src/core/rules/placement.js';
import { scorePlacement } from '../../../src/core/rules/scoring.js';
import { tilesOf, valueOf, without } from '../../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { words } from '../../support/positions.js';
import { endgameOf, engine, thinking, turnsOf } from './positions.js';

const generator = new MoveGenerator(words.lexicon);
const PASS = { type: 'pass' };

/** Plain minimax over every move: what `action` gains on the rival, if both play perfectly after it. */
function outcome(board, [rack, rival], action, passesLeft, limit) {
  if (action === PASS && passesLeft === 1)
    return valueOf(ENGLISH_TILES, rival) - valueOf(ENGLISH_TILES, rack);
  const { placement } = action;
  const score = placement ? scorePlacement(ENGLISH_TILES, board, placement).score : 0;
  const kept = placement ? without(rack, tilesOf(laidLetters(placement))) : rack;
  if (kept === '') return score + 2 * valueOf(ENGLISH_TILES, rival);
  const next = placement ? place(board, placement) : board;
  const replies = actionsOn(next, rival, 'all').map((reply) =>
    outcome(next, [rival, kept], reply, placement ? limit : passesLeft - 1, limit),
  );
  return score - Math.max(...replies);
}

function actionsOn(board, rack, vocabulary) {
  const moves = generator.find(board, rack, vocabulary);
  return [
    PASS,
    ...Array.from(moves.ranked(), (move) => ({ type: 'play', placement: moves.placement(move) })),
  ];
}

test.each([
  ['casual', 2],
  ['double', 6],
])('champion plays small %s endgames perfectly, where expert does not', (rules, limit) => {
  let expertLoss = 0;
  for (const [seed, ...racks] of [
    [1, 'CV', 'QU'],
    [2, 'GVW', 'C'],
    [3, 'JV', 'CK'],
    [4, 'AN', 'V'],
    [1, 'ET', 'V'],
  ]) {
    const { board } = turnsOf(['expert', 'expert'], seed).at(-1).position;
    // Far behind, so that going out is no reason to stop thinking.
    const position = endgameOf(board, ...racks, {
      scores: [0, 500],
      scoreless: Array(limit - 2).fill(0),
      passes: Array(limit - 2).fill(0),
      settings: { rules },
    });
    const valueOfAction = (action) => outcome(board, racks, action.type === 'pass' ? PASS : action, 2, limit);
    const perfect = Math.max(...actionsOn(board, racks[0], 'inoffensive').map(valueOfAction));
    expect(valueOfAction(engine.choose(position, 'champion', thinking(1, Infinity)))).toBe(perfect);
    const { exact, moves } = engine.analyse(position, { ...thinking(1, Infinity), count: 5, include: PASS });
    const values = actionsOn(board, racks[0], 'inoffensive').map(valueOfAction);
    expect(exact).toBe(true);
    expect(moves.map(({ value }) => value)).toEqual(
      moves.map(({ action }) => valueOfAction(action.type === 'pass' ? PASS : action)),
    );
    expect(moves.slice(0, 5).map(({ value }) => value)).toEqual(values.sort((a, b) => b - a).slice(0, 5));
    expertLoss += perfect - valueOfAction(engine.choose(position, 'expert', thinking()));
  }
  expect(expertLoss).toBeGreaterThan(0);
});
