import { columnOf, letterAt, rowOf, SIZE } from '../../core/rules/board.js';
import { shownSquare } from '../../core/rules/orientation.js';
import { RACK_SIZE } from '../../core/rules/tiles.js';
import type { Position, Target } from './draft.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** How far a drop may be from the middle of a free square and still land on it, in squares. */
const REACH = 1.25;

/** The nearest free square within reach of a point, or else the slot of the rack that the point is over or beside. */
export function dropTarget(
  { board, tileSet }: Position,
  boxes: { board: Box; rack: Box },
  point: Point,
): Target | undefined {
  const column = ((point.x - boxes.board.x) / boxes.board.width) * SIZE - 0.5;
  const row = ((point.y - boxes.board.y) / boxes.board.height) * SIZE - 0.5;
  const distanceTo = (square: number): number => {
    const shown = shownSquare(tileSet, square);
    return Math.hypot(columnOf(shown) - column, rowOf(shown) - row);
  };
  const [square] = Array.from(board, (_, index) => index)
    .filter((one) => !letterAt(board, one) && distanceTo(one) <= REACH)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (square !== undefined) return { square };

  const { x, y, width, height } = boxes.rack;
  if (Math.abs(point.y - (y + height / 2)) > height) return undefined;
  return { slot: Math.max(0, Math.min(RACK_SIZE - 1, Math.floor(((point.x - x) / width) * RACK_SIZE))) };
}
