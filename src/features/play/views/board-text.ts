import {
  type Board,
  CENTRE,
  COLUMNS,
  letterAt,
  type Premium,
  premiumAt,
  SIZE,
  type Square,
  squareAt,
} from '../../../core/rules/board.js';
import { spellTiles, type TileSet } from '../../../core/tilesets/tile-set.js';

/** The signs that Scrabble programs use for premiums, since letters would read as tiles. */
const SIGNS: Readonly<Record<Premium, string>> = { DL: "'", TL: '"', DW: '-', TW: '=' };
const INDICES = [...Array(SIZE).keys()];

/**
 * The board in plain text, with the marked squares in brackets. It is at most 34 characters wide, and one more for
 * each column that holds a tile such as CH.
 */
export function boardText(
  tileSet: TileSet,
  board: Board,
  marked: readonly Square[],
  legend: string[],
): string {
  const labelAt = (square: Square): string => spellTiles(tileSet, letterAt(board, square) ?? signAt(square));
  const widths = INDICES.map((column) =>
    Math.max(...INDICES.map((row) => labelAt(squareAt(row, column)).length)),
  );

  function rowText(row: number): string {
    let text = String(row + 1).padStart(2);
    let inBrackets = false;
    for (const [column, width] of widths.entries()) {
      const square = squareAt(row, column);
      const isMarked = marked.includes(square);
      // A bracket takes the place of a space, so the columns stay in line.
      text += isMarked === inBrackets ? ' ' : isMarked ? '[' : ']';
      text += labelAt(square).padEnd(width);
      inBrackets = isMarked;
    }
    return inBrackets ? `${text}]` : text;
  }

  const header = `   ${widths.map((width, column) => COLUMNS.charAt(column).padEnd(width)).join(' ')}`;
  return [header, ...INDICES.map(rowText), '', ...legend].join('\n');
}

function signAt(square: Square): string {
  if (square === CENTRE) return '*';
  const premium = premiumAt(square);
  return premium ? SIGNS[premium] : '.';
}
