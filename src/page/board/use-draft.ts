import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { sortTiles } from '../../core/rules/tiles.js';
import { load, onSavedElsewhere, save } from '../storage.js';
import { type Draft, inRackOrder, type Position, rebase } from './draft.js';

export type EditDraft = (edit: (draft: Draft) => Draft) => void;

/** `rack` is in the order that the server last gave. */
interface Stored extends Pick<Draft, 'tiles' | 'rack'> {
  id: string;
}

/**
 * A draft that follows the position. It is stored under `key`, which a browser's tabs share, and comes back after a
 * reload if `id` is the same.
 */
export function useDraft(position: Position, key: string, id: string): [Draft, EditDraft] {
  function restore(): Draft {
    const stored = load<Stored>(key);
    if (stored?.id !== id) return rebase({ tiles: [] }, position);
    const draft = rebase(stored, position);
    return stored.rack === position.rack ? draft : inRackOrder(draft);
  }

  const [edited, setEdited] = useState(restore);
  const draft = useMemo(() => follow(edited, position), [edited, position.board, position.rack]);
  useLayoutEffect(() => setEdited((last) => follow(last, position)), [draft.tiles]);
  useLayoutEffect(() => onSavedElsewhere(key, () => setEdited(restore())));

  // Only the player's own changes are stored, so a tab that merely follows the game overwrites nothing.
  const unsavedFrom = useRef<Draft['tiles'] | undefined>(undefined);
  useLayoutEffect(() => {
    if (unsavedFrom.current && unsavedFrom.current !== draft.tiles)
      save(key, { id, tiles: draft.tiles, rack: draft.rack } satisfies Stored);
    unsavedFrom.current = undefined;
  }, [edited]);

  function edit(change: (draft: Draft) => Draft): void {
    unsavedFrom.current ??= draft.tiles;
    setEdited(change);
  }

  return [draft, edit];
}

function follow(draft: Draft, position: Position): Draft {
  const { board, rack, tileSet } = position;
  if (draft.board === board && draft.rack === rack) return draft;
  const isReordered = draft.rack !== rack && sortTiles(tileSet, draft.rack) === sortTiles(tileSet, rack);
  if (!isReordered) return rebase(draft, position);
  return inRackOrder(draft.board === board ? { ...draft, rack } : rebase(draft, position));
}
