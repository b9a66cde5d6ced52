import { columnOf, type Direction, SIZE } from '../../core/rules/board.js';
import { shownDirection, shownSquare } from '../../core/rules/orientation.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import { backspace, cursorOf, type Draft, moveCursor, recall, turnCursor } from './draft.js';
import { lettersOf } from './spelling.js';
import { typeLetter } from './typing.js';

type Edit = (draft: Draft) => Draft;

/** `way` is as it is seen on the screen. */
const moveBy = (draft: Draft, way: Direction, distance: number): Draft =>
  moveCursor(draft, shownDirection(draft.tileSet, way), distance);

const shownColumn = (draft: Draft): number => columnOf(shownSquare(draft.tileSet, cursorOf(draft).square));

const EDITS: Partial<Record<string, Edit>> = {
  ArrowLeft: (draft) => moveBy(draft, 'across', -1),
  ArrowRight: (draft) => moveBy(draft, 'across', 1),
  ArrowUp: (draft) => moveBy(draft, 'down', -1),
  ArrowDown: (draft) => moveBy(draft, 'down', 1),
  Home: (draft) => moveBy(draft, 'across', -shownColumn(draft)),
  End: (draft) => moveBy(draft, 'across', SIZE - 1 - shownColumn(draft)),
  ' ': turnCursor,
  Backspace: backspace,
  Delete: backspace,
  Escape: recall,
};

/** What a key does to a draft, if anything. */
export function editFor(tileSet: TileSet, key: string, preferBlank: boolean): Edit | undefined {
  const letters = lettersOf(tileSet, key);
  if (letters.length === 0) return EDITS[key];
  return (draft) => letters.reduce((last, letter) => typeLetter(last, letter, { preferBlank }), draft);
}
