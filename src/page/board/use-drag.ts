import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Target } from './draft.js';
import type { Point } from './drop-target.js';

/** How far a press may wander and still be a tap, in pixels. */
const SLOP = { touch: 10, mouse: 4 };

export interface Drag {
  id: number;
  byTouch: boolean;
  target?: Target;
}

interface DragHandlers {
  targetAt: (point: Point) => Target | undefined;
  /** Called for each movement, which renders nothing unless the target changes. */
  onMove: (point: Point) => void;
  onDrop: (id: number, target?: Target) => void;
}

export type StartDrag = (event: PointerEvent, id: number) => void;

/** Follows one pointer from a press on a tile to its release. A press that stays put is left to become a click. */
export function useDrag(handlers: DragHandlers): [Drag | undefined, StartDrag] {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef(handlers);
  latest.current = handlers;
  const listening = useRef<AbortController | undefined>(undefined);
  const isDragging = useRef(false);

  useLayoutEffect(() => {
    // Chrome takes a quick drag for a fling, even where nothing scrolls, and spends the next tap on stopping it.
    const preventFling = (event: TouchEvent): void => void (isDragging.current && event.preventDefault());
    addEventListener('touchmove', preventFling, { passive: false });
    return () => {
      removeEventListener('touchmove', preventFling);
      listening.current?.abort();
    };
  }, []);

  function start(press: PointerEvent, id: number): void {
    if (!press.isPrimary || press.button !== 0) return;
    listening.current?.abort();
    const controller = (listening.current = new AbortController());
    const byTouch = press.pointerType === 'touch';
    isDragging.current = false;

    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (point: Point) => void): void =>
      addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), controller);
    const stop = (): void => {
      controller.abort();
      isDragging.current = false;
      setDrag(undefined);
    };

    on('pointermove', (point) => {
      isDragging.current ||=
        Math.hypot(point.x - press.x, point.y - press.y) > SLOP[byTouch ? 'touch' : 'mouse'];
      if (!isDragging.current) return;
      const target = latest.current.targetAt(point);
      latest.current.onMove(point);
      setDrag((last) => (last && isSame(last.target, target) ? last : { id, byTouch, target }));
    });
    on('pointerup', (point) => {
      if (isDragging.current) {
        swallowClick();
        latest.current.onDrop(id, latest.current.targetAt(point));
      }
      stop();
    });
    on('pointercancel', stop);
  }

  return [drag, start];
}

const isSame = (a?: Target, b?: Target): boolean => a?.square === b?.square && a?.slot === b?.slot;

/** A short drag can end in a click, which would undo it. A later press or key is no longer part of the drag. */
function swallowClick(): void {
  const controller = new AbortController();
  const options = { capture: true, signal: controller.signal };
  addEventListener('click', (event) => event.stopPropagation(), options);
  for (const type of ['click', 'pointerdown', 'keydown'])
    addEventListener(type, () => controller.abort(), options);
}
