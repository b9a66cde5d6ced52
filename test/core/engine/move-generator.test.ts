import { expect, test, vi } from 'vitest';
import { MoveGenerator } from '../../../src/core/engine/move-generator.js';
import { MoveList } from '../../../src/core/engine/move-list.js';
import { readWords } from '../../../src/core/lexicon/read-words.js';
import { DIRECTIONS, EMPTY, EMPTY_BOARD, SIZE, step } from '../../../src/core/rules/board.js';
import { checkPlay } from '../../../src/core/rules/legality.js';
import { laidTiles, makeStart, normalise, place } from '../../../src/core/rules/placement.js';
import { isRefusal } from '../../../src/core/rules/refusal.js';
import { without } from '../../../src/core/rules/tiles.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { alphabetOf } from '../../../src/core/tilesets/tile-set.js';
import { boardWith, words } from '../../support/positions.js';
import { seeded } from '../../support/seeded.js';
import { madeUp, TILE_SETS } from './made-up.js';
import { lexiconOf } from './positions.js';

const generator = new MoveGenerator(words.lexicon);

function found(generator, board, rack, vocabulary?) {
  const moves = generator.find(board, rack, vocabulary);
  return Array.from(moves.ranked(), (move) => ({
    placement: moves.placement(move),
    score: moves.score(move),
  }));
}

const spelled = ({ placement, score }) => `${makeStart(placement)} ${placement.letters} ${score}`;
const listed = (board, rack, vocabulary?) => found(generator, board, rack, vocabulary).map(spelled);
const identity = ({ placement, score }) =>
  `${laidTiles(placement).map(({ square, letter }) => letter + square)} ${score}`;

/** Each way to finish laying `word` from this rack, with real tiles or blanks. */
function layings(board, rack, word, square, direction) {
  if (word === '') return [''];
  if (square === undefined) return [];
  const [letter] = word;
  const held = board[square].toUpperCase();
  const choices =
    held === EMPTY
      ? [
          [letter, letter],
          [letter.toLowerCase(), '?'],
        ]
      : held === letter
        ? [[EMPTY, '']]
        : [];
  return choices
    .filter(([, tile]) => rack.includes(tile))
    .flatMap(([laid, tile]) =>
      layings(board, without(rack, tile), word.slice(1), step(square, direction), direction).map(
        (rest) => laid + rest,
      ),
    );
}

/** Tries every word on every square, and lets the rules judge it. */
function bruteForce(list: Set<string>, board, rack, tileSet = ENGLISH_TILES) {
  const plays = new Set();
  for (let square = 0; square < SIZE * SIZE; square++) {
    for (const direction of DIRECTIONS) {
      for (const letters of [...list].flatMap((word) => layings(board, rack, word, square, direction))) {
        const placement = { square, direction, letters };
        const scoring = checkPlay({ tileSet, board, rack }, placement, (word) => list.has(word));
        if (!isRefusal(scoring)) plays.add(identity({ placement, score: scoring.score }));
      }
    }
  }
  return [...plays].sort();
}

test('finds what brute force finds, all through a game on a small list', async () => {
  const random = seeded(7);
  // Few letters make for many hooks and parallel plays.
  const tiles = 'AAEEHSTX';
  const fitting = [...(await readWords('en')).words].filter((word) => /^[AEHSTX]+$/.test(word));
  const list = new Set(fitting.filter((word) => word.length < 4 || random(3) === 0));
  const small = new MoveGenerator(lexiconOf([...list]));

  let board = EMPTY_BOARD;
  let total = 0;
  for (const [size, blanks] of [
    [7, 0],
    [5, 1],
    [7, 0],
    [7, 0],
    [3, 2],
    [7, 0],
    [7, 1],
    [7, 0],
    [1, 0],
    [7, 0],
    [1, 1],
    [7, 0],
    [4, 0],
  ]) {
    const rack = Array.from({ length: size }, (_, place) =>
      place < blanks ? '?' : tiles[random(tiles.length)],
    ).join('');
    const plays = found(small, board, rack);
    expect(plays.map(identity).sort()).toEqual(bruteForce(list, board, rack));
    total += plays.length;
    if (plays.length > 0) board = place(board, plays[random(Math.min(plays.length, 10))].placement);
  }
  expect(total).toBeGreaterThan(2000);
});

test.each(TILE_SETS)('finds what brute force finds with the tiles of $language', (tileSet) => {
  const random = seeded(5);
  const { letters, list, rackOf } = madeUp(tileSet, random);
  const small = new MoveGenerator(lexiconOf([...list], tileSet));
  let board = EMPTY_BOARD;
  const [blanks] = tileSet.tiles['?'];
  const laid = new Set();
  for (const rack of [rackOf(7, 0), rackOf(5, 1), rackOf(7, 0), rackOf(3, blanks), rackOf(1, 1)]) {
    const plays = found(small, board, rack);
    expect(plays.map(identity).sort()).toEqual(bruteForce(list, board, rack, tileSet));
    for (const { placement } of plays) for (const letter of placement.letters) laid.add(letter);
    // With a blank on the board, where there is one.
    board = place(
      board,
      (plays.find(({ placement }) => /\p{Ll}/u.test(placement.letters)) ?? plays[0]).placement,
    );
  }
  expect(letters.filter((letter) => !laid.has(letter.toLowerCase()))).toEqual([]);
});

