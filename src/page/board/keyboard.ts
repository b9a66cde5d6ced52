import { SIZE } from '../../core/rules/board.js';
import { foldWord, type TileSet } from '../../core/tilesets/tile-set.js';
import { backspace, cursorOf, type Draft, moveCursor, recall, turnCursor, typeLetter } from './draft.js';

type Edit = (draft: Draft) => Draft;

const EDITS: Partial<Record<string, Edit>> = {
  ArrowLeft: (draft) => moveCursor(draft, 'across', -1),
  ArrowRight: (draft) => moveCursor(draft, 'across', 1),
  ArrowUp: (draft) => moveCursor(draft, 'down', -1),
  ArrowDown: (draft) => moveCursor(draft, 'down', 1),
  Home: (draft) => moveCursor(draft, 'across', -(cursorOf(draft).square % SIZE)),
  End: (draft) => moveCursor(draft, 'across', SIZE - 1 - (cursorOf(draft).square % SIZE)),
  ' ': turnCursor,
  Backspace: backspace,
  Delete: backspace,
  Escape: recall,
};

/** The tile that a key stands for, if any. */
export function typedTile(tileSet: TileSet, key: string): string | undefined {
  const tile = foldWord(tileSet, key);
  return tile in tileSet.tiles ? tile : undefined;
}

/** What a key does to a draft, if anything. */
export function editFor(tileSet: TileSet, key: string, withShift: boolean): Edit | undefined {
  const letter = typedTile(tileSet, key);
  return letter ? (draft) => typeLetter(draft, letter, { preferBlank: withShift }) : EDITS[key];
}
