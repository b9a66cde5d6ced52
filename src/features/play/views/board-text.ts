import {
  type Board,
  CENTRE,
  letterAt,
  type Premium,
  premiumAt,
  SIZE,
  type Square,
  squareAt,
} from '../../../core/rules/board.js';
import { columnLabel, rowLabel, shownSquare } from '../../../core/rules/orientation.js';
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
  const drawnAt = (row: number, column: number): Square => shownSquare(tileSet, squareAt(row, column));
  const labelAt = (square: Square): string => spellTiles(tileSet, letterAt(board, square) ?? signAt(square));
  const widths = INDICES.map((column) =>
    Math.max(...INDICES.map((row) => labelAt(drawnAt(row, column)).length)),
  );

  function rowText(row: number): string {
    let text = rowLabel(tileSet, row).padStart(2);
    let inBrackets = false;
    for (const [column, width] of widths.entries()) {
      const square = drawnAt(row, column);
      const isMarked = marked.includes(square);
      // A bracket takes the place of a space, so the columns stay in line.
      text += isMarked === inBrackets ? ' ' : isMarked ? '[' : ']';
      text += labelAt(square).padEnd(width);
      inBrackets = isMarked;
    }
    return inBrackets ? `${text}]` : text;
  }

  function headerLine(digit: (label: string) => string): string {
    return `   ${widths.map((width, column) => digit(columnLabel(tileSet, column)).padEnd(width)).join(' ')}`;
  }

  // Numbered columns have their tens on a line above, so that the board stays narrow enough for a phone.
  const tens = tileSet.transposed ? [headerLine((label) => label.slice(0, -1))] : [];
  return [...tens, headerLine((label) => label.slice(-1)), ...INDICES.map(rowText), '', ...legend].join('\n');
}

function signAt(square: Square): string {
  if (square === CENTRE) return '*';
  const premium = premiumAt(square);
  return premium ? SIGNS[premium] : '.';
}
