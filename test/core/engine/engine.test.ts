import { describe, expect, test } from 'vitest';
import { playGame } from '../../../bench/self-play.js';
import { Engine } from '../../../src/core/engine/engine.js';
import { MoveGenerator } from '../../../src/core/engine/move-generator.js';
import { isOffensive } from '../../../src/core/lexicon/english/offensive.js';
import { holds } from '../../../src/core/lexicon/graph.js';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { LEVELS } from '../../../src/core/rules/choices.js';
import { laidLetters } from '../../../src/core/rules/placement.js';
import { scorePlacement } from '../../../src/core/rules/scoring.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { at, boardWith, words } from '../../support/positions.js';
import { endgameOf, engine, lexiconOf, situationOf, thinking, turnsOf } from './positions.js';

const wordsMade = (board, { placement }) =>
  placement
    ? scorePlacement(ENGLISH_TILES, board, placement).words.map(({ letters }) => letters.toUpperCase())
    : [];

describe.each(LEVELS)('%s', (level) => {
  test.each([1, 2, 3, 4])('finishes a legal game with %i seats', (seats) => {
    const turns = turnsOf(Array(seats).fill(level), seats);
    const made = turns.slice(0, -1).flatMap(({ position, action }) => wordsMade(position.board, action));
    expect(turns.at(-1).position.bagCount).toBe(0);
    const narrowest = ['common', 'familiar', 'inoffensive'].find((vocabulary) =>
      made.every((word) => holds(words.lexicon, word, vocabulary)),
    );
    expect(narrowest).toBe({ beginner: 'common', casual: 'familiar' }[level] ?? 'inoffensive');
  });

  test('goes out when that wins', () => {
    const position = endgameOf(boardWith('8G CAT'), 'AEINRST', 'QV', { scores: [300, 340] });
    for (let seed = 1; seed <= 5; seed++) {
      expect(laidLetters(engine.choose(position, level, thinking(seed)).placement)).toHaveLength(7);
    }
  });

  test('goes out with a rare word too, when that wins', () => {
    const position = endgameOf(boardWith('8G CAT'), 'XZ', 'QV', { scores: [300, 310] });
    expect(laidLetters(engine.choose(position, level, thinking()).placement)).toBe('ZX');
  });

  test('plays on among three seats, one of which has resigned', () => {
    const seats = { seat: 2, active: [0, 2], scores: [10, 0, 0], rackSizes: [7, 0, 7] };
    const position = situationOf(boardWith('8G CAT'), 'AEINRST', seats);
    expect(engine.choose(position, level, thinking()).type).toBe('play');
  });

  test('passes rather than play an offensive word', () => {
    const position = endgameOf(boardWith('8G FUC'), 'K', 'E');
    const generator = new MoveGenerator(words.lexicon);
    expect(generator.find(position.board, 'K').count).toBeGreaterThan(0);
    expect(engine.choose(position, level, thinking())).toEqual({ type: 'pass' });
  });

  test('exchanges when it has no play, and passes when the bag is too small for that', () => {
    const stuck = situationOf(EMPTY_BOARD, 'BCDGQVV');
    expect(engine.choose(stuck, level, thinking()).type).toBe('exchange');
    expect(engine.choose({ ...stuck, bagCount: 6 }, level, thinking()).type).toBe('pass');
  });

  test('makes the same choice from the same seed', () => {
    const position = situationOf(boardWith('8D QUIRK'), 'ADEILOT');
    const fresh = new Engine(structuredClone(words.lexicon));
    expect(fresh.choose(position, level, thinking(5))).toEqual(engine.choose(position, level, thinking(5)));
  });
});

test.each([
  ['beginner', 'casual'],
  ['casual', 'strong'],
  ['strong', 'expert'],
])('%s loses to %s', (...levels) => {
  const strategies = levels.map(
    (level) => (position, seed) => engine.choose(position, level, thinking(seed)),
  );
  const games = Array.from({ length: 12 }, (_, seed) => playGame(ENGLISH_TILES, strategies, seed, words.has));
  expect(games.reduce((margin, [weaker, stronger]) => margin + stronger - weaker, 0)).toBeGreaterThan(0);
});