test('finds what brute force finds in the corners, beside phonies', () => {
  const list = new Set(['AT', 'TA', 'AA', 'TAT', 'ATT', 'TATS', 'STAT', 'AS', 'ATTAS']);
  const board = boardWith('1A TT', '1N At', '15A A', 'O13 TAS', '2A .S', '15L Q');
  const plays = found(new MoveGenerator(lexiconOf([...list])), board, 'AAST?');
  expect(plays.length).toBeGreaterThan(50);
  expect(plays.map(identity).sort()).toEqual(bruteForce(list, board, 'AAST?'));
});

test('finds what brute force finds among tiles strewn at random', () => {
  const random = seeded(11);
  const some = (from, length) => Array.from({ length }, () => from[random(from.length)]).join('');
  const list = new Set(Array.from({ length: 42 }, (_, index) => some('AB', 2 + (index % 14))));
  const small = new MoveGenerator(lexiconOf([...list]));
  for (const gaps of [2, 12]) {
    const board = some(`ABb${EMPTY.repeat(gaps)}`, SIZE * SIZE);
    const plays = found(small, board, 'AAABBB?');
    expect(plays.length).toBeGreaterThan(0);
    expect(plays.map(identity).sort()).toEqual(bruteForce(list, board, 'AAABBB?'));
  }
});

test('a search that throws leaves nothing behind for the next', () => {
  const board = boardWith('8D QUIRK', 'H8 .ITE');
  const expected = listed(board, 'AEHST?');
  const other = new MoveGenerator(words.lexicon);
  const append = vi.spyOn(MoveList.prototype, 'append').mockImplementationOnce(() => {
    throw new RangeError('Array buffer allocation failed');
  });
  expect(() => other.find(board, 'AEHST?')).toThrow(RangeError);
  append.mockRestore();
  expect(found(other, board, 'AEHST?').map(spelled)).toEqual(expected);
});

test('three blanks spell every word of three letters once, in the largest alphabet', () => {
  const tileSet = TILE_SETS.find(({ language }) => language === 'pl');
  const letters = [...alphabetOf(tileSet)];
  const list = letters.flatMap((first) =>
    letters.flatMap((second) => letters.map((third) => first + second + third)),
  );
  const plays = found(new MoveGenerator(lexiconOf(list, tileSet)), EMPTY_BOARD, '???').map(spelled);
  expect([plays.length, new Set(plays).size]).toEqual([6 * 32 ** 3, 6 * 32 ** 3]);
});

test('letters whose key collides with a word’s do not spell it', () => {
  // So many look-ups among so many words make about ten collisions.
  const random = seeded(1);
  const some = (from, length) => Array.from({ length }, () => from[random(from.length)]).join('');
  const early = new MoveGenerator(
    lexiconOf([...new Set(Array.from({ length: 10_000 }, () => some('ABCDEFGHIJKLM', 7)))]),
  );
  const racks = Array.from({ length: 4000 }, () => `${some('NOPQRSTUVWXYZ', 4)}???`);
  expect(racks.filter((rack) => early.find(EMPTY_BOARD, rack).count > 0)).toEqual([]);
  expect(new MoveGenerator(lexiconOf(['ABCDE'])).find(EMPTY_BOARD, 'AE???').count).toBe(10);
});

test('scores a play across three triple-word squares', () => {
  const board = boardWith('1B XY', '1E HEN', '1I UT', '1M O');
  // 41, with the P and the Z counted again on double letters, times 27; and the bonus.
  const fifteen = new MoveGenerator(lexiconOf(['OXYPHENBUTAZONE']));
  expect(found(fifteen, board, 'OPBAZNE').map(spelled)).toEqual([
    `1A O..P...B..AZ.NE ${(41 + 3 + 10) * 27 + 50}`,
  ]);
  expect(listed(board, 'OPBAZN?')[0]).toBe(`1A O..P...B..AZ.Ne ${(40 + 3 + 10) * 27 + 50}`);
});

test('every placement is spelled as the rules record it', () => {
  const board = boardWith('8D QUIRK', 'H8 .ITE', '11E CAF.');
  const placements = found(generator, board, 'AEHS?').map(({ placement }) => placement);
  expect(placements.length).toBeGreaterThan(1000);
  expect(placements.map((placement) => normalise(board, placement))).toEqual(placements);
});

test('an empty board takes both directions, and an empty rack nothing', () => {
  expect(listed(EMPTY_BOARD, 'QI').sort()).toEqual(['8G QI 22', '8H QI 22', 'H7 QI 22', 'H8 QI 22']);
  expect(listed(boardWith('8G CAT'), '')).toEqual([]);
});

test('a vocabulary covers cross-words too', () => {
  const board = boardWith('8G TURD');
  expect(listed(board, 'OS')).toContain('K8 SO 8');
  expect(listed(board, 'OS', 'inoffensive').filter((move) => move.startsWith('K'))).toEqual([]);
});
