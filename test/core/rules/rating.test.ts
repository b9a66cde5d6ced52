import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countedSeats, wouldBeVoid } from '../../../src/core/rules/rating.js';
import { NO_TOTALS, outcomesOf, ratingOf, withOutcomes } from '../../../src/features/stats/game-totals.js';

const PLAY = {
  type: 'play',
  placement: { square: 112, direction: 'across', letters: 'AT' },
  words: ['AT'],
  score: 4,
};
const ENDING = { type: 'end', reason: 'stalemate', racks: ['', ''], adjustments: [0, 0], winners: [0] };

/** A finished game for two, in which each takes these turns. */
const gameOf = (turns, more = {}) => ({
  settings: { language: 'en' },
  players: ['Ann', 'Bob'].map((name) => ({ id: name, name })),
  events: [
    ...turns.flatMap((turn) => [0, 1].flatMap((seat) => [turn].flat().map((event) => ({ ...event, seat })))),
    ENDING,
  ],
  ...{ active: [0, 1], away: [], scores: [107, 78], ending: ENDING },
  ...more,
});

test.each([
  ['a play', PLAY, [0, 1]],
  ['a pass', { type: 'pass' }, []],
  ['an exchange', { type: 'exchange', count: 1 }, []],
  ['a stand-in’s play', { ...PLAY, via: 'stand-in' }, []],
  ['a play that is withdrawn', [PLAY, { type: 'challenge', upheld: true, bonus: 0 }], []],
])('after two plays each and %s, a game counts for the right seats', (_, third, seats) => {
  const game = gameOf([PLAY, PLAY, third]);
  expect([countedSeats(game), wouldBeVoid(game)]).toEqual([seats, seats.length === 0]);
});

test('the ending’s winner is rated first, even if away', () => {
  const outcomes = outcomesOf(gameOf([PLAY, PLAY, PLAY], { away: ['skip'] }), () => true);
  expect(outcomes).toMatchObject([
    { place: 1, won: true },
    { place: 2, won: false },
  ]);
});

const rated = (places, skill?) =>
  withOutcomes(
    places.map(() => ({ ...NO_TOTALS, skill })),
    places.map((place) => ({ place, won: false, score: 0, isFull: true, bingos: 0 })),
    true,
  ).map(ratingOf);

test('a shared first place gains more than third', () => {
  const [first, shared, third, last] = rated([1, 1, 3, 4]);
  expect([first === shared, shared > third, third > last]).toEqual([true, true, true]);
});

test('among equals, a better place never gains less, and a shared one gains the same', () => {
  const scores = fc.array(fc.nat(3), { minLength: 2, maxLength: 4 });
  const skill = fc.record({ mu: fc.integer({ min: 0, max: 50 }), sigma: fc.integer({ min: 1, max: 9 }) });
  fc.assert(
    fc.property(scores, skill, (scores, skill) => {
      const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
      const ratings = rated(places, skill);
      return places.every((place, a) =>
        places.every((other, b) => place > other || ratings[a] >= ratings[b]),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
