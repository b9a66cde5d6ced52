import {
  CENTRE,
  COLUMNS,
  SIZE,
  letterAt,
  premiumAt,
  squareAt,
  type Board,
  type Premium,
  type Square,
} from '../../rules/board.js';
import { spellTiles } from '../../rules/tile-set.js';
import type { TileSet } from '../../rules/tile-set.js';

/** The signs that Scrabble programs use for premiums, since letters would read as tiles. */
const SIGNS: Readonly<Record<Premium, string>> = { DL: "'", TL: '"', DW: '-', TW: '=' };
const HEADER = `   ${Array.from(COLUMNS).join(' ')}`;

/** The board in plain text, at most 34 columns wide, with the marked squares in brackets. */
export function boardText(
  tileSet: TileSet,
  board: Board,
  marked: readonly Square[],
  legend: string[],
): string {
  const rows = Array.from({ length: SIZE }, (_, row) => rowText(tileSet, board, marked, row));
  return [HEADER, ...rows, '', ...legend].join('\n');
}

function rowText(tileSet: TileSet, board: Board, marked: readonly Square[], row: number): string {
  let text = String(row + 1).padStart(2);
  let inBrackets = false;
  for (let column = 0; column < SIZE; column++) {
    const square = squareAt(row, column);
    const isMarked = marked.includes(square);
    // A bracket takes the place of a space, and so does the H of CH, so the columns stay in line.
    if (text.length % 2 === 0) text += isMarked === inBrackets ? ' ' : isMarked ? '[' : ']';
    text += spellTiles(tileSet, letterAt(board, square) ?? signAt(square));
    inBrackets = isMarked;
  }
  return inBrackets ? `${text}]` : text;
}

function signAt(square: Square): string {
  if (square === CENTRE) return '*';
  const premium = premiumAt(square);
  return premium ? SIGNS[premium] : '.';
}
