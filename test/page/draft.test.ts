import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseStart } from '../../src/core/notation/move.js';
import { EMPTY, EMPTY_BOARD, squareName } from '../../src/core/rules/board.js';
import { makeStart } from '../../src/core/rules/placement.js';
import { sortTiles } from '../../src/core/rules/tiles.js';
import { CATALAN_TILES } from '../../src/core/tilesets/catalan.js';
import { ENGLISH_TILES } from '../../src/core/tilesets/english.js';
import { SPANISH_TILES } from '../../src/core/tilesets/spanish.js';
import {
  blankToName,
  evaluate,
  laidIn,
  layPlacement,
  move,
  nameBlank,
  rackLetter,
  rebase,
  recall,
  shuffle,
  tapSquare,
  tapTile,
} from '../../src/page/board/draft.js';
import { dropTarget } from '../../src/page/board/drop-target.js';
import { editFor } from '../../src/page/board/keyboard.js';
import { lettersOf } from '../../src/page/board/spelling.js';
import { at, boardWith } from '../support/positions.js';

const square = (name) => parseStart(name).square;
const position = (rack, board = EMPTY_BOARD) => ({ rack, board, tileSet: ENGLISH_TILES });
const draftOf = (rack, board) => rebase({ tiles: [] }, position(rack, board));
const laid = (draft) =>
  laidIn(draft)
    .map((tile) => `${squareName(tile.square)} ${tile.letter}`)
    .join(', ');
/** A slot whose tile is on the board is a dash. */
const slots = ({ tiles }) => tiles.map((tile) => (tile.square === undefined ? tile.letter : '-')).join('');
const arrow = ({ cursor }) => cursor && makeStart(cursor);
const idOf = ({ tiles }, letter) => tiles.find((tile) => tile.letter === letter).id;
const drop = (draft, letter, name) => move(draft, idOf(draft, letter), { square: square(name) });

/** Each name is a square, or else a letter on the rack. */
const tap = (draft, ...names) =>
  names.reduce(
    (last, name) => (name.length > 1 ? tapSquare(last, square(name)) : tapTile(last, idOf(last, name))),
    draft,
  );

/** A capital is typed with Shift. */
const type = (draft, ...keys) =>
  keys.reduce((last, key) => editFor(draft.tileSet, key, /^[A-Z]$/.test(key))(last), draft);

describe('tapping', () => {
  test('turns the arrow across, down and off', () => {
    const draft = draftOf('CAT');
    expect([1, 2, 3].map((taps) => arrow(tap(draft, ...Array(taps).fill('H8'))))).toEqual([
      '8H',
      'H8',
      undefined,
    ]);
  });

  test('lays tiles past those already down, and stops at the edge', () => {
    const draft = tap(draftOf('ABCD', boardWith('8M X')), 'L8', 'A', 'B', 'C', 'D');
    expect([laid(draft), slots(draft)]).toEqual(['L8 A, N8 B, O8 C', '---D']);
  });

  test('takes a tile first and its square second', () => {
    expect(laid(tap(draftOf('CAT'), 'C', 'A', 'H8'))).toBe('H8 A');
    expect(laid(tap(draftOf('CAT'), 'C', 'C', 'H8'))).toBe('');
  });

  test('points down below a tile that was dragged', () => {
    expect(laid(tap(drop(draftOf('CAT'), 'C', 'H8'), 'H9', 'A', 'T'))).toBe('H8 C, H9 A, H10 T');
  });

  test('takes a laid tile back to its own slot, with the arrow on its square', () => {
    const draft = tap(draftOf('CAT'), 'H8', 'C', 'A', 'T', 'I8');
    expect([slots(draft), arrow(draft)]).toEqual(['-A-', '8I']);
  });
});

describe('moving', () => {
  test('swaps two laid tiles, or a laid one with one from the rack', () => {
    const draft = layPlacement(draftOf('CAT'), at('8H CA'));
    expect(laid(drop(draft, 'C', 'I8'))).toBe('H8 A, I8 C');
    expect(slots(drop(draft, 'T', 'I8'))).toBe('-A-');
  });

  test('reorders the rack', () => {
    const draft = draftOf('ABCD');
    expect([slots(move(draft, 0, { slot: 2 })), slots(move(draft, 1, { slot: 6 }))]).toEqual([
      'BCAD',
      'ACDB',
    ]);
  });

  test('a shuffle always shows, and leaves laid tiles alone', () => {
    const shuffled = shuffle(drop(draftOf('ABCD'), 'B', 'H8'), () => 0);
    expect([slots(shuffled), laid(shuffled)]).toEqual(['C-DA', 'H8 B']);
  });

  test('a blank asks once, keeps its letter on the board, and loses it on the rack', () => {
    const dropped = drop(draftOf('?A'), '?', 'H8');
    const moved = drop(nameBlank(dropped, blankToName(dropped).id, 'Q'), 'q', 'H9');
    expect([laid(moved), blankToName(moved)]).toEqual(['H9 q', undefined]);
    expect(blankToName(tap(moved, 'H9')).letter).toBe('q');
    expect(slots(recall(moved))).toBe('?A');
  });
});

