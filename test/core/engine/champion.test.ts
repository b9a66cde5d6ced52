import { expect, test } from 'vitest';
import { Budget } from '../../../src/core/engine/budget.js';
import { Evaluator } from '../../../src/core/engine/evaluator.js';
import { inferLeaves } from '../../../src/core/engine/inference.js';
import { readLeaves } from '../../../src/core/engine/leaves.js';
import { isEndgame } from '../../../src/core/engine/position.js';
import { seededRandom } from '../../../src/core/engine/random.js';
import { randomDeal } from '../../../src/core/engine/rollout.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { place } from '../../../src/core/rules/placement.js';
import { valueOf } from '../../../src/core/rules/tiles.js';
import { boardWith, words } from '../../support/positions.js';
import { endgameOf, engine, situationOf, thinking, turnsOf } from './positions.js';

const evaluator = new Evaluator(words.lexicon, readLeaves('en'));
const { alphabet } = evaluator;

/** Seat 0's view, after `seat` opened with these letters. */
function afterOpening(letters, score, seat = 1) {
  const play = { seat, score, placement: { square: 7 * 15 + 7, direction: 'across', letters } };
  return situationOf(boardWith(`8H ${letters}`), 'BCDGMPV', { challengeable: { board: EMPTY_BOARD, play } });
}
const inferred = (position) => inferLeaves(evaluator, position, seededRandom(1), new Budget(Infinity, 700));
const shareWith = (racks, tile) =>
  racks.filter((rack) => alphabet.decode(rack).includes(tile)).length / racks.length;

test('a rival who passed up a much better play is taken to lack its tile', () => {
  // With a Y, QUIRKY would have scored more.
  const position = afterOpening('QUIRK', 46);
  const random = seededRandom(2);
  const racksWith = (leaves) =>
    Array.from({ length: 2000 }, () => randomDeal(position, alphabet, random, leaves).racks[1]);
  const leaves = inferred(position);
  expect(new Set(leaves.map(({ length }) => length))).toEqual(new Set([2]));
  // Two random tiles hold a Y more than one time in 25.
  expect(shareWith(leaves, 'Y')).toBeLessThan(0.025);
  expect(shareWith(racksWith([alphabet.encode('YY')]), 'Y')).toBe(1);
  expect(shareWith(racksWith(leaves), 'Y')).toBeLessThan(shareWith(racksWith([]), 'Y'));
});

test('a deal holds the unseen tiles once each, with the leave on the rack of whoever moved last', () => {
  const position = { ...afterOpening('QUIRK', 46), active: [0, 1, 2], rackSizes: [7, 7, 7] };
  position.bagCount -= 7;
  const { racks, bag } = randomDeal(position, alphabet, seededRandom(1), [alphabet.encode('JXZ')]);
  expect(alphabet.decode(racks[2])).toContain('JXZ');
  expect([...alphabet.decode([...racks[1], ...racks[2], ...bag])].sort()).toEqual(
    [...position.unseen].sort(),
  );
});

test('nothing is inferred from a bingo or one’s own play, and little from a play that no leave explains', () => {
  expect(inferred(afterOpening('QUIETER', 84))).toEqual([]);
  expect(inferred(afterOpening('QUIRK', 46, 0))).toEqual([]);
  // QUIZ was on the rack whatever else was, so ZIQU for no points says nothing of the rest.
  const leaves = inferred(afterOpening('ZIQU', 0));
  expect(new Set(leaves.map((leave) => alphabet.decode(leave))).size).toBeGreaterThan(1000);
});

/** What the mover gains by the end, when each side plays at its level. */
function playOut(position, [level, rivalLevel], passes = 0) {
  const { tileSet, board, rack, unseen, scores } = position;
  if (passes === 2) return valueOf(tileSet, unseen) - valueOf(tileSet, rack);
  const action = engine.choose(position, level, thinking(1, 20_000));
  const { score, kept } = engine.evaluate(position, action);
  if (kept === '') return score + 2 * valueOf(tileSet, unseen);
  const isPlay = action.type === 'play';
  const next = endgameOf(isPlay ? place(board, action.placement) : board, unseen, kept, {
    scores: [scores[1], scores[0] + score],
    passes: isPlay ? [] : [1],
  });
  return score - playOut(next, [rivalLevel, level], isPlay ? 0 : passes + 1);
}

test('in an endgame that best play loses, champion wins against the obvious replies; one that it can win, it does not risk', () => {
  let trapped = 0;
  for (let seed = 1; seed <= 12; seed++) {
    const turn = turnsOf(['expert', 'expert'], seed).find(
      ({ position }) => isEndgame(position) && position.rack.length + position.unseen.length <= 11,
    );
    if (!turn) continue;
    const { board, rack, unseen } = turn.position;
    const { exact, moves } = engine.analyse(endgameOf(board, rack, unseen), {
      ...thinking(1, 5000),
      count: 1,
    });
    if (!exact) continue;
    const behindBy = (points) => endgameOf(board, rack, unseen, { scores: [0, points] });
    const [{ value }] = moves;
    expect(playOut(behindBy(value - 1), ['champion', 'champion'])).toBeGreaterThanOrEqual(value);
    if (playOut(behindBy(value + 1), ['champion', 'expert']) > value + 1) trapped++;
  }
  expect(trapped).toBeGreaterThan(1);
});

test('after five scoreless turns, a sixth is known to end the game', () => {
  const after = (turns, rack, scores) =>
    situationOf(boardWith('8D KRONE'), rack, { scores, scoreless: Array(turns).fill(0) });
  const chanceOfExchanging = (turns) =>
    engine
      .analyse(after(turns, 'IIUUVVW', [0, 60]), {
        ...thinking(1, 200),
        count: 1,
        include: { type: 'exchange', tiles: 'IIUUVVW' },
      })
      .moves.find(({ isIncluded }) => isIncluded).win;
  expect(chanceOfExchanging(0)).toBeGreaterThan(0.1);
  expect(chanceOfExchanging(5)).toBeLessThan(0.001);

  const choice = (turns, lead) =>
    engine.choose(after(turns, 'ADEGIOU', [lead, 0]), 'champion', thinking()).type;
  // The rack is worth 9.
  expect([choice(5, 10), choice(5, 9), choice(4, 10)]).toEqual([
    'pass',
    expect.not.stringMatching('pass'),
    expect.not.stringMatching('pass'),
  ]);
});
