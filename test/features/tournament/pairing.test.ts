import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pairRound, roundsNeeded } from '../../../src/features/tournament/pairing.js';
import { standingsOf, tallyOf } from '../../../src/features/tournament/standings.js';
import { seeded } from '../../support/seeded.js';

const fieldOf = (size, rounds = []) => ({
  players: Array.from({ length: size }, (_, player) => ({
    id: `${player}`,
    name: `P${player}`,
    rating: 2000 - player,
  })),
  rounds,
});
const won = (a, b, scores = [400, 300]) => ({
  players: [a, b],
  result: { type: 'played', scores, winner: 0 },
});
const bye = (player) => ({ players: [player], result: { type: 'bye' } });
const pairsIn = (pairings) => pairings.map(({ players }) => players.toSorted((a, b) => a - b).join('-'));
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Plays rounds with random results, and shows each to `check` before it is added. */
function play(format, size, rounds, seed, check = () => {}) {
  const [field, random] = [fieldOf(size), seeded(seed)];
  for (let round = 0; round < rounds; round++) {
    const pairings = pairRound(format, field, random);
    expect(pairings.flatMap(({ players }) => players).sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
    check(pairings, field);
    const resultOf = (scores) => ({
      type: 'played',
      scores,
      winner: scores[0] === scores[1] ? undefined : Number(scores[1] > scores[0]),
    });
    field.rounds.push(
      pairings.map((each) => ({ result: resultOf([random(9) * 50, random(9) * 50]), ...each })),
    );
  }
  return field;
}

function expectBalance(field) {
  const byes = field.rounds.flat().filter(({ players }) => players.length === 1).length;
  const standings = standingsOf(field);
  expect(sum(standings.map(({ wins, losses }) => wins - losses))).toBe(byes);
  expect(sum(standings.map(({ spread }) => spread))).toBe(50 * byes);
}

/** By trying every way to pair them. */
const leastCost = ([first, ...rest], costOf) =>
  first === undefined
    ? 0
    : Math.min(
        ...rest.map(
          (other) =>
            costOf(first, other) +
            leastCost(
              rest.filter((each) => each !== other),
              costOf,
            ),
        ),
      );

const forSizes = (min, max, numRuns, check) =>
  fc.assert(fc.property(fc.integer({ min, max }), fc.nat(), check), {
    seed: 1,
    numRuns,
    examples: [
      [min, 1],
      [max, 1],
    ],
  });

test('a Swiss of any size pairs everyone once a round, with no repeat or second bye, and balances', () =>
  forSizes(2, 128, 8, (size, seed) => {
    const field = play('swiss', size, roundsNeeded('swiss', size), seed);
    const pairs = pairsIn(field.rounds.flat());
    expect(new Set(pairs).size).toBe(pairs.length);
    expectBalance(field);
  }));

test('a long Swiss has the fewest repeats, then the least gap in wins, and its bye goes to the lowest of those with the fewest who costs no repeat', () =>
  forSizes(2, 9, 30, (size, seed) => {
    play('swiss', size, size + 2, seed, (pairings, field) => {
      const met = pairsIn(field.rounds.flat());
      const times = (pair) => met.filter((each) => each === `${pair}`).length;
      const games = pairings.filter(({ players }) => players.length === 2);
      const seated = games.flatMap(({ players }) => players).sort((a, b) => a - b);
      const winsOf = Object.fromEntries(standingsOf(field).map(({ player, wins }) => [player, wins]));
      const costOf = (a, b) => 1e6 * times(pairsIn([{ players: [a, b] }])) + (winsOf[a] - winsOf[b]) ** 2;
      expect(sum(games.map(({ players }) => costOf(...players)))).toBe(leastCost(seated, costOf));
      const ranked = standingsOf(field).map(({ player }) => player);
      if (size % 2 === 0) return;
      const eligible = ranked.filter((player) => times(player) === Math.min(...ranked.map(times)));
      const repeats = eligible.map((player) =>
        leastCost(
          ranked.filter((other) => other !== player),
          (a, b) => times(pairsIn([{ players: [a, b] }])),
        ),
      );
      expect(pairings.at(-1)).toEqual(bye(eligible[repeats.lastIndexOf(Math.min(...repeats))]));
    });
  }));

test('in a round robin of any size everyone meets once, and an odd field has one bye each', () =>
  forSizes(2, 128, 4, (size, seed) => {
    const field = play('round-robin', size, roundsNeeded('round-robin', size), seed);
    expect(new Set(pairsIn(field.rounds.flat())).size).toBe((size * (size - 1)) / 2 + (size % 2) * size);
    expectBalance(field);
  }));

test.each([4, 5])('a double round robin of %i swaps firsts', (size) => {
  const cycle = roundsNeeded('round-robin', size);
  const seats = play('round-robin', size, 2 * cycle, 1).rounds.map((round) =>
    round.map(({ players }) => players),
  );
  expect(seats.slice(cycle)).toEqual(
    seats.slice(0, cycle).map((round) => round.map((each) => each.toReversed())),
  );
});

test('the first round of a Swiss pairs the top half by rating against the bottom half', () => {
  const field = fieldOf(7);
  field.players.reverse();
  expect(pairsIn(pairRound('swiss', field, seeded(1)))).toEqual(['3-6', '2-5', '1-4', '0']);
});

test('wins outweigh firsts, and firsts outweigh rank', () => {
  const lost = (a, b, scores) => ({ players: [a, b], result: { type: 'played', scores, winner: 1 } });
  const round = [
    won(0, 4, [500, 300]),
    won(1, 5, [450, 300]),
    lost(6, 2, [300, 400]),
    lost(7, 3, [300, 350]),
  ];
  const seats = pairRound('swiss', fieldOf(8, [round]), seeded(1)).map(({ players }) => players);
  // 2 and 3 are next in rank, but both are due to go first.
  for (const [first, second] of seats.slice(0, 2))
    expect([first > 1 && first < 4, second < 2]).toEqual([true, true]);
});

test('first is whoever has gone first less often, then second more often, and a bye is neither', () => {
  const firstOf = (rounds, seed) => {
    const field = fieldOf(3, rounds);
    field.players[2].withdrawn = true;
    return pairRound('swiss', field, seeded(seed))[0].players[0];
  };
  const firsts = (rounds) => new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => firstOf(rounds, seed)));
  expect(firsts([[won(0, 2), bye(1)]])).toEqual(new Set([1]));
  expect(firsts([[won(2, 0), bye(1)]])).toEqual(new Set([0]));
  expect(firsts([])).toEqual(new Set([0, 1]));
});

test('standings go by wins, then spread, then points, and a draw is half a win', () => {
  const draw = { players: [6, 7], result: { type: 'played', scores: [350, 350] } };
  const field = fieldOf(8, [[won(0, 1, [310, 300]), won(2, 3, [410, 400]), won(4, 5, [300, 200]), draw]]);
  expect(
    standingsOf(field)
      .map(({ player, place, wins }) => `${place}. ${player} ${wins}`)
      .join(', '),
  ).toBe('1. 4 1, 2. 2 1, 3. 0 1, 4. 6 0.5, 4. 7 0.5, 6. 3 0, 7. 1 0, 8. 5 0');
});

test.each([
  [[100, 300], -200],
  [[290, 300], -50],
  [[400, 300], -50],
])('resigning at %j loses by %i', (scores, spread) => {
  const result = { type: 'resigned', scores, winner: 1 };
  expect([tallyOf(result, 0), tallyOf(result, 1)]).toMatchObject([
    { wins: 0, spread },
    { wins: 1, spread: -spread },
  ]);
});