describe('typing', () => {
  test('starts at the centre, and uses a blank for a missing letter or with Shift', () => {
    expect(laid(type(draftOf('AT?'), 'c', 'a', 'z', 't'))).toBe('H8 c, I8 A, J8 T');
    expect(laid(type(draftOf('AT?'), 'A', 'T'))).toBe('H8 a, I8 T');
  });

  test('moves, turns and erases', () => {
    const draft = type(draftOf('CAT'), 'ArrowUp', 'End', 'ArrowRight', ' ', 'c', 'a', 't', 'Backspace');
    expect([laid(draft), arrow(draft)]).toEqual(['O7 C, O8 A', 'O9']);
    expect(slots(type(draft, 'Escape'))).toBe('CAT');
  });

  test('reads a key by the tile set', () => {
    const read = (tileSet, ...keys) => keys.map((key) => lettersOf(tileSet, key).join(''));
    expect(read(ENGLISH_TILES, 'é', 'ñ', 'œ', 'Tab', '1', '.')).toEqual(['E', 'N', 'OE', '', '', '']);
    expect(read(SPANISH_TILES, 'ñ', 'w')).toEqual(['Ñ', '']);
  });

  test.each([
    ['through a tile', 'CTS?', '8I A', 'cats', 'H8 C, J8 T, K8 S'],
    ['through a tile that the rack has too', 'CATS', '8I A', 'cats', 'H8 C, J8 T, K8 S'],
    ['past a tile', 'CTS?', '8I A', 'cts', 'H8 C, J8 T, K8 S'],
    ['a doubled letter', 'BOK?', '8I O', 'book', 'H8 B, J8 O, K8 K'],
    ['from a tile under the arrow', 'S?', '8H CAT', 'cats', 'K8 S'],
    ['from a word behind the arrow', 'S?', '8E CAT', 'cats', 'H8 S'],
    ['a ligature', 'OEUF', '1A AT', 'œuf', 'H8 O, I8 E, J8 U, K8 F'],
  ])('%s', (_, rack, down, keys, tiles) => {
    expect(laid(type(draftOf(rack, boardWith(down)), ...keys))).toBe(tiles);
  });

  test.each([
    ['CEĿA', 'cel.la', 'H8 C, I8 E, J8 Ŀ, K8 A'],
    ['LĿA?', 'al·l', 'H8 A, I8 Ŀ'],
    ['LLĿA', 'all', 'H8 A, I8 L, J8 L'],
    ['AŇ?', 'any', 'H8 A, I8 Ň'],
    ['ɊUE', 'que', 'H8 Ɋ, I8 E'],
    ['ɊE', 'qe', 'H8 Ɋ, I8 E'],
  ])('in Catalan, with %s, %s lays %s', (rack, keys, tiles) => {
    const draft = rebase({ tiles: [] }, { ...position(rack), tileSet: CATALAN_TILES });
    expect(laid(type(draft, ...keys))).toBe(tiles);
  });

  const spanish = (rack, board) =>
    rebase({ tiles: [] }, { ...position(rack, board), tileSet: SPANISH_TILES });

  test.each([
    ['ĈUŔO', 'churro', 'H8 Ĉ, I8 U, J8 Ŕ, K8 O'],
    ['CHĈA', 'cha', 'H8 Ĉ, I8 A'],
    ['CH?A', 'cha', 'H8 ĉ, I8 A'],
    ['Ĺ?A', 'lla', 'H8 Ĺ, I8 A'],
    ['Ĺ?A', 'LLa', 'H8 ĺ, I8 A'],
    ['CHA', 'cha', 'H8 C, I8 H, J8 A'],
    ['CĈA', 'ca', 'H8 C, I8 A'],
  ])('in Spanish, with %s, %s lays %s', (rack, keys, tiles) => {
    expect(laid(type(spanish(rack), ...keys))).toBe(tiles);
  });

  test('two letters stay apart around a tile on the board, or if the arrow was moved between them', () => {
    const board = boardWith('8I AS');
    expect(laid(type(spanish('RRŔ', board), 'r', 'r'))).toBe('H8 R, K8 R');
    expect(laid(type(spanish('RŔ', board), 'r', 'r'))).toBe('H8 Ŕ');
    expect(laid(type(tap(type(spanish('RRŔ'), 'r'), 'K8'), 'r'))).toBe('H8 R, K8 R');
  });
});

