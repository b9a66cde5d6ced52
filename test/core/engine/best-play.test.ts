import { expect, test } from 'vitest';
import { Evaluator } from '../../../src/core/engine/evaluator.js';
import { Grid } from '../../../src/core/engine/grid.js';
import { LeaveIndex } from '../../../src/core/engine/leave-index.js';
import { readLeaves } from '../../../src/core/engine/leaves.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { place } from '../../../src/core/rules/placement.js';
import { words } from '../../support/positions.js';
import { seeded } from '../../support/seeded.js';
import { madeUp, TILE_SETS } from './made-up.js';
import { lexiconOf, turnsOf } from './positions.js';

/** The search finds one of the moves that the full generator lists first. */
function expectBest(evaluator, turn, vocabulary) {
  const best = evaluator.best(turn, vocabulary);
  expect(best.equity).toBe(evaluator.shortlist(turn, vocabulary, 1)[0].equity);
  if (best.action.type !== 'play') return best;
  const equals = [];
  for (const play of evaluator.plays(turn, vocabulary)) {
    if (play.equity < best.equity) break;
    equals.push(play);
  }
  expect(equals).toContainEqual(best);
  return best;
}

test.each(TILE_SETS)(
  'finds the best of all moves with the tiles of $language, whatever the leaves',
  (tileSet) => {
    const random = seeded(3);
    const { list, rackOf } = madeUp(tileSet, random);
    const steps = Array.from({ length: 997 }, () => random(400) - 200);
    const leaves = new Int16Array(new LeaveIndex(tileSet).setsUpTo(6)).map(
      (_, index) => steps[index % steps.length],
    );
    const evaluator = new Evaluator(lexiconOf([...list], tileSet), leaves);
    let plays = 0;
    for (let turn = 0, board = EMPTY_BOARD; turn < 200; turn++) {
      const size = random(3) ? 7 : 2 + random(5);
      const stage = { bagCount: [0, 3, 50][random(3)], outBonus: random(40) };
      const { action } = expectBest(
        evaluator,
        {
          board,
          rack: rackOf(size, random(2) * random(Math.min(size, tileSet.tiles['?'][0]) + 1)),
          ...stage,
        },
        'all',
      );
      if (action.type === 'play') [board, plays] = [place(board, action.placement), plays + 1];
      if (turn % 25 === 24) board = EMPTY_BOARD;
    }
    expect(plays).toBeGreaterThan(100);
  },
);

test.each(['inoffensive', 'common'])('finds the best of all %s moves through real games', (vocabulary) => {
  const evaluator = new Evaluator(words.lexicon, readLeaves('en'));
  for (const { position } of [1, 2, 3].flatMap((seed) => turnsOf(['expert', 'expert'], seed)))
    expectBest(evaluator, { ...position, outBonus: 20 }, vocabulary);
});

test('making and unmaking moves leaves the grid as loading the board does', () => {
  const tablesOf = ({ letters, values, allowed, crossValues, contacts }) =>
    Array.from(letters, (letter, slot) =>
      letter ? [letter, values[slot]] : [allowed[slot], crossValues[slot], contacts[slot]],
    );
  const grid = new Grid(words.lexicon).load(EMPTY_BOARD, 'all');
  const fresh = new Grid(words.lexicon);
  const plays = turnsOf(['expert', 'expert'], 4).filter(({ action }) => action.type === 'play');
  for (const { position, action } of plays) {
    grid.make(grid.encodePlacement(action.placement));
    expect(tablesOf(grid)).toEqual(tablesOf(fresh.load(place(position.board, action.placement), 'all')));
  }
  for (const { position } of plays.toReversed()) {
    grid.unmake();
    expect(tablesOf(grid)).toEqual(tablesOf(fresh.load(position.board, 'all')));
  }
});
