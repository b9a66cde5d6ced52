import { expect, test } from 'vitest';
import { Engine } from '../../src/engine/engine.js';
import { Reviewer } from '../../src/engine/review.js';
import { endingOf } from '../../src/rules/game.js';
import { stateOf } from '../../src/rules/state.js';
import { view } from '../../src/rules/view.js';
import { after, gameWith, words } from '../support/positions.js';

const engine = new Engine(words.lexicon);
const reviewer = new Reviewer(words.lexicon, engine);

test('each turn is judged from the view that its player had', () => {
  let game = gameWith(['AEINRST', 'DGLOOUV', 'ABCEHIY']);
  const choices = [];
  while (!endingOf(game)) {
    const [best] = engine.rank(view(game, stateOf(game).toMove), 1);
    choices.push(best);
    game = after(game, best.action);
  }
  expect(reviewer.review(game)).toMatchObject(
    choices.map((best) => ({ best, cost: 0, missedBingo: undefined })),
  );
});

test('a small play in place of a bingo has a cost, and names the bingo', () => {
  const [turn] = reviewer.review(after(gameWith(['AEINRST', 'DGLOOUV']), '8G AT'));
  expect(turn).toMatchObject({
    rack: 'AEINRST',
    made: { score: 4 },
    best: { score: 66 },
    missedBingo: { score: 66 },
  });
  expect(turn.cost).toBeGreaterThan(20);
});

test('a withdrawn phony and a failed challenge each cost what a pass does', () => {
  const game = gameWith(['AEINRST', 'DGLOOUV'], { rules: 'double' });
  const costs = (...moves) => reviewer.review(after(game, ...moves)).map(({ cost }) => cost);
  expect(costs('8B TSRNIEA', { type: 'challenge' })).toEqual(costs('-'));
  expect(costs('8G AT', { type: 'challenge' })).toEqual(costs('8G AT', '-'));
});
