// How the page's buttons take a tap or a click.

/** The most time and distance, in milliseconds and pixels, between the two halves of a double tap. */
const DOUBLE_TAP = { time: 500, distance: 24 };

/** Drops the second half of a double tap if the first half has put something else under the finger. */
export function ignoreStrayDoubleTaps(): void {
  let last: { event: MouseEvent; button: Element; label: string | null } | undefined;
  const isNearLast = ({ x, y }: MouseEvent): boolean =>
    !!last && Math.hypot(x - last.event.x, y - last.event.y) < DOUBLE_TAP.distance;
  function onClick(event: MouseEvent): void {
    // A key's click has no place.
    if (event.detail === 0) return;
    const button = closest(event, '.button, .icon-button');
    const isDouble = last && event.timeStamp - last.event.timeStamp < DOUBLE_TAP.time && isNearLast(event);
    if (isDouble && (button !== last?.button || button?.textContent !== last?.label)) {
      event.stopPropagation();
      event.preventDefault();
    } else last = button && { event, button, label: button.textContent };
  }
  addEventListener('click', onClick, { capture: true });
  // Two taps with a key or a drag between them are both meant.
  addEventListener('keydown', () => (last = undefined), { capture: true });
  addEventListener('pointerdown', (event) => isNearLast(event) || (last = undefined), { capture: true });
}

/** A clicked button does not take the focus, so Enter goes on meaning Play, or a dialog's main action. */
export function keepFocusOnClick(): void {
  addEventListener('mousedown', (event) => closest(event, 'button') && event.preventDefault());
}

const closest = ({ target }: Event, selector: string): Element | undefined =>
  (target instanceof Element && target.closest(selector)) || undefined;
