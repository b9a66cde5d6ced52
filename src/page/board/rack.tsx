import type { JSX, Ref } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useText } from '../text.js';
import { type Draft, type DraftTile, move } from './draft.js';
import './rack.css';
import { describeTile, Tile } from './tile.js';
import type { Drag, StartDrag } from './use-drag.js';

interface RackProps {
  draft: Draft;
  drag?: Drag;
  rackRef: Ref<HTMLDivElement>;
  onTap: (id: number) => void;
  onPress: StartDrag;
}

export function Rack({ rackRef, ...props }: RackProps): JSX.Element {
  const { draft, drag } = props;
  // The tiles make room for one that is dragged over them.
  const { tiles } = drag?.target?.slot === undefined ? draft : move(draft, drag.id, drag.target);
  return (
    <div class="rack" data-rack role="group" aria-label={useText().page.tiles.rack} ref={rackRef}>
      {tiles.map((tile, slot) => (
        <Slot key={tile.id} tile={tile} slot={slot} {...props} />
      ))}
    </div>
  );
}

function Slot(props: Omit<RackProps, 'rackRef'> & { tile: DraftTile; slot: number }): JSX.Element {
  const { tile, slot, draft, drag, onTap, onPress } = props;
  const text = useText();
  const element = useRef<HTMLDivElement>(null);
  const lastSlot = useRef(slot);

  useLayoutEffect(() => {
    const distance = lastSlot.current - slot;
    lastSlot.current = slot;
    if (distance === 0 || matchMedia('(prefers-reduced-motion)').matches) return;
    element.current?.animate(
      { translate: [`${distance * 100}%`, '0'] },
      { duration: 160, easing: 'ease-out' },
    );
  }, [slot]);

  return (
    <div class="slot" ref={element}>
      {tile.square === undefined && (
        <button
          data-tile={tile.letter}
          aria-label={describeTile(text, draft.tileSet, tile.letter)}
          aria-pressed={draft.selected === tile.id}
          onClick={() => onTap(tile.id)}
          onPointerDown={(event) => onPress(event, tile.id)}
        >
          <Tile
            tileSet={draft.tileSet}
            letter={tile.letter}
            look={drag?.id === tile.id ? 'lifted' : undefined}
          />
        </button>
      )}
    </div>
  );
}