test('expert exchanges a bad rack although it could play, and keeps a blank for more than a few points', () => {
  const clogged = situationOf(EMPTY_BOARD, 'IIIUUUT');
  expect(engine.hints(clogged)).not.toEqual([]);
  expect(engine.choose(clogged, 'expert', thinking()).type).toBe('exchange');
  // Spending the blank would reach the double letter, for a few points more.
  const { placement } = engine.choose(situationOf(EMPTY_BOARD, 'BUCK?'), 'expert', thinking());
  expect(placement.letters).toBe('BUCK');
});

test('expert does not exchange into a stalemate', () => {
  const position = situationOf(EMPTY_BOARD, 'IIIUUUT', { scoreless: [1, 0, 1, 0, 1] });
  expect(engine.choose(position, 'expert', thinking()).type).toBe('play');
});

test('a rollout ends when nobody can do anything but exchange', () => {
  const small = new Engine(lexiconOf(['ZOO']));
  const position = situationOf(EMPTY_BOARD, 'BCDFGHJ', { unseen: 'KLMNPQRSTVWXYY', bagCount: 7 });
  expect(small.choose(position, 'champion', thinking()).type).toBe('exchange');
});

test('with no time, champion moves as expert does', () => {
  for (const { position, action } of turnsOf(['expert', 'expert'], 3)) {
    expect(engine.choose(position, 'champion', { seed: 1, timeLimitMs: 0 })).toEqual(action);
  }
});

test('simulation sees the threat that the top equity opens, and runs it only to win', () => {
  // AB scores a point more than AT, and lets the rival's rack out in one.
  const small = new Engine(lexiconOf(['AB', 'AT', 'ABSOLUTE', 'ABSOLUTES']), new Int16Array(2_000_000));
  const position = situationOf(EMPTY_BOARD, 'ABTVV', { unseen: 'SOLUTESE', bagCount: 1, scores: [10, 0] });
  expect(small.choose(position, 'expert', thinking()).placement.letters).toBe('AB');
  expect(small.choose(position, 'champion', thinking(1, 400)).placement.letters).toBe('AT');
  // From behind, AT loses for certain, so it takes the risk although that costs points on average.
  const behind = { ...position, scores: [0, 4] };
  expect(small.choose(behind, 'champion', thinking(1, 2000)).placement.letters).toBe('AB');
});

describe('over a whole game', () => {
  const turns = turnsOf(['expert', 'expert'], 11);

  test('rank starts with the equity of what expert plays, and agrees with equity', () => {
    for (const { position, action } of turns) {
      const ranked = engine.rank(position, 8);
      const equities = ranked.map(({ equity }) => equity);
      expect(equities).toEqual(equities.toSorted((a, b) => b - a));
      expect(ranked.map((candidate) => engine.evaluate(position, candidate.action).equity)).toEqual(equities);
      if (position.bagCount > 0) expect(engine.evaluate(position, action).equity).toBe(equities[0]);
    }
  });

  test('hints hold the best equity and the top score', () => {
    const generator = new MoveGenerator(words.lexicon);
    for (const { position } of turns.filter(({ position }) => position.bagCount > 0)) {
      const hints = engine.hints(position);
      const moves = generator.find(position.board, position.rack, 'inoffensive');
      expect(hints).toHaveLength(5);
      expect(Math.max(...hints.map(({ score }) => score))).toBe(moves.score(moves.ranked()[0]));
      expect(hints[0]).toEqual(engine.rank(position, 200).find(({ action }) => action.type === 'play'));
    }
  });
});

test('hints are five different plays, none offensive', () => {
  const hints = engine.hints(situationOf(EMPTY_BOARD, 'FUCKER?'));
  expect(hints.flatMap(({ action }) => wordsMade(EMPTY_BOARD, action)).filter(isOffensive)).toEqual([]);
  const places = hints.map(
    ({ action: { placement } }) => `${placement.square} ${placement.letters.toUpperCase()}`,
  );
  expect(new Set(places).size).toBe(5);
});

test('equity is the score and the tiles kept; going out counts the rival’s rack twice', () => {
  const play = { type: 'play', placement: at('8G CAT') };
  const keeping = (kept) => engine.evaluate(situationOf(EMPTY_BOARD, `CAT${kept}`), play).equity;
  expect(keeping('')).toBe(10);
  expect(keeping('ERS?')).toBeGreaterThan(40);
  expect(keeping('UUVV')).toBeLessThan(-10);
  expect(engine.evaluate(endgameOf(EMPTY_BOARD, 'CAT', 'QE'), play).equity).toBe(10 + 22);
});