describe('a new position', () => {
  test('sends covered tiles home, and keeps the rest and the order', () => {
    const draft = layPlacement(move(draftOf('ABT?'), 0, { slot: 3 }), at('8H cAT'));
    const next = rebase(draft, position('ABT?', boardWith('H7 OX')));
    expect([slots(next), laid(next)]).toEqual(['B-?-', 'I8 A, J8 T']);
  });

  test('drops the very tiles that were played, and adds those drawn at the end', () => {
    const next = rebase(layPlacement(draftOf('AZAT'), at('8H AT')), position('ABCZ', boardWith('8H AT')));
    expect(slots(next)).toBe('ZABC');
  });
});

describe('the evaluation', () => {
  const board = boardWith('8H CAT');
  const after = (...drops) =>
    evaluate(drops.reduce((draft, one) => drop(draft, ...one.split(' ')), draftOf('SOX', board)));

  test('gives the whole word and its score', () => {
    expect(after('S G8', 'O K8')).toMatchObject({ placement: at('8G S...O'), score: 7 });
    expect(after('X I9')).toMatchObject({ placement: at('I8 .X'), score: 17 });
  });

  test('says what is wrong', () => {
    expect(after()).toBeUndefined();
    expect(after('S K8', 'O L9')).toEqual({ refused: 'not-in-line' });
    expect(after('S K8', 'O M8')).toEqual({ refused: 'gap', square: square('L8') });
    expect(after('S A1')).toEqual({ refused: 'detached' });
  });
});

test('whatever is done, the rack is conserved and no square holds two tiles', () => {
  const [id, near] = [fc.nat(12), fc.integer({ min: 108, max: 122 })];
  const keys = fc.constantFrom('a', 'e', 'z', ' ', 'Backspace', 'ArrowLeft', 'ArrowDown', 'Escape');
  const positions = fc.constantFrom(
    position('AAE??ST'),
    position('AAE??ST', boardWith('8G CAT')),
    position('A?Z', boardWith('8E SEA')),
  );
  const edit = fc.oneof(
    fc.tuple(id, near).map(
      ([one, square]) =>
        (draft) =>
          move(draft, one, { square }),
    ),
    fc.tuple(id, fc.nat(6)).map(
      ([one, slot]) =>
        (draft) =>
          move(draft, one, { slot }),
    ),
    near.map((square) => (draft) => tapSquare(draft, square)),
    id.map((one) => (draft) => tapTile(draft, one)),
    keys.map((key) => (draft) => type(draft, key)),
    positions.map((next) => (draft) => rebase(draft, next)),
    fc.constant((draft) => shuffle(draft, () => 0.5)),
  );
  const property = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
    const draft = edits.reduce((last, next) => next(last), draftOf('AAE??ST'));
    const squares = laidIn(draft).map((tile) => tile.square);
    expect(sortTiles(ENGLISH_TILES, draft.tiles.map(rackLetter).join(''))).toBe(
      sortTiles(ENGLISH_TILES, draft.rack),
    );
    expect([...new Set(squares)].filter((one) => draft.board[one] === EMPTY)).toEqual(squares);
    expect(slots(draft)).not.toMatch(/[a-z]/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a drop goes to the nearest free square, or to the rack, or nowhere', () => {
  const boxes = {
    board: { x: 0, y: 0, width: 150, height: 150 },
    rack: { x: 0, y: 200, width: 140, height: 20 },
  };
  const target = (x, y) => dropTarget(position('', boardWith('8H CAT')), boxes, { x, y });
  expect(target(19, 1)).toEqual({ square: square('B1') });
  expect(target(85, 77)).toEqual({ square: square('I9') });
  expect(target(154, 5)).toEqual({ square: square('O1') });
  expect([target(45, 195), target(400, 210)]).toEqual([{ slot: 2 }, { slot: 6 }]);
  expect(target(75, 175)).toBeUndefined();
});
