import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sortTiles } from '../../core/rules/tiles.js';
import { load, save } from '../storage.js';
import { type Draft, type Position, rebase } from './draft.js';

export type EditDraft = (edit: (draft: Draft) => Draft) => void;

interface Stored extends Pick<Draft, 'tiles'> {
  id: string;
}

/** A draft that follows the position. It is stored under `key`, and comes back after a reload if `id` is the same. */
export function useDraft(position: Position, key: string, id: string): [Draft, EditDraft] {
  const [edited, setEdited] = useState(() => {
    const stored = load<Stored>(key);
    return rebase({ tiles: stored?.id === id ? stored.tiles : [] }, position);
  });
  const current = (draft: Draft): Draft =>
    draft.board === position.board &&
    sortTiles(position.tileSet, draft.rack) === sortTiles(position.tileSet, position.rack)
      ? draft
      : rebase(draft, position);
  const draft = useMemo(() => current(edited), [edited, position.board, position.rack]);

  useLayoutEffect(() => {
    setEdited(current);
    save(key, { id, tiles: draft.tiles } satisfies Stored);
  }, [draft.tiles]);

  return [draft, setEdited];
}
