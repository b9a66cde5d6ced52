import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { premiumAt, type Square, squareName } from '../../core/rules/board.js';
import { sentences } from '../../platform/locales/markup.js';
import { useText } from '../text.js';
import { BlankDialog } from './blank-dialog.js';
import { Board } from './board.js';
import { blankToName, cursorOf, type Draft, laidIn, move, takeBack, tapSquare, tapTile } from './draft.js';
import { dropTarget } from './drop-target.js';
import { editFor } from './keyboard.js';
import { Rack } from './rack.js';
import { keyOf } from './spelling.js';
import { Tile } from './tile.js';
import type { EditDraft } from './use-draft.js';
import { useDrag } from './use-drag.js';

interface DraftEditorProps {
  draft: Draft;
  edit: EditDraft;
  /** The squares of the last play. */
  latest: Square[];
  /** For the Enter key. */
  onSubmit: () => void;
  /** For the slash key. */
  onTypeMove: () => void;
  /** What goes between the board and the rack. */
  children: ComponentChildren;
}

/** A board and a rack, with the three ways to place: dragging, tapping and typing. It knows of no game. */
export function DraftEditor(props: DraftEditorProps): JSX.Element {
  const { draft, edit, latest, onSubmit, onTypeMove, children } = props;
  const { premiumLabels } = useText().page.board;
  const grid = useRef<HTMLDivElement>(null);
  const rack = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLDivElement>(null);

  const [drag, startDrag] = useDrag({
    targetAt(point) {
      if (!grid.current || !rack.current) return undefined;
      const boxes = {
        board: grid.current.getBoundingClientRect(),
        rack: rack.current.getBoundingClientRect(),
      };
      return dropTarget(draft, boxes, point);
    },
    onMove: ({ x, y }) => hand.current?.style.setProperty('translate', `${x}px ${y}px`),
    onDrop: (id, target) => edit((last) => (target ? move(last, id, target) : takeBack(last, id))),
  });

  // Keys work from anywhere on the page, and bring the focus to the board.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const [key, target] = [keyOf(event), event.target];
      if (!key || !(target instanceof Element)) return;
      if (target.closest('aside') || (target.matches('button, a') && [' ', 'Enter'].includes(key))) return;
      const change = editFor(draft.tileSet, key, event.shiftKey);
      if (key === 'Enter') onSubmit();
      else if (key === '/' && draft.rack !== '') onTypeMove();
      else if (change) edit(change);
      else return;
      event.preventDefault();
      focusCursor();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const focusCursor = (): void => grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusCursor();
  }, [cursorOf(draft).square]);

  // After a hint is laid, Enter plays it, and does not press the button that the dialog gave the focus back to.
  useLayoutEffect(() => {
    if (laidIn(draft).length > 0 && document.activeElement?.matches('.actions button, .icon-button'))
      focusCursor();
  }, [laidIn(draft)[0]]);

  function nameOfTarget(square: Square): string {
    const premium = premiumAt(square);
    return sentences(squareName(square), premium && `· ${premiumLabels[premium]}`);
  }

  const dragged = draft.tiles.find(({ id }) => id === drag?.id);
  const blank = blankToName(draft);
  const shared = { draft, drag, onPress: startDrag };
  return (
    <>
      <Board
        {...shared}
        latest={latest}
        gridRef={grid}
        onTap={(square) => edit((last) => tapSquare(last, square))}
      />
      {children}
      {draft.rack !== '' && (
        <Rack {...shared} rackRef={rack} onTap={(id) => edit((last) => tapTile(last, id))} />
      )}
      <div
        class="dragged"
        ref={hand}
        data-by-touch={drag?.byTouch}
        data-over={drag?.target?.square === undefined ? undefined : nameOfTarget(drag.target.square)}
      >
        {dragged && <Tile tileSet={draft.tileSet} letter={dragged.letter} />}
      </div>
      {blank && <BlankDialog key={blank.id} tileSet={draft.tileSet} blank={blank} edit={edit} />}
    </>
  );
}
