import { expect, test } from 'vitest';
import { EMPTY_BOARD, squareAt } from '../../../src/core/rules/board.js';
import { ENGLISH_TILES } from '../../../src/core/tilesets/english.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { catalogue } from '../../../src/features/index.js';
import { boardText } from '../../../src/features/play/views/board-text.js';
import { MARKDOWN } from '../../../src/platform/discord/markdown.js';

const TEXT = await catalogue.load('en', MARKDOWN);

const board = EMPTY_BOARD.slice(0, squareAt(7, 7)) + 'QUiRKILY' + EMPTY_BOARD.slice(squareAt(8, 0));
const { legend } = TEXT.board;
const inRow8 = (...columns: number[]) => columns.map((column) => squareAt(7, column));

test('shows coordinates, premiums and the centre', () => {
  const lines = boardText(ENGLISH_TILES, EMPTY_BOARD, [], legend).split('\n');
  expect(lines[0]).toBe('   A B C D E F G H I J K L M N O');
  expect(lines[2]).toBe(' 2 . - . . . " . . . " . . . - .');
  expect(lines[8]).toBe(" 8 = . . ' . . . * . . . ' . . =");
  expect(lines[15]).toBe("15 = . . ' . . . = . . . ' . . =");
});

test('brackets each run of the last play without moving a column, and keeps a blank in lower case', () => {
  expect(boardText(ENGLISH_TILES, board, inRow8(7, 8, 10, 14), legend).split('\n')[8]).toBe(
    " 8 = . . ' . . .[Q U]i[R]K I L[Y]",
  );
});

test('widens only the columns that hold a tile of two letters, and keeps every bracket', () => {
  const spanish = `${EMPTY_BOARD.slice(0, squareAt(7, 7))}ĈUŕO`.padEnd(EMPTY_BOARD.length, '.');
  const lines = boardText(SPANISH_TILES, spanish, inRow8(7, 9, 10), legend).split('\n');
  expect([lines[0], lines[7], lines[8]]).toEqual([
    '   A B C D E F G H  I J  K L M N O',
    " 7 . . ' . . . ' .  ' .  . . ' . .",
    " 8 = . . ' . . .[CH]U[rr O]' . . =",
  ]);
});

test('is plain ASCII of at most 34 columns', () => {
  for (const line of boardText(ENGLISH_TILES, board, inRow8(0, 14), legend).split('\n'))
    expect(line).toMatch(/^[ -_a-~]{0,34}$/);
});
