import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatClock } from '../../core/rules/deadlines.js';
import { SECOND } from '../../core/rules/durations.js';

const SHORT = 15 * SECOND;

/** The time until `endsAt` by this browser's clock. It renders its component again at each second. */
export function useTimeLeft(endsAt: number | undefined): number | undefined {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (endsAt === undefined) return undefined;
    const untilNextSecond = (((endsAt - Date.now()) % SECOND) + SECOND) % SECOND;
    const timer = setTimeout(() => setTicks(ticks + 1), untilNextSecond + 1);
    return () => clearTimeout(timer);
  }, [endsAt, ticks]);
  return endsAt === undefined ? undefined : endsAt - Date.now();
}

export function Countdown({ endsAt }: { endsAt: number }): JSX.Element {
  const left = Math.max(0, useTimeLeft(endsAt) ?? 0);
  return (
    <span role="timer" data-short={left < SHORT}>
      {formatClock(left)}
    </span>
  );
}
